package live

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// menu holds all that can be done besides playing, so that Esc, the arrows and
// Enter reach everything.
type menu struct {
	title   string
	list    ui.List
	entries []stage.Option
}

func (m *live) openMenu(title string, entries []stage.Option) {
	m.menu = &menu{title: title, list: ui.List{First: stage.FirstFree}, entries: entries}
}

// showKeys lists the faster ways, which the keys line has no room for.
func (m *live) showKeys() {
	var entries []stage.Option
	pair := func(i int) string { return string(m.Layout.Steps[i]) + " " + string(m.Layout.Steps[i+1]) }
	for _, row := range [...][2]string{
		{"tab", "keys.tab"}, {pair(0), "keys.up"}, {pair(2), "keys.across"}, {pair(4), "keys.down"},
		{": c3 d4", "keys.typed"}, {"1 2 3", "keys.button"}, {"n", "keys.note"}, {"ctrl+l", "keys.redraw"},
	} {
		entries = append(entries, stage.Option{Key: row[0], Label: m.Lang.T(row[1]), Do: func() {}})
	}
	m.openMenu(m.Lang.T("pause.keys"), entries)
}

func (m *live) entries() (entries []stage.Option) {
	l, t, v := m.Lang, m.table, m.view()
	add := func(key, label string, do func()) {
		entries = append(entries, stage.Option{Key: key, Label: label, Do: do})
	}
	playing := v.Phase != engine.PhaseOver && v.Alive.Has(v.You)
	add("", l.T("pause.back"), func() {})
	if len(m.otherTurns.waiting) > 0 {
		add(onwardKey, lang.Capital(m.onwardLabel()), m.goOn)
	}
	if m.mayStepAway() && playing {
		add("", l.T("daily.step_away"), m.Act("leave"))
	}
	entries = append(entries, m.seekEntries()...)
	for _, i := range m.Status.Invitations {
		if !i.Pair && (!playing || m.mayStepAway()) {
			add("", l.T("pause.accept_challenge", "Name", i.From), m.Act("accept "+i.From))
		}
	}
	if t.Alone && v.Waiting.Has(v.You) {
		add("h", l.T("pause.hint"), m.hint)
	}
	if m.stage.CanLookBack() {
		add(stage.BackKey, l.T("pause.look_back"), func() { m.pastKey(term.Key{Name: stage.BackKey}) })
	}
	if t.MayTakeBack && v.Phase > engine.PhaseOpening {
		add("u", l.T("review.take_back"), m.Act("takeback"))
	}
	entries = append(entries, m.lineupEntries()...)
	add(ui.TalkKey, l.T("pause.talk"), m.talk)
	if t.You != engine.NoSeat {
		add("i", l.T("pause.wink"), m.Act("emote wink"))
		add("g", l.T("pause.giggle"), m.Act("emote giggle"))
	}
	for seat := range v.Mode.Seats().All() {
		entries = append(entries, m.handBackEntries(seat)...)
	}
	if m.table.Coverable != 0 {
		add("", l.T("daily.late")+"…", func() { m.openCover(0) })
	}
	if t.MayAbort {
		add("", lang.Capital(l.T("match.call_off")), m.askAbort)
	}
	entries = append(entries, m.drawEntries()...)
	if playing {
		add("", l.T("pause.resign"), m.askResign)
	} else {
		add("", l.T("pause.leave"), m.Act("leave"))
	}
	if token := m.Status.Token; token != "" && playing {
		add("", l.T("pause.token"), func() {
			line := m.Server.Command("resume " + token)
			m.Screen.Copy(line)
			m.Say(l.T("frame.token") + "\n" + line)
		})
	}
	add("?", l.T("pause.rules"), m.ShowRules)
	add("k", l.T("pause.keys"), m.showKeys)
	add("", l.Next().Name(), m.Act("set language "+l.Next().Code))
	if m.On("animations") {
		add("", l.T("pause.still"), m.Act("set animations off"))
	} else {
		add("", l.T("pause.animate"), m.Act("set animations"))
	}
	if m.mayStepAway() && playing {
		add("", l.T("daily.quit"), m.Screen.Quit)
	} else {
		add("", l.T("pause.quit"), m.Screen.Quit)
	}
	return entries
}

