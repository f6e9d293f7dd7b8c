// Package live is the screen of a match that is being played or watched, and the
// one on which a formation is chosen for a daily match that has not started.
package live

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// live is the match at the session's table, for a player or a spectator.
type live struct {
	*ui.App
	stage    *stage.Stage
	controls *stage.Controls
	editor   *stage.FormationEditor

	menu    menu
	typing  typing
	history history
	roster  roster
	absence absence

	table      *protocol.Table // as it was last followed
	seq        int             // of the view that the prompt is for
	otherTurns otherTurns
	tournament tournamentNews

	drawDialog  *stage.Question // the last one about an offer of a draw
	played      bool            // the player has taken a turn since this screen opened
	seeking     bool            // as of the last wake
	hintPending bool
	cmd         tea.Cmd // for Update to return

	clock, watchers string // for the heading
}

// New returns the screen of the match at the session's table.
func New(app *ui.App) term.Model {
	t := app.Status.Table
	m := &live{App: app, seq: -1}
	m.stage = stage.New(app, t.View, names(t))
	m.stage.Browsable = true
	m.controls = stage.NewControls(m.stage, m.playChosen)
	m.controls.OnNote, m.controls.Premoves = m.keepNote, !t.Clock.Daily()
	m.editor = stage.NewFormationEditor(m.controls)
	m.typing = typing{app: app, submit: m.submitAction}
	m.history = history{app: app, stage: m.stage, writer: engine.NoSeat}
	m.roster = roster{app: app, stage: m.stage}
	m.absence = absence{app: app, stage: m.stage, controls: m.controls, menu: &m.menu, seat: engine.NoSeat}
	m.recallTalk()
	return m
}

func (m *live) view() *engine.View { return m.stage.View() }

// keepNote has the table keep a player's guess, so that it outlasts the connection.
func (m *live) keepNote(id engine.FigureID, item engine.Item) {
	if m.view().You != engine.NoSeat {
		_ = m.Session.Note(id, item) // fails only if the seat has just gone
	}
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
	case hintResult:
		m.showHint(msg)
	}
	m.history.update()
	m.readOdds()
	cmd, m.cmd = m.cmd, nil
	return cmd
}

// follow catches up with the table, and with the player's other matches.
func (m *live) follow() {
	m.followTable()
	m.followTournament()
	m.seeking = m.Status.Seek != nil
	m.followOtherTurns()
}

func (m *live) followTable() {
	t, old := m.Status.Table, m.table
	translated := m.stage.Narrator.Lang != m.Lang
	if t == old && !translated {
		return
	}
	before := *m.view()
	m.table, m.stage.Narrator.Names = t, names(t)
	m.roster.table = m.lineup()
	m.clock, m.watchers = m.Lang.Clock(t.Clock.String()), m.lineup().Audience()
	if t.Practice {
		m.clock = m.Lang.T("review.practice")
	}
	v := m.ownView(t.View)
	if translated {
		m.stage.Jump(v)
	}
	m.stage.Daily, m.stage.Narrator.ServerThrows = m.daily(), m.daily()
	m.stage.Advance(v)
	if v.You != engine.NoSeat {
		m.stage.Scene.Notes = t.Notes
	}
	// Somebody else's throw or offer must not undo what the player has begun.
	same := old != nil && v.Phase == before.Phase && v.Waiting.Has(v.You) && before.Waiting.Has(v.You) && !decisive(v.Events[len(before.Events):])
	if v.Seq != m.seq || v.Phase == engine.PhaseOver || translated {
		m.seq = v.Seq
		if !same || translated {
			m.askAnew(&before, old == nil)
		}
	}
	if m.stage.Awaits(engine.PhaseSetup) {
		m.editor.Show(t.Offered)
	}
	if m.controls.Dialog == m.drawDialog && !ui.DrawOffered(t) {
		m.controls.Dialog = nil
	}
	m.followSeats(old)
	m.absence.follow(m.lineup())
	if old == nil && m.hasDailySeat() {
		m.history.recap(t.Seen)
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

// askAnew drops what the player had begun, and asks what the match wants now. It rings if their turn has come.
func (m *live) askAnew(before *engine.View, first bool) {
	v := m.view()
	m.controls.Odds = nil
	wanted := !m.playPremove() && v.Waiting.Has(v.You)
	if wanted && (first && !m.daily() || !before.Waiting.Has(v.You)) && !m.table.Alone {
		m.Bell()
	}
	if wanted && v.Phase != engine.PhaseMove || v.Phase == engine.PhaseOver && before.Phase != engine.PhaseOver {
		m.menu.close()
		m.controls.Dialog = nil
		m.stage.LeavePast()
	}
	index := m.controls.Question.Index
	m.controls.PromptKeepingFigure(before)
	switch {
	case m.stage.Awaits(engine.PhaseSetup):
		m.editor.Ask()
	case v.Phase == engine.PhaseOver:
		if m.askNext(); before.Phase == engine.PhaseOver && !first {
			m.controls.Question.Index = min(index, len(m.controls.Question.Options)-1)
		}
	case wanted:
		m.played = false
	case m.played && m.hasDailySeat() && !m.answersSoon():
		m.askOnward()
	}
}

// Asking names the menu, or the question with buttons, that Enter would answer.
func (m *live) Asking() string {
	switch q := m.controls.Shown(); {
	case m.menu.isOpen():
		return m.menu.title
	case len(q.Options) > 0 && !m.stage.LookingBack():
		return q.Text
	}
	return ""
}

func (m *live) press(k term.Key) {
	atBoard := !m.typing.isOpen() && !m.menu.isOpen() && !m.stage.LookingBack()
	calledUp := m.newlySeated() && k.Name == term.Enter && !m.controls.Hidden(time.Now()) // the confetti is not theirs
	if m.controls.SkipAnimation(k) && atBoard && !calledUp {
		return
	}
	absentee, _ := m.table.Absentee()
	switch {
	case m.typing.isOpen():
		m.typing.press(k)
	case m.menu.isOpen():
		m.menu.press(m.App, k)
	case m.controls.Dialog == nil && m.stage.PanelKey(k):
	case k.Name == onwardKey && m.canGoOn():
		m.goOn()
	case m.history.press(k):
	case m.stage.Awaits(engine.PhaseSetup) && m.controls.Dialog == nil && m.editor.Key(k):
	case m.controls.Key(k):
	case k.Name == term.Esc || k.Name == "m" || k.Name == "q":
		m.menu.open(m.Lang.T("pause.title"), m.entries())
	case k.Name == ui.TalkKey: // also where the menu has no talk, to say why
		m.talk()
	case k.Name == ui.MoveKey || k.Name == ui.UnshiftedMoveKey:
		m.typing.openMove()
	case k.Name == answerKey && m.absence.claim.claimant != "":
		m.absence.askClaim()
	case k.Name == answerKey && ui.DrawOffered(m.table):
		m.askDraw()
	case k.Name == answerKey && m.offersPhone():
		m.ShowPhoneOffer()
	case k.Name == answerKey && absentee != engine.NoSeat:
		m.askCover(absentee)
	default:
		for _, e := range m.entries() {
			if e.Key == k.Name {
				e.Do()
			}
		}
	}
}
