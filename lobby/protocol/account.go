package protocol

import (
	"time"

	"tsuefa/engine"
)

// Settings are what an account keeps for its front ends.
type Settings struct {
	Values     map[string]string
	Formations []engine.Formation
}

func (Settings) isAnswer() {}

// MarshalJSON writes the values as "settings", and each formation as its letters.
func (s Settings) MarshalJSON() ([]byte, error) {
	if s.Values == nil {
		s.Values = map[string]string{}
	}
	return object(fields{"settings": s.Values, "formations": listOf(s.Formations, engine.Formation.String)})
}

// Key is a public key that opens an account.
type Key struct {
	Fingerprint string    `json:"fingerprint"`
	Added       time.Time `json:"-"`
	Current     bool      `json:"current"`  // the session is connected with it
	ByAdmin     bool      `json:"by_admin"` // an admin added it
}

// MarshalJSON adds the time.
func (k Key) MarshalJSON() ([]byte, error) {
	type tagged Key
	return object(tagged(k), fields{"added": timestamp(k.Added)})
}

// Keys are an account's keys, oldest first.
type Keys []Key

func (Keys) isAnswer() {}

// MarshalJSON writes the list as "keys".
func (k Keys) MarshalJSON() ([]byte, error) { return object(fields{"keys": list(k)}) }
