package store

import (
	"time"

	"tsuefa/lobby/internal/uptime"
)

// TurnReminder is a running daily match whose players have yet to be reminded of its deadline.
type TurnReminder struct {
	Code string
	At   uptime.Time
}

// SetTurnReminder replaces a match's. With 0 it has none.
func (s *Store) SetTurnReminder(code string, at uptime.Time) {
	s.exec(`UPDATE matches SET remind = ? WHERE code = ?`, at, code)
}

// NextTurnReminders lists those that are due first.
func (s *Store) NextTurnReminders(limit int) []TurnReminder {
	return list(s, func(r *TurnReminder) []any { return []any{&r.Code, &r.At} },
		`SELECT code, remind FROM matches INDEXED BY turns_to_remind WHERE remind != 0 AND result = '' ORDER BY remind LIMIT ?`, limit)
}

// NextTournamentToRemind finds the waiting one that starts first, of those whose entrants have not been reminded of that start.
func (s *Store) NextTournamentToRemind() (code string, starts time.Time) {
	s.get(`SELECT code, starts FROM tournaments INDEXED BY tournaments_to_remind
		WHERE state = 'waiting' AND starts != reminded ORDER BY starts LIMIT 1`).into(&code, millis{&starts})
	return code, starts
}

// MarkTournamentReminded holds until its start is moved.
func (s *Store) MarkTournamentReminded(code string) {
	s.exec(`UPDATE tournaments SET reminded = starts WHERE code = ?`, code)
}
