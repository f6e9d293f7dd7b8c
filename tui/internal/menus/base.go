// Package menus has the screens from which a match is found: home, the lobby,
// tables, people, accounts, settings and the rules.
package menus

import (
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/tournament"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// base is what every screen here embeds. Pages that keep no state are its methods.
type base struct{ widget.Base }

func newBase(app *ui.App) base { return base{widget.Base{App: app}} }

// AnswerOffer opens the answers to a challenge or an invitation.
func AnswerOffer(app *ui.App, o protocol.Offer) { newBase(app).answer(o) }

// Tournament returns the page of the tournament in the session's status.
func Tournament(app *ui.App) term.Model {
	r := newBase(app)
	return tournament.Page(r.Base, r.person)
}
