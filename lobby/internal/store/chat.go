package store

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
)

// KeptLines is how much of a chat is kept.
const KeptLines = 50

// DailyLine is a line of a daily table's chat.
type DailyLine struct {
	At        time.Time
	From      Named // a guest's ID is not kept
	Seat      engine.Seat
	Text      string
	Events    int // how many its match had by then
	Spectator bool
}

// AddLine stores a line, and tells those who missed it, unless they ignore its author.
// Players and spectators each have KeptLines, so that a crowd cannot push a player's word out.
func (s *Store) AddLine(code string, line DailyLine, missed []person.ID) error {
	author, guestName := max(line.From.ID, 0), ""
	if author == 0 {
		guestName = line.From.Name
	}
	return s.write(func(q *queries) error {
		if err := checkNotDeleted(q, author); err != nil {
			return err
		}
		all := []sqlStatement{
			statement(`INSERT INTO daily_chat (code, at, account, name, seat, text, events, spectator) VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?)`,
				code, millis{&line.At}, author, guestName, line.Seat.String(), line.Text, line.Events, line.Spectator),
			statement(`DELETE FROM daily_chat WHERE id IN
				(SELECT id FROM daily_chat WHERE code = ? AND (seat = '') = ? ORDER BY id DESC LIMIT -1 OFFSET ?)`,
				code, line.Seat == engine.NoSeat, KeptLines),
		}
		for _, id := range missed {
			all = append(all, statement(`INSERT OR REPLACE INTO inbox (account, code, kind, at, sender) SELECT id, ?, ?, ?, ?4 FROM accounts
				WHERE id = ?5 AND NOT EXISTS (SELECT 1 FROM ignores WHERE account = ?5 AND other = ?4)`, code, ItemChat, millis{&line.At}, author, id))
		}
		return q.execAll(all...)
	})
}

// Lines lists a daily table's chat, oldest first.
func (s *Store) Lines(code string) ([]DailyLine, error) {
	seat := func(word string) (engine.Seat, error) {
		if word == "" {
			return engine.NoSeat, nil
		}
		return engine.ParseSeat(word)
	}
	return list(s.readers, func(l *DailyLine) []any {
		return []any{millis{&l.At}, &l.From.ID, &l.From.Name, parsed(&l.Seat, seat), &l.Text, &l.Events, &l.Spectator}
	}, `SELECT at, coalesce(account, 0), coalesce(accounts.name, daily_chat.name), seat, text, events, spectator
		FROM daily_chat LEFT JOIN accounts ON accounts.id = account WHERE code = ? ORDER BY daily_chat.id`, code)
}

// ForgetLines drops the chat of tables that were cancelled, and of matches that ended before a time.
func (s *Store) ForgetLines(before time.Time) error {
	// The search reads every chat, so it stays out of the writer's way.
	codes, err := list(s.readers, only[string], `SELECT code FROM (SELECT DISTINCT code FROM daily_chat) chat
		WHERE NOT EXISTS (SELECT 1 FROM daily_tables WHERE code = chat.code)
		AND NOT EXISTS (SELECT 1 FROM matches WHERE code = chat.code AND (result = '' OR ended >= ?))`, millis{&before})
	for _, code := range codes {
		if err == nil {
			err = s.exec(`DELETE FROM daily_chat WHERE code = ?`, code)
		}
	}
	return err
}
