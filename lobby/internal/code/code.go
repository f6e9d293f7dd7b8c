// Package code makes the codes and secrets that people pass on, and limits guessing at them.
package code

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	mathrand "math/rand/v2"
	"strings"
)

// A code has no vowels, so it spells no word, and no two signs that look alike.
// There are 24^6 codes, about 190 million.
const (
	signs  = "CDFGHJKLMNPQRSTVWXZ34679"
	length = 6
)

// New returns a random code, which may be in use.
func New(rng *mathrand.Rand) string {
	code := make([]byte, length)
	for i := range code {
		code[i] = signs[rng.IntN(len(signs))]
	}
	return string(code)
}

// Canonical lets people type a code or a secret in any letter case.
func Canonical(code string) string { return strings.ToUpper(code) }

// NewSecret returns 130 random bits, for whatever grants a seat or an account.
func NewSecret() string { return rand.Text() }

// Hash is what is kept of a secret, so that a copy of the database grants nothing.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(Canonical(secret)))
	return hex.EncodeToString(sum[:])
}
