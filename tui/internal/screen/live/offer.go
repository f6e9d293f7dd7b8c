package live

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/ui"
)

const answerKey = "o"

// drawEntries returns what the menu has about a draw.
func (m *live) offerEntries() []stage.Option {
	l, v := m.Lang, m.view()
	switch {
	case v.Phase <= engine.PhaseOpening || v.Phase == engine.PhaseOver || !v.Alive.Has(v.You):
		return nil
	case v.Offers.Has(v.You):
		return []stage.Option{{Label: l.T("pause.withdraw_draw"), Do: m.Act("draw no")}}
	case v.Offers != 0:
		return []stage.Option{{Label: l.T("pause.accept_draw"), Do: m.acceptDraw}, {Label: l.T("pause.decline_draw"), Do: m.Act("draw no")}}
	}
	return []stage.Option{{Label: l.T("pause.offer_draw"), Do: m.Act("draw")}}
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
	l, dismiss := m.Lang, m.controls.CloseDialog
	m.controls.Dialog = &stage.Question{Text: l.T("match.agree"), Back: dismiss}
	m.controls.Dialog.Add(l.T("match.play_on"), func() { dismiss(); m.Do("draw no") })
	m.controls.Dialog.Add(l.T("match.agree_yes"), m.IfConfirmed(func() { dismiss(); m.acceptDraw() }))
	m.drawDialog = m.controls.Dialog
}

// drawOffer asks for as long as a draw is offered. It takes no key but its own,
// so that an offer disturbs no move.
func (m *live) drawOffer(c *draw.Canvas, layout *stage.Layout) {
	if m.controls.Dialog == nil {
		text := m.stage.Narrator.Says(m.view().Offers.First(), "match.offered", "Key", answerKey)
		c.Clickable(layout.Say(c, text, draw.Success), draw.Target{Key: answerKey})
	}
}
