// Package person has the ID by which every part of the lobby knows a player.
package person

import "strconv"

// ID is an account's number in the store, or a negative number for a guest.
// Zero is nobody: a free seat, a computer player or a deleted account.
type ID int64

// OfGuest derives a guest's ID from the hash of their token, so that it is the
// same whenever their match is loaded. Without a hash it returns nobody.
func OfGuest(tokenHash string) ID {
	const digits = 15 // 60 bits
	n, _ := strconv.ParseInt(tokenHash[:min(len(tokenHash), digits)], 16, 64)
	return ID(-n)
}

// Guest reports whether the player has no account.
func (id ID) Guest() bool { return id < 0 }

// HasAccount is false for a guest, and for nobody.
func (id ID) HasAccount() bool { return id > 0 }

// Named is a player, with the name that they had at some moment.
type Named struct {
	ID   ID
	Name string
}
