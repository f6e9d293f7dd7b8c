// Package protocol holds what the lobby tells its front ends: the answers to
// commands, and the news that comes unasked. The screens, the text mode and the
// bot protocol all use these types. Their JSON is the bot protocol, which
// docs/protocol.md describes.
package protocol

// Reply is the answer to a command that was carried out. For most commands it is empty.
type Reply struct {
	Seq     int        `json:"seq,omitempty"`     // of an action
	Code    string     `json:"code,omitempty"`    // of a table, a pair, or for linking a key
	Seat    string     `json:"seat,omitempty"`    // that was taken
	Token   string     `json:"token,omitempty"`   // a guest's secret for coming back
	Topic   string     `json:"topic,omitempty"`   // an account's secret for messages to its phone
	URL     string     `json:"url,omitempty"`     // where the phone subscribes to those messages
	Columns []string   `json:"columns,omitempty"` // of an admin's listing
	Rows    [][]string `json:"rows,omitempty"`
	Next    string     `json:"next,omitempty"` // the command that gets the listing's next page
	Answer  Answer     `json:"-"`              // to a command that looks something up
	Outcome Outcome    `json:"-"`              // of a command about another player
}

// Outcome says what a command such as "mute" has done, and to whom. It is for people, and so has no JSON.
type Outcome struct {
	Kind string // muted, blocked, unmuted, unblocked, not_muted, reported, followed or unfollowed
	Name string // as its owner spells it
}

// MarshalJSON writes the Answer in place of the other fields, if there is one.
func (r Reply) MarshalJSON() ([]byte, error) {
	if r.Answer != nil {
		return object(r.Answer)
	}
	type tagged Reply
	return object(tagged(r))
}

// Answer is what a look-up found. Each look-up has a type of its own, such as Matches or Inbox.
type Answer interface{ isAnswer() }

// Paged is part of every answer that may be one page of a longer list.
type Paged struct {
	Next string // the command that gets the next page; empty on the last
}

func (p Paged) paging() fields {
	if p.Next == "" {
		return fields{"more": false}
	}
	return fields{"more": true, "next": p.Next}
}
