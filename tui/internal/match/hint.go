package match

import (
	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/tui/internal/known"
)

// advised is a hint for the view with that seq.
type advised struct {
	seq    int
	advice bot.Advice
	err    error
}

// hint asks a computer player, which may take a moment.
func (m *live) hint() {
	if m.thinking {
		return
	}
	m.thinking = true
	session, seq := m.Session, m.seq
	m.cmd = func() tea.Msg {
		advice, err := session.Hint()
		return advised{seq, advice, err}
	}
}

// advise puts the cursor or the buttons where the hint points, and says why.
func (m *live) advise(a advised) {
	if m.thinking = false; a.seq != m.seq {
		return
	}
	if a.err != nil {
		m.Fail(a.err)
		return
	}
	why := m.Lang.T("why." + a.advice.Why.String())
	m.Say(m.Lang.T("match.hint", "Why", why))
	switch m.advice = a.advice.Action; m.advice.Verb {
	case engine.Setup:
		m.draft(m.advice.Formation)
	case engine.Throw:
		m.prompt()
	case engine.Move:
		m.pick(m.advice.From)
	case engine.Settle:
		m.adviseSettle(why)
	}
}

// adviseSettle names both halves of the decision, and stays at the one being asked.
func (m *live) adviseSettle(why string) {
	atSwap := m.ask.back != nil
	m.askWhere()
	where := m.ask
	if !known.CanSwap(m.view()) {
		m.Say(m.Lang.T("match.hint_to", "Action", where.chosen(), "Why", why))
		return
	}
	m.askSwap(m.advice.Advance)
	m.Say(m.Lang.T("match.hint_to", "Action", where.chosen()+", "+m.ask.chosen(), "Why", why))
	if !atSwap {
		m.ask = where
	}
}

// readOdds waits until the cursor is on a foe, as they take a millisecond to work out.
func (m *live) readOdds() {
	v := m.view()
	if !m.table.Alone || m.odds != nil || m.scene.Cursor == engine.NoStone || v.Phase == engine.PhaseSetup || v.Phase == engine.PhaseOver {
		return
	}
	if id := v.At(m.scene.Cursor); id != engine.NoFigure && id.Seat() != v.You {
		if odds, err := m.Session.Odds(); err == nil {
			m.odds = &odds
		}
	}
}
