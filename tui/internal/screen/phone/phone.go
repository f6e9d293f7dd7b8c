// Package phone has "Tell me on my phone": the question whether to turn it on,
// and the screen with the link to subscribe to and its QR code.
package phone

import (
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/widget"
)

// Rows returns the row that leads here, or none on a server that sends no messages.
func Rows(r widget.Base) []widget.Entry {
	if r.Status.Phone == protocol.PhoneUnavailable {
		return nil
	}
	row := r.Row("phone.title", func() { open(r) })
	if row.Value = r.Lang.T("settings.value_off"); r.Status.Phone == protocol.PhoneOn {
		row.Value = r.Lang.T("settings.value_on")
	}
	return []widget.Entry{row}
}

// open changes nothing by itself, as it may be chosen by accident.
func open(r widget.Base) {
	switch {
	case r.Status.Guest:
		r.Open(func() widget.Content {
			return widget.Content{Title: r.Lang.T("phone.title"), Text: r.Lang.T("phone.guest") + " " + r.Lang.T("account.guest"), Entries: []widget.Entry{r.Back()}}
		})
	case r.Status.Phone == protocol.PhoneOn:
		showLink(r)
	default:
		ask(r, "phone.what", r.Pop)
	}
}

// Offer asks whether to turn it on. The offer stands until it is answered, so
// it comes again if a match takes the player away from the question.
func Offer(r widget.Base) {
	ask(r, "phone.offer", func() {
		r.EndPhoneOffer()
		r.Pop()
		r.SayUntilKey(r.Lang.T("phone.later"))
	})
}

func ask(r widget.Base, textID string, decline func()) {
	r.Open(func() widget.Content {
		l := r.Lang
		return widget.Content{Title: l.T("phone.title"), Text: l.T(textID) + "\n\n" + l.T("phone.needs"), Escape: decline, Entries: []widget.Entry{
			{Label: l.T("phone.turn_on"), Do: func() {
				r.EndPhoneOffer()
				r.Pop()
				showLink(r)
			}},
			{Label: l.T("phone.not_now"), Do: decline},
		}}
	})
}
