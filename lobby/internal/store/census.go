package store

import "time"

// Census counts what is stored.
type Census struct {
	Accounts, ActiveAccounts int
	DailySeeks, DailyMatches int
	Outgoing                 int
	Bytes                    int64
}

// Census counts what is stored. An account is active if it was seen since the given time.
func (s *Store) Census(since time.Time) (c Census) {
	s.get(`SELECT (SELECT count(*) FROM accounts), (SELECT count(*) FROM accounts WHERE seen >= ?),
		(SELECT count(*) FROM tables WHERE kind = 'seek'), (SELECT count(*) FROM matches WHERE result = '' AND daily = 1),
		(SELECT count(*) FROM outbox), (SELECT page_count * page_size FROM pragma_page_count, pragma_page_size)`, millis{&since}).
		into(&c.Accounts, &c.ActiveAccounts, &c.DailySeeks, &c.DailyMatches, &c.Outgoing, &c.Bytes)
	return c
}
