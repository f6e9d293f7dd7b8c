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

// Key is a public key that opens an account.
type Key struct {
	Fingerprint string
	Added       time.Time
	Current     bool // the session is connected with it
	ByAdmin     bool // an admin added it
}

// Keys are an account's, oldest first.
type Keys []Key

func (Keys) isAnswer() {}
