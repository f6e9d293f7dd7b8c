package lobby

import (
	"time"

	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/world"
)

// Stats counts what is going on. Tables are those in memory, and Matches all that are running.
type Stats struct{ Sessions, Tables, Matches int }

// Census counts a community.
type Census struct {
	Accounts      int
	ActivePlayers int // accounts that have come in the last 30 days
	Seeks         int // live and daily
	DailyMatches  int // running
	Outgoing      int // messages that wait to be sent
	DatabaseBytes int64
	Loaded        int // players, tables and the like in memory; 0 soon after all have gone
}

// Stats counts what is going on.
func (l *Lobby) Stats() Stats {
	inMemory := l.count()
	stats := Stats{Sessions: inMemory.Sessions, Tables: inMemory.Tables}
	_ = l.source.Read(func(s *store.Store) error { stats.Matches = s.CountRunning(); return nil }) // Check tells of a store that fails
	return stats
}

// Census counts the community.
func (l *Lobby) Census() (Census, error) {
	const activeFor = 30 * 24 * time.Hour
	inMemory := l.count()
	var stored store.Census
	err := l.source.Read(func(s *store.Store) error { stored = s.Census(l.world.WallClock().Add(-activeFor)); return nil })
	return Census{
		Accounts: stored.Accounts, ActivePlayers: stored.ActiveAccounts, Seeks: stored.DailySeeks + inMemory.Seeks,
		DailyMatches: stored.DailyMatches, Outgoing: stored.Outgoing, DatabaseBytes: stored.Bytes, Loaded: inMemory.Loaded,
	}, err
}

func (l *Lobby) count() (counts world.Counts) {
	_ = l.world.Do(func() error { counts = l.world.Count(); return nil }) // after Close there is nothing to count
	return counts
}
