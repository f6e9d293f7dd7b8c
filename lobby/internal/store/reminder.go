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

// SetTurnReminder sets when a match's players are reminded. 0 means never.
func (s *Store) SetTurnReminder(code string, at uptime.Time) {
	s.exec(`UPDATE matches SET remind = ? WHERE code = ?`, at, code)
}

// NextTurnReminders lists the reminders that are due first.
func (s *Store) NextTurnReminders(limit int) []TurnReminder {
	return list(s, func(r *TurnReminder) []any { return []any{&r.Code, &r.At} },
		`SELECT code, remind FROM matches INDEXED BY turns_to_remind WHERE remind != 0 AND result = '' ORDER BY remind LIMIT ?`, limit)
}

// NextTournamentToRemind finds the next waiting tournament whose entrants have not been reminded of its start.
func (s *Store) NextTournamentToRemind() (code string, starts time.Time) {
	s.get(`SELECT code, starts FROM tournaments INDEXED BY tournaments_to_remind
		WHERE state = 'waiting' AND starts != reminded ORDER BY starts LIMIT 1`).into(&code, millis{&starts})
	return code, starts
}

// MarkTournamentReminded notes that the entrants were reminded. If the start is moved, they are due another reminder.
func (s *Store) MarkTournamentReminded(code string) {
	s.exec(`UPDATE tournaments SET reminded = starts WHERE code = ?`, code)
}
