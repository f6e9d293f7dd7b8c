package allowance

import (
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

const (
	week = 7 * 24 * time.Hour
	// A busy address still lets in a player who has used less than 1/64 of their allowance. People who play by hand stay below that.
	littleIsOneIn = 64
)

// Storage limits what is added to the database. A nil Storage is no limit. It is safe for concurrent use.
type Storage struct {
	bytes int
	*ledger
}

// NewStorage allows a player so many bytes a week, all at once if need be. It returns nil for 0 bytes.
func NewStorage(bytes, playersPerAddress int) *Storage {
	if bytes == 0 {
		return nil
	}
	return &Storage{bytes, newLedger(week, playersPerAddress)}
}

// Allows reports whether the asker may begin something small, such as a match.
func (s *Storage) Allows(who person.Asker, now uptime.Time) bool {
	if s == nil {
		return true
	}
	player, address := s.used(who, now)
	share := s.limit
	if who.Player.Guest() { // anybody can be any number of guests, so the last quarter is kept for accounts
		share -= s.limit / 4
	}
	return player < s.limit && address < share && (!s.busy(address) || player < s.limit/littleIsOneIn)
}

// AllowsLarge reports whether they may begin something large, which nobody at a busy address may.
func (s *Storage) AllowsLarge(who person.Asker, now uptime.Time) bool {
	if s == nil {
		return true
	}
	player, address := s.used(who, now)
	return player < s.limit && !s.busy(address)
}

// Add counts bytes that have been stored.
func (s *Storage) Add(who person.Asker, now uptime.Time, bytes int) (takeBack func()) {
	if s == nil {
		return func() {}
	}
	cost := time.Duration(float64(s.limit) * float64(bytes) / float64(s.bytes))
	return s.add(who, now, cost, cost, s.playersPerAddress)
}
