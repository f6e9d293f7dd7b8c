package tui

import (
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/screen/newmatch"
	"tsuefa/tui/internal/screen/people"
	"tsuefa/tui/internal/screen/phone"
	"tsuefa/tui/internal/screen/replay"
	"tsuefa/tui/internal/screen/rules"
	"tsuefa/tui/internal/widget"
)

// navigator is the ui.Navigator. It is here because only this package may import every screen.
type navigator struct{ root *root }

func (n navigator) ShowRules() {
	n.root.rules = rules.New(n.root.App)
	n.root.Push(n.root.rules)
}

func (n navigator) ShowTable() {
	n.root.Reset(n.root.board)
	n.root.Push(n.root.table)
}

func (n navigator) ShowOffer(o protocol.Offer) { newmatch.AnswerOffer(widget.Base{App: n.root.App}, o) }

func (n navigator) ShowPhoneOffer() { phone.Offer(widget.Base{App: n.root.App}) }

func (n navigator) ShowPerson(name string) { people.OpenPerson(widget.Base{App: n.root.App}, name) }

func (n navigator) ShowReplay(code string) {
	if record, err := n.root.Session.Record(code); err != nil {
		n.root.Fail(err)
	} else {
		n.root.Push(replay.New(n.root.App, code, record))
	}
}