func (m *live) menuKey(k term.Key) {
	open := m.menu
	if open.list.Key(k, len(open.entries)) {
		if m.Confirmed() { // some entries agree to a draw, or give up a seat
			m.menu = nil
			open.entries[open.list.Index].Do()
		}
		return
	}
	for _, e := range open.entries {
		if e.Key == k.Name {
			m.menu = nil
			e.Do()
		}
	}
	if k.Name == term.Esc || k.Name == "m" {
		m.menu = nil
	}
}

func (m *live) drawMenu(c *draw.Canvas, layout stage.Layout) {
	entries, width, over := m.menu.entries, 0, c.Bounds().Inset(0, 1)
	for _, e := range entries {
		width = max(width, draw.Width(e.Label)+max(draw.Width(e.Key), 1)+4)
	}
	if !layout.Stacked && width+4 <= layout.Board.W {
		over.X, over.W = layout.Board.X, layout.Board.W
	}
	r := ui.Dialog(c, over, m.menu.title, width, len(entries))
	m.menu.list.Draw(c, r, len(entries), func(i int, r draw.Rect, s draw.Style) {
		c.Text(c.Right(r, entries[i].Key, draw.Quiet), entries[i].Label, s)
	})
}

func (m *live) askResign() {
	l, dismiss := m.Lang, m.controls.CloseDialog
	m.controls.Dialog = &stage.Question{Text: l.T("match.resign"), Back: dismiss}
	if m.view().Phase <= engine.PhaseOpening {
		m.controls.Dialog.Text = l.T("match.abort")
	} else if m.daily() {
		m.controls.Dialog.Text = l.T("daily.resign")
	}
	m.controls.Dialog.Add(l.T("match.play_on"), dismiss)
	m.controls.Dialog.Add(l.T("match.resign_yes"), m.IfConfirmed(func() {
		dismiss()
		m.sendNow(engine.Action{Verb: engine.Resign})
	}))
}

// askNext offers the ways on from a finished match.
func (m *live) askNext() {
	l, t := m.Lang, m.table
	m.stage.Scene.Cursor = engine.NoStone
	if note := l.RatingNote(t.Players[:]); note != "" {
		m.controls.Question.Text += " " + note
	}
	m.addTournamentResult()
	full, offered := true, false
	for seat := range t.Mode.Seats().All() {
		chair := t.Chairs[seat]
		full, offered = full && chair.Taken, offered || chair.Ready && chair.Computer == 0
	}
	switch {
	case t.Tournament != "":
		m.controls.Question.Add(l.T("tournament.to_page"), m.Act("watch "+t.Tournament))
	case m.lineup().Shared() || m.lineup().MayQueue():
		m.askAtSharedTable()
	case t.You == engine.NoSeat:
	case !full && m.daily():
	case !full:
		m.controls.Question.Add(l.T("match.reopen"), m.Act("reopen"))
	case t.Chairs[t.You].Ready:
		m.controls.Question.Add(l.T("match.rematch_asked"), func() {})
	default:
		label := l.T("match.rematch")
		if offered && t.Mix {
			label = l.T("match.rematch_mixed")
		}
		m.controls.Question.Options = append(m.controls.Question.Options, stage.Option{Label: label, Key: "r", Do: m.Act("rematch")})
		if t.Mode == engine.Pairs && offered && t.Mix {
			m.controls.Question.Add(l.T("match.same_partners"), m.Act("rematch same"))
		} else if t.Mode == engine.Pairs {
			m.controls.Question.Add(l.T("match.new_partners"), m.Act("rematch mix"))
		}
	}
	if m.offerNextLevel(); m.view().Result.Reveals() {
		m.controls.Question.Add(l.T("match.replay"), func() { m.ShowReplay(t.Code) })
	}
	if m.addNextMatch(); m.daily() {
		m.controls.Question.Add(l.T("daily.home"), m.Act("leave"))
	} else if t.Tournament != "" && t.Tournament == m.Status.Tournament { // leaving would lead to the standings too
		m.controls.Question.Index = 0
	} else {
		m.controls.Question.Index = 0 // the others are here, and wait for an answer
		m.controls.Question.Add(l.T("match.leave"), m.Act("leave"))
	}
}

func (m *live) offerNextLevel() {
	if level := m.table.NextLevel; level != 0 {
		m.controls.Question.Add(m.Lang.T("review.harder", "Level", m.Lang.Level(level)), func() {
			if _, ok := m.Do("harder"); ok {
				m.Do("set level " + level.String())
			}
		})
	}
}
