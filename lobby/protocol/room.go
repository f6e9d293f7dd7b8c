package protocol

import (
	"tsuefa/engine"
)

// Room is a summary of who is online, and of the listed tables. It is shared: read it, and do not change it.
type Room struct {
	Online  int
	People  []Person  // by name, at most 100
	Open    []Listing // listed tables with a free seat, newest first, at most 50
	Running []Listing // listed matches, newest first, at most 50
	Seeking []Seeking

	Revision int // grows whenever Seeks may have changed
}

// Person is somebody who is online.
type Person struct {
	Name    string `json:"name"`
	Guest   bool   `json:"guest"`
	Bot     bool   `json:"bot"`
	Playing bool   `json:"playing"`
}

// Listing is a listed table.
type Listing struct {
	Code     string      `json:"code"`
	Mode     engine.Mode `json:"mode"`
	Clock    Clock       `json:"clock"`
	Rated    bool        `json:"rated"`
	Players  []Player    `json:"-"` // by seat; a free seat has no name
	Watchers int         `json:"watchers"`
	Started  bool        `json:"started"`
}

// MarshalJSON adds the players.
func (l Listing) MarshalJSON() ([]byte, error) {
	type tagged Listing
	return object(tagged(l), fields{"players": bySeat(l.Players)})
}

// Seeking counts the people who wait for one kind of quick pairing.
type Seeking struct {
	Mode     engine.Mode `json:"mode"`
	Clock    Clock       `json:"clock"`
	AnyClock bool        `json:"any_clock,omitempty"` // they meet any live clock, and play Clock among themselves
	Waiting  int         `json:"waiting"`
	Bots     int         `json:"bots,omitempty"` // among them
}

// Online is a page of the people who are online, by name.
type Online struct {
	Count  int // on all pages
	People []Person
	Paged
}

func (Online) isAnswer() {}

// MarshalJSON writes the count as "online", and the page as "players".
func (o Online) MarshalJSON() ([]byte, error) {
	return object(fields{"online": o.Count, "players": list(o.People)}, o.paging())
}

// Tables is a page of the listed tables: those with a free seat first, and then the newest.
type Tables struct {
	Tables  []Listing
	Seeking []Seeking
	Paged
}

func (Tables) isAnswer() {}

// MarshalJSON writes both lists, also when they are empty.
func (t Tables) MarshalJSON() ([]byte, error) {
	return object(fields{"tables": list(t.Tables), "seeking": list(t.Seeking)}, t.paging())
}
