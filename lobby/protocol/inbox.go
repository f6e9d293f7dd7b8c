package protocol

import (
	"time"

	"tsuefa/engine"
)

// Inbox is what a player has not seen, newest first.
type Inbox []Item

func (Inbox) isAnswer() {}

// MarshalJSON writes the list as "items".
func (i Inbox) MarshalJSON() ([]byte, error) { return object(fields{"items": list(i)}) }

// ItemKind says what an Item is about.
type ItemKind string

// The kinds of item.
const (
	ItemChallenge ItemKind = "challenge"
	ItemPair      ItemKind = "pair"
	ItemDeclined  ItemKind = "declined" // the player's daily challenge or invitation
	ItemExpired   ItemKind = "expired"  // their daily challenge, seek or table
	ItemStarted   ItemKind = "started"
	ItemResult    ItemKind = "result"
	ItemKey       ItemKind = "key" // an admin has added a key; the item's Code is its fingerprint
	ItemChat      ItemKind = "chat"
	ItemDraw      ItemKind = "draw"     // a draw is offered in a daily match
	ItemDeadline  ItemKind = "deadline" // a quarter of the player's daily turn is left

	ItemTournament ItemKind = "tournament" // its Notice says what has happened
)

// Item is one thing in an inbox. It is removed when the player opens its match, answers it, or clears the inbox.
type Item struct {
	Kind   ItemKind  `json:"kind"`
	At     time.Time `json:"-"`
	From   string    `json:"from,omitempty"` // who challenged, declined, asked, offered or spoke
	Code   string    `json:"code"`
	Notice string    `json:"notice,omitempty"` // a notice's code
	Due    time.Time `json:"-"`                // of a deadline

	// What it is about, if that can be loaded.
	Offer      *Offer      `json:"-"`
	Played     *Played     `json:"-"` // also of a match that is running
	Tournament *Tournament `json:"tournament,omitempty"`
}

// MarshalJSON adds the times, and what the item tells of its offer or match.
func (i Item) MarshalJSON() ([]byte, error) {
	type tagged Item
	return object(tagged(i), fields{"at": timestamp(i.At)}, optional{"due": timestamp(i.Due)}, i.details())
}

func (i Item) details() fields {
	m := i.Played
	if m == nil {
		return i.Offer.terms()
	}
	details := fields{"mode": m.Mode, "clock": m.Clock, "rated": m.Rated}
	if players := bySeat(m.Players); len(players) > 0 {
		details["players"] = players
	}
	if i.Kind != ItemResult {
		return details
	}
	details["winners"] = m.Winners
	if m.Result != engine.NoResult {
		details["result"] = m.Result
	}
	if m.Void {
		details["void"] = true
	}
	if m.Rated && m.Result.Reveals() {
		details["change"] = m.Players[m.Seat].Change
	}
	return details
}
