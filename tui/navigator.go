package tui

import (
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/menus"
)

// navigator is the ui.Navigator. It is here because only this package may import every screen.
type navigator struct{ root *root }

func (n navigator) ShowRules() {
	n.root.rules = menus.Rules(n.root.App)
	n.root.Push(n.root.rules)
}

func (n navigator) ShowTable() {
	n.root.Reset(n.root.board)
	n.root.Push(n.root.table)
}

func (n navigator) ShowOffer(o protocol.Offer) { menus.AnswerOffer(n.root.App, o) }
