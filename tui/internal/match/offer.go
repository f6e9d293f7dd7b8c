package match

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/ui"
)

const answerKey = "o"

// drawEntries returns what the menu has about a draw.
func (m *live) drawEntries() []option {
	l, v := m.Lang, m.view()
	switch {
	case v.Phase <= engine.PhaseOpening || v.Phase == engine.PhaseOver || !v.Alive.Has(v.You):
		return nil
	case v.Offers.Has(v.You):
		return []option{{label: l.T("pause.withdraw_draw"), do: m.Act("draw no")}}
	case v.Offers != 0:
		return []option{{label: l.T("pause.accept_draw"), do: m.acceptDraw}, {label: l.T("pause.decline_draw"), do: m.Act("draw no")}}
	}
	return []option{{label: l.T("pause.offer_draw"), do: m.Act("draw")}}
}

// acceptDraw does not turn into an offer if the other side has just withdrawn theirs.
func (m *live) acceptDraw() {
	if ui.DrawOffered(m.Session.Status().Table) {
		m.Do("draw")
	} else {
		m.Warn(m.Lang.T("error.no_offer"))
	}
}

func (m *live) askDraw() {
	l, dismiss := m.Lang, func() { m.dialog = nil }
	m.dialog = &question{text: l.T("match.agree"), back: dismiss}
	m.dialog.add(l.T("match.play_on"), func() { dismiss(); m.Do("draw no") })
	m.dialog.add(l.T("match.agree_yes"), m.IfConfirmed(func() { dismiss(); m.acceptDraw() }))
	m.agreeing = m.dialog
}

// drawOffer asks for as long as a draw is offered. It takes no key but its own,
// so that an offer disturbs no move.
func (m *live) drawOffer(c *draw.Canvas, p *plan) {
	if m.dialog == nil {
		text := m.narrator.Says(m.view().Offers.First(), "match.offered", "Key", answerKey)
		c.Clickable(p.say(c, text, draw.Success), draw.Target{Key: answerKey})
	}
}
