package protocol

import (
	"time"

	"tsuefa/engine"
)

// Offer is a challenge, an invitation, a request to pair or a seek. "accept" takes its Code.
type Offer struct {
	Code     string      `json:"code"`
	From     string      `json:"from"`
	Rating   Rating      `json:"rating,omitzero"` // of From, in the mode
	Pair     bool        `json:"pair,omitempty"`  // to become partners, and not yet to play
	Mode     engine.Mode `json:"-"`
	Clock    Clock       `json:"-"`
	AnyClock bool        `json:"-"` // a seek that meets any live clock
	Rated    bool        `json:"-"`
	Rematch  bool        `json:"rematch,omitempty"`
	Free     int         `json:"free,omitempty"` // seats
	Since    time.Time   `json:"-"`
}

// MarshalJSON adds the terms and the time.
func (o Offer) MarshalJSON() ([]byte, error) {
	type tagged Offer
	return object(tagged(o), o.terms(), fields{"since": timestamp(o.Since)})
}

// terms are empty for a request to pair, and for a nil offer.
func (o *Offer) terms() fields {
	switch {
	case o == nil || o.Pair:
		return fields{}
	case o.AnyClock:
		return fields{"mode": o.Mode, "clock": "any", "rated": o.Rated}
	}
	return fields{"mode": o.Mode, "clock": o.Clock, "rated": o.Rated}
}

// Offers are the offers to one player: the live ones first, and then the oldest.
type Offers []Offer

func (Offers) isAnswer() {}

// MarshalJSON writes the list as "offers".
func (o Offers) MarshalJSON() ([]byte, error) { return object(fields{"offers": list(o)}) }

// Seeks are the offers that anybody may accept, the live ones first.
type Seeks []Offer

func (Seeks) isAnswer() {}

// MarshalJSON writes the list as "seeks".
func (s Seeks) MarshalJSON() ([]byte, error) { return object(fields{"seeks": list(s)}) }
