package live

import (
	"strconv"

	"tsuefa/engine"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/ui"
)

// onwardKey leads to the next match that waits for the player, or else home.
const onwardKey = "j"

// otherTurns lists the player's other matches in which it is their turn.
type otherTurns struct {
	revision int
	read     bool
	waiting  []string // their codes, in the order to open them
}

func (m *live) daily() bool { return m.table.Clock.Daily() }

// hasDailySeat reports whether the viewer has a seat in a daily match, which they may leave at any time.
func (m *live) hasDailySeat() bool { return m.daily() && m.view().You != engine.NoSeat }

// mayStepAway reports whether the viewer can go elsewhere and keep their seat.
func (m *live) mayStepAway() bool { return m.hasDailySeat() || m.table.Alone }

// readOtherTurns reads the list again, and reports whether its length has changed.
// During a live match against people it does nothing, so as not to distract.
func (m *live) readOtherTurns() bool {
	a, v := &m.otherTurns, m.view()
	wanted := !m.Status.Guest && (m.mayStepAway() || v.Phase == engine.PhaseOver && v.You != engine.NoSeat)
	if !wanted || a.read && a.revision == m.Status.Revision {
		return false
	}
	all, err := m.Session.Matches()
	if err != nil { // what was known stays, and the next wake tries again
		return false
	}
	before := len(a.waiting)
	a.revision, a.read, a.waiting = m.Status.Revision, true, all.OtherTurns(m.table.Code)
	return len(a.waiting) != before
}

// followOtherTurns keeps the button for the next match up to date.
func (m *live) followOtherTurns() {
	first := !m.otherTurns.read
	if !m.readOtherTurns() || len(m.controls.Question.Options) == 0 {
		return
	}
	chosen := m.controls.Question.Chosen()
	switch {
	case m.view().Phase == engine.PhaseOver:
		m.controls.Prompt()
		m.askNext()
	case m.played:
		m.askOnward()
	}
	if !first {
		m.controls.Question.Choose(chosen)
	}
}

func (m *live) canGoOn() bool { return m.hasDailySeat() || len(m.otherTurns.waiting) > 0 }

func (m *live) goOn() {
	if len(m.otherTurns.waiting) == 0 {
		m.Do("leave")
	} else {
		m.Do("join " + m.otherTurns.waiting[0])
	}
}

// onwardLabel says where onwardKey leads.
func (m *live) onwardLabel() string {
	if count := len(m.otherTurns.waiting); count > 0 {
		return m.Lang.T("daily.next", "Count", strconv.Itoa(count))
	}
	return m.Lang.T("daily.home")
}

// addNextMatch gives the question a button for the next match that waits, if any does, and starts on it.
func (m *live) addNextMatch() {
	if len(m.otherTurns.waiting) > 0 {
		m.controls.Question.Index = len(m.controls.Question.Options)
		m.controls.Question.Add(m.onwardLabel(), m.goOn)
	}
}

// answersSoon reports whether the match waits for a computer player, or for somebody who is at the table.
func (m *live) answersSoon() bool {
	for seat := range m.view().Waiting.All() {
		if chair := m.table.Chairs[seat]; !chair.Away || chair.StandIn {
			return true
		}
	}
	return false
}

// askOnward follows the player's turn, when the answer to it may take days.
func (m *live) askOnward() {
	stay := func() {
		m.played = false
		m.controls.Prompt()
	}
	m.stage.Scene.Cursor = engine.NoStone
	m.controls.Question = stage.Question{Text: m.Lang.T("daily.played"), Back: stay}
	m.addNextMatch()
	m.controls.Question.Add(m.Lang.T("daily.home"), m.Act("leave"))
	m.controls.Question.Add(m.Lang.T("daily.stay"), stay)
}

// onwardHint is empty unless onwardKey works.
func (m *live) onwardHint() ui.Hint {
	if !m.canGoOn() || len(m.controls.Shown().Options) > 0 {
		return ui.Hint{}
	}
	return ui.H(onwardKey, m.onwardLabel())
}
