package allowance

import (
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

const (
	week = 7 * 24 * time.Hour
	// A player takes little while they have used less than this part of their allowance. People who play by hand do.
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
	share := s.whole
	if who.Player.Guest() { // anybody can be any number of guests, so the last quarter is kept for accounts
		share -= s.whole / 4
	}
	return player < s.whole && address < share && (!s.crowded(address) || player < s.whole/littleIsOneIn)
}

// AllowsLarge reports whether they may begin something that the second half of an address's allowance is not for.
func (s *Storage) AllowsLarge(who person.Asker, now uptime.Time) bool {
	if s == nil {
		return true
	}
	player, address := s.used(who, now)
	return player < s.whole && !s.crowded(address)
}

// Add counts bytes that have been stored.
func (s *Storage) Add(who person.Asker, now uptime.Time, bytes int) (takeBack func()) {
	if s == nil {
		return func() {}
	}
	cost := time.Duration(float64(s.whole) * float64(bytes) / float64(s.bytes))
	return s.add(who, now, cost, cost)
}
