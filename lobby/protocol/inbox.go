package protocol

import (
	"time"
)

// Inbox is what a player has not seen, newest first.
type Inbox []Item

func (Inbox) isAnswer() {}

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
	ItemKey       ItemKind = "key" // an admin has added one; the item's Code is its fingerprint
	ItemChat      ItemKind = "chat"
)

// Item is one thing in an inbox. It goes when the player opens its match, answers it, or clears the inbox.
type Item struct {
	Kind   ItemKind
	At     time.Time
	From   string // who challenged, declined, asked or spoke
	Code   string
	Offer  *Offer  // of a challenge
	Played *Played // of a match that started or ended
}
