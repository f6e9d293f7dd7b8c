package match

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// live is the match at the session's table, for a player or a spectator.
type live struct {
	arranger
	seq        int
	menu       *menu
	field      *ui.Field // open for chat or for a move
	agreeing   *question // the last one about a draw
	absence    absence
	otherTurns otherTurns
	played     bool        // the player has taken a turn since this screen opened
	behind     bool        // the recap has yet to reach the present
	writer     engine.Seat // who left a word that the player is yet to be pointed to
	seeking    bool        // as of the last wake
	thinking   bool        // a hint is on its way
	cmd        tea.Cmd
	clock      string
	watchers   string
}

// Live returns the screen of the match at the session's table.
func Live(app *ui.App) term.Model {
	t := app.Status.Table
	m := &live{seq: -1, absence: absence{seat: engine.NoSeat}, writer: engine.NoSeat}
	m.send = m.playChosen
	m.draft = func(f engine.Formation) { m.Do("draft " + f.String()) }
	m.open(app, t.View, names(t))
	m.recallTalk()
	return m
}

func names(t *protocol.Table) (names [engine.MaxSeats]string) {
	for seat, player := range t.Players {
		names[seat] = player.Name
	}
	return names
}

func (m *live) Update(msg tea.Msg) (cmd tea.Cmd) {
	switch msg := msg.(type) {
	case term.Key:
		m.press(msg)
	case term.Wake:
		m.follow()
	case protocol.News:
		m.follow()
		m.hear(msg)
	case advised:
		m.advise(msg)
	}
	m.playOn()
	m.endRecap()
	m.readOdds()
	cmd, m.cmd = m.cmd, nil
	return cmd
}

// follow catches up with the table, and with the player's other matches.
func (m *live) follow() {
	m.followTable()
	m.seeking = m.Status.Seek != nil
	m.followOtherTurns()
}

func (m *live) followTable() {
	t, old := m.Status.Table, m.table
	translated := m.narrator.Lang != m.Lang
	if t == old && !translated {
		return
	}
	before := *m.view()
	m.table, m.narrator.Names = t, names(t)
	m.clock, m.watchers = m.Lang.Clock(t.Clock.String()), ""
	if t.Practice {
		m.clock = m.Lang.T("review.practice")
	}
	if t.Watchers > 0 {
		m.watchers = m.Lang.N("match.watching", t.Watchers)
	}
	v := m.ownView(t.View)
	if translated {
		m.jump(v)
	}
	m.narrator.ServerThrows = t.Clock.Daily()
	m.advance(v)
	if v.You != engine.NoSeat {
		m.scene.Notes = t.Notes
	}
	// Somebody else's throw or offer must not undo what the player has begun.
	same := old != nil && v.Phase == before.Phase && v.Waiting.Has(v.You) && before.Waiting.Has(v.You) && !decisive(v.Events[len(before.Events):])
	if v.Seq != m.seq || v.Phase == engine.PhaseOver || translated {
		m.seq = v.Seq
		if !same || translated {
			m.turn(&before, old == nil)
		}
	}
	if m.owes(engine.PhaseSetup) {
		m.showFormation(t.Offered)
	}
	if m.dialog == m.agreeing && !ui.DrawOffered(t) {
		m.dialog = nil
	}
	m.followSeats(old)
	m.askAbsent()
	m.noteReclaimed()
	if old == nil && m.hasDailySeat() {
		m.recap()
	}
	if old == nil && t.Alone && !m.daily() {
		m.tellOfTournament()
	}
}

// decisive reports whether any of the events changes what a player is deciding.
func decisive(events []engine.Event) bool {
	for _, e := range events {
		if e.Kind != engine.EventOffer && e.Kind != engine.EventNoDraw && e.Kind != engine.EventSetup {
			return true
		}
	}
	return false
}

