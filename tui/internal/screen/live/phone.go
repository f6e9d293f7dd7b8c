package live

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/stage"
)

// offersPhone reports whether the offer of "Tell me on my phone" is shown. It waits
// during a live match, and while the player arranges a formation or answers a dialog.
func (m *live) offersPhone() bool {
	return m.PhoneOffered() && m.hasDailySeat() && !m.stage.Awaits(engine.PhaseSetup) && m.controls.Dialog == nil
}

// drawPhoneOffer covers no stone. Like an offer of a draw, it takes no key but its own.
func (m *live) drawPhoneOffer(c *draw.Canvas, layout *stage.Layout) {
	c.Clickable(layout.Say(c, m.Lang.T("phone.offer_key", "Key", answerKey), draw.Success), draw.Target{Key: answerKey})
}
