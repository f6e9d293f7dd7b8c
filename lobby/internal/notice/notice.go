// Package notice lists everything that the server tells a player unasked.
package notice

import (
	"strings"
	"time"

	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/person"
)

// Notice is a word from the server. The public lobby.Notice describes its fields.
type Notice struct {
	Code, Message, Detail string

	From    string
	Subject string
	Offer   *offer.Offer
	Number  int64
	Reason  string
	Until   time.Time
}

// Addressed is a notice for one player, on all their connections.
type Addressed struct {
	Player person.ID
	Notice
}

// About fills in the notice with text that is safe to print.
func (n Notice) About(detail string) Notice {
	n.Message, n.Detail = strings.ReplaceAll(n.Message, "%s", detail), detail
	return n
}

// By fills in the notice with the name of whoever caused it.
func (n Notice) By(name string) Notice {
	n.From = name
	return n.About(name)
}

// On adds the code of what the notice is about.
func (n Notice) On(code string) Notice {
	n.Subject = code
	return n
}

// Offering fills in the notice with an offer.
func (n Notice) Offering(o offer.Offer) Notice {
	n.Offer = &o
	return n.By(o.From).On(o.Code)
}

// To addresses the notice.
func (n Notice) To(id person.ID) Addressed { return Addressed{id, n} }
