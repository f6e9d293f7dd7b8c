package store

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/chat"
)

// AddLine stores a line of a daily table's chat. The latest chat.KeptLines are kept for the players, and as many for
// the spectators, so that a crowd cannot push out what a player said.
func (s *Store) AddLine(code string, line chat.Line) {
	author, guestName := max(line.Author, 0), ""
	if author == 0 {
		guestName = line.From
	}
	s.exec(`INSERT INTO daily_chat (code, at, account, name, seat, text, events, spectator) VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?)`,
		code, millis{&line.At}, author, guestName, line.Seat.String(), line.Text, line.Events, line.Spectator)
	s.exec(`DELETE FROM daily_chat WHERE id IN (SELECT id FROM daily_chat WHERE code = ? AND (seat = '') = ? ORDER BY id DESC LIMIT -1 OFFSET ?)`,
		code, line.Seat == engine.NoSeat, chat.KeptLines)
}

// Lines lists a daily table's chat, oldest first. A guest's line has no Author.
func (s *Store) Lines(code string) chat.Log {
	seat := func(word string) (engine.Seat, error) {
		if word == "" {
			return engine.NoSeat, nil
		}
		return engine.ParseSeat(word)
	}
	return list(s, func(l *chat.Line) []any {
		return []any{millis{&l.At}, &l.Author, &l.From, parsed(&l.Seat, seat), &l.Text, &l.Events, &l.Spectator}
	}, `SELECT at, coalesce(account, 0), coalesce(accounts.name, daily_chat.name), seat, text, events, spectator
		FROM daily_chat LEFT JOIN accounts ON accounts.id = account WHERE code = ? ORDER BY daily_chat.id`, code)
}

// OldChats lists the codes of the tables that were cancelled, and of the matches that ended before a time, if they have a chat.
func (s *Store) OldChats(before time.Time) []string {
	return list(s, oneColumn[string], `SELECT code FROM (SELECT DISTINCT code FROM daily_chat) chat
		WHERE NOT EXISTS (SELECT 1 FROM tables WHERE code = chat.code)
		AND NOT EXISTS (SELECT 1 FROM matches WHERE code = chat.code AND (result = '' OR ended >= ?))`, millis{&before})
}

// DeleteChat deletes a daily table's chat.
func (s *Store) DeleteChat(code string) { s.exec(`DELETE FROM daily_chat WHERE code = ?`, code) }
