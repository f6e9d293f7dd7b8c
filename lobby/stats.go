package lobby

import "time"

// Stats counts what is going on. Tables are those in memory, and Matches all that are running.
type Stats struct{ Sessions, Tables, Matches int }

// Census counts a community.
type Census struct {
	Accounts      int
	ActivePlayers int // accounts that have come in the last 30 days
	Seeks         int // live and daily
	DailyMatches  int // running
	DatabaseBytes int64
	Loaded        int // players, tables, matches and the like in memory; 0 soon after all have gone
}

// Stats counts what is going on.
func (l *Lobby) Stats() (stats Stats) {
	stats.Matches, _ = l.store.CountRunning() // Check tells of a store that fails
	l.update(func() { stats.Sessions, stats.Tables = len(l.sessions), len(l.tables) })
	return stats
}

// Census counts the community.
func (l *Lobby) Census() (Census, error) {
	const activeFor = 30 * 24 * time.Hour
	stored, err := l.store.Census(time.Now().Add(-activeFor))
	c := Census{
		Accounts: stored.Accounts, ActivePlayers: stored.ActiveAccounts, Seeks: stored.DailySeeks,
		DailyMatches: stored.DailyMatches, DatabaseBytes: stored.Bytes, Loaded: l.matches.Len() + l.accounts.Len() + l.directors.Idle(),
	}
	l.update(func() {
		c.Seeks += len(l.seeks)
		c.Loaded += len(l.players) + len(l.online) + len(l.tables) + len(l.codes) + len(l.chairs) + len(l.playing) +
			len(l.claimed) + len(l.seeks) + len(l.pairCodes)
	})
	return c, err
}
