package protocol

import (
	"tsuefa/engine"
)

// Room is the lobby at a glance. It is shared: read it, and do not change it.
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
	Name                string
	Guest, Bot, Playing bool
}

// Listing is a listed table.
type Listing struct {
	Code     string
	Mode     engine.Mode
	Clock    Clock
	Rated    bool
	Players  []Player // by seat; a free seat has no name
	Watchers int
	Started  bool
}

// Seeking counts the people who wait for one kind of quick pairing.
type Seeking struct {
	Mode     engine.Mode
	Clock    Clock
	AnyClock bool // they meet any live clock, and play Clock among themselves
	Waiting  int
	Bots     int // among them
}

// Online is a page of the people who are online, by name.
type Online struct {
	Count  int // on all pages
	People []Person
	Paged
}

func (Online) isAnswer() {}

// Tables is a page of the listed tables: those with a free seat first, and then the newest.
type Tables struct {
	Tables  []Listing
	Seeking []Seeking
	Paged
}

func (Tables) isAnswer() {}
