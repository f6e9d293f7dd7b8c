package live

import (
	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// hintResult is a hint for the view with that seq.
type hintResult struct {
	seq    int
	advice bot.Advice
	err    error
}

// hint asks a computer player, which may take a moment.
func (m *live) hint() {
	if m.hintPending {
		return
	}
	m.hintPending = true
	session, seq := m.Session, m.seq
	m.cmd = func() tea.Msg {
		advice, err := session.Hint()
		return hintResult{seq, advice, err}
	}
}

// showHint puts the cursor or the buttons where the hint points, and says why.
func (m *live) showHint(a hintResult) {
	if m.hintPending = false; a.seq != m.seq {
		return
	}
	if a.err != nil {
		m.Fail(a.err)
		return
	}
	why := m.Lang.Effect(a.advice.Effect)
	action := a.advice.Action
	if labels := m.controls.Suggest(action); labels != "" {
		m.Say(m.Lang.T("match.hint_to", "Action", labels, "Why", why))
	} else {
		m.Say(m.Lang.T("match.hint", "Why", why))
	}
	if action.Verb == engine.Setup {
		m.editor.Draft(action.Formation)
	}
}

// readOdds waits until the cursor is on a foe, as they take some milliseconds to work out.
func (m *live) readOdds() {
	v := m.view()
	if !m.table.Alone || m.controls.Odds != nil || m.stage.Scene.Cursor == engine.NoStone || v.Phase == engine.PhaseSetup || v.Phase == engine.PhaseOver {
		return
	}
	if id := v.At(m.stage.Scene.Cursor); id != engine.NoFigure && id.Seat() != v.You {
		if odds, err := m.Session.Odds(); err == nil {
			m.controls.Odds = odds
		}
	}
}
