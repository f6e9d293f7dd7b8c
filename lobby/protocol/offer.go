package protocol

import (
	"time"

	"tsuefa/engine"
)

// Offer is a challenge, an invitation, a request to pair or a seek. "accept" takes its Code.
type Offer struct {
	Code     string
	From     string
	Rating   Rating // of From, in the mode
	Pair     bool   // to become partners, and not yet to play
	Mode     engine.Mode
	Clock    Clock
	AnyClock bool // a seek that meets any live clock
	Rated    bool
	Rematch  bool
	Free     int // seats
	Since    time.Time
}

// Offers are made to one player: the live ones first, and then the oldest.
type Offers []Offer

func (Offers) isAnswer() {}

// Seeks are open to anybody: the live ones first.
type Seeks []Offer

func (Seeks) isAnswer() {}