// turn takes up a new stage of the match.
func (m *live) turn(before *engine.View, first bool) {
	v := m.view()
	m.advice, m.odds = engine.Action{}, nil
	wanted := v.Waiting.Has(v.You)
	if wanted && (first && !m.daily() || !before.Waiting.Has(v.You)) && !m.table.Alone {
		m.Bell()
	}
	if wanted && v.Phase != engine.PhaseMove || v.Phase == engine.PhaseOver && before.Phase != engine.PhaseOver {
		m.menu, m.dialog, m.past = nil, nil, nil
	}
	index := m.ask.index
	m.prompt()
	switch {
	case m.owes(engine.PhaseSetup):
		m.askFormation()
	case v.Phase == engine.PhaseOver:
		if m.askNext(); before.Phase == engine.PhaseOver && !first {
			m.ask.index = min(index, len(m.ask.options)-1)
		}
	case wanted:
		m.played = false
	case m.played && m.hasDailySeat() && !m.answersSoon():
		m.askOnward()
	}
}

func (m *live) hear(n protocol.News) {
	switch {
	case n.Line != nil && !n.Line.InLobby:
		m.hearTalk(spoken(*n.Line, len(m.view().Events)))
	case n.Notice != nil && (n.Notice.Code == "seated" || n.Notice.Code == "made_way"): // briefly, to leave room for the teams
		m.Say(m.Lang.T("lineup.brief_" + n.Notice.Code))
	case n.Notice != nil && n.Notice.Code == "challenged":
		m.Bell()
		m.Say(m.Lang.T("match.challenged", "Name", n.Notice.Detail))
	case n.Notice != nil && n.Notice.Code == "your_turn" && m.canGoOn():
		m.Bell()
		m.Say(m.Lang.T("daily.your_turn", "Key", onwardKey))
	case n.Notice != nil && n.Notice.Code == "daily_challenge" && m.canGoOn():
		m.Bell()
	case n.Emote != nil && n.Emote.Seat != engine.NoSeat && m.lineup().Reseated():
		m.hearFromChair(n.Emote)
	case n.Emote != nil && n.Emote.Seat != engine.NoSeat:
		m.emotes[n.Emote.Seat] = emote{n.Emote.Kind, time.Now().Add(emoteTime)}
		m.hearTalk(panel.Talk{Text: m.narrator.Says(n.Emote.Seat, "match.emote."+n.Emote.Kind), Seat: n.Emote.Seat, After: len(m.view().Events)})
	}
}

// Asking names the menu, or the question with buttons, that Enter would answer.
func (m *live) Asking() string {
	switch q := m.question(); {
	case m.menu != nil:
		return m.menu.title
	case len(q.options) > 0 && m.past == nil:
		return q.text
	}
	return ""
}

func (m *live) press(k term.Key) {
	// Only Esc is spent on ending a show, and Enter where it would answer a question unseen.
	hurried := (m.view().Phase == engine.PhaseOver && !m.newlySeated() || m.daily()) && (k.Name == term.Enter || k.Name == term.Space)
	if m.show.skip() && m.field == nil && m.past == nil && (k.Name == term.Esc || hurried) {
		return
	}
	switch {
	case m.field != nil:
		m.typeKey(k)
	case m.menu != nil:
		m.menuKey(k)
	case k.Name == onwardKey && m.canGoOn():
		m.goOn()
	case m.pastKey(k):
	case m.owes(engine.PhaseSetup) && m.dialog == nil && m.formationKey(k):
	case m.key(k):
	case k.Name == term.Esc || k.Name == "m" || k.Name == "q":
		m.openMenu(m.Lang.T("pause.title"), m.entries())
	case k.Name == ui.MoveKey || k.Name == ui.UnshiftedMoveKey:
		m.typeMove()
	case k.Name == answerKey && ui.DrawOffered(m.table):
		m.askDraw()
	case k.Name == answerKey && m.awaitedAbsentee() != engine.NoSeat:
		m.askCover(m.awaitedAbsentee())
	default:
		for _, e := range m.entries() {
			if e.key == k.Name {
				e.do()
			}
		}
	}
}
