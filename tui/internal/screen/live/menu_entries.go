package live

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// entries returns all that can be done besides playing, so that Esc, the arrows and Enter
// reach everything. Their keys also work while the menu is closed.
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
		add(stage.BackKey, l.T("pause.look_back"), func() { m.history.press(term.Key{Name: stage.BackKey}) })
	}
	if m.mayTakeBack() {
		add("u", l.T("review.take_back"), m.Act("takeback"))
	}
	entries = append(entries, m.lineupEntries()...)
	if !m.Status.Silenced {
		add(ui.TalkKey, l.T("pause.talk"), m.talk)
	}
	if m.mayEmote() {
		add("i", l.T("pause.wink"), m.Act("emote wink"))
		add("g", l.T("pause.giggle"), m.Act("emote giggle"))
	}
	for seat := range v.Mode.Seats().All() {
		entries = append(entries, m.absence.handBackEntries(seat)...)
	}
	if m.table.Coverable != 0 {
		add("", l.T("daily.late")+"…", func() { m.openCover(0) })
	}
	if t.MayAbort {
		add("", lang.Capital(l.T("match.call_off")), m.absence.askAbort)
	}
	entries = append(entries, m.offerEntries()...)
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
	add(panel.ArmiesKey, l.T("panel.armies"), func() { m.stage.PanelKey(term.Key{Name: panel.ArmiesKey}) })
	add("?", l.T("pause.rules"), m.ShowRules)
	add("k", l.T("pause.keys"), m.showKeys)
	add(m.languageKey(), l.Next().Name(), m.Act("set language "+l.Next().Code))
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

// mayTakeBack reports whether the player has a move to take back.
func (m *live) mayTakeBack() bool {
	v := m.view()
	return m.table.MayTakeBack && v.Result != engine.Aborted &&
		slices.ContainsFunc(v.Events, func(e engine.Event) bool { return known.IsMove(e) && e.Seat == v.You })
}

// languageKey is only for a spectator, whom an invitation may have led straight to the board.
// A player could hit it by mistake: on a Russian keyboard it has the dynamite's letter.
func (m *live) languageKey() string {
	if m.view().You != engine.NoSeat {
		return ""
	}
	return widget.LanguageKey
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
	m.menu.open(m.Lang.T("pause.keys"), entries)
}

func (m *live) askResign() {
	id := "match.resign"
	if m.view().Phase <= engine.PhaseOpening {
		id = "match.abort"
	} else if m.daily() {
		id = "daily.resign"
	}
	m.controls.Confirm(m.Lang.T(id), m.Lang.T("match.play_on"), m.Lang.T("match.resign_yes"), m.controls.CloseDialog, func() {
		m.sendNow(engine.Action{Verb: engine.Resign})
	})
}
