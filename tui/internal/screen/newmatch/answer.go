package newmatch

import (
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/widget"
)

// AnswerOffer opens the answers to an offer.
func AnswerOffer(r widget.Base, o protocol.Offer) {
	r.Open(func() widget.Content {
		l, text := r.Lang, r.Lang.Offer(o)
		switch {
		case o.Pair && r.Status.Partner != "":
			text += " " + l.T("invite.ends_pair", "Name", r.Status.Partner)
		case o.Clock.Daily():
			text += " " + l.T("choose.daily.about")
		}
		return widget.Content{Title: l.T("invite.title"), Text: text, Entries: []widget.Entry{
			{Label: l.T("invite.accept"), Do: func() { r.Finish("accept " + o.Code) }},
			{Label: l.T("invite.decline"), Do: func() { r.Finish("decline " + o.Code) }},
			{Label: l.T("table.about", "Name", o.From), Do: func() { r.ShowPerson(o.From) }},
			{Label: l.T("people.block"), About: l.T("people.block.about"), Do: func() {
				r.Finish("decline " + o.Code)
				r.Do("block " + o.From)
			}},
		}}
	})
}
