package store

import (
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/progress"
)

// Progress returns how an account does at puzzles.
func (s *Store) Progress(id person.ID) progress.Progress {
	p := progress.New()
	s.get(`SELECT progress FROM puzzle_progress WHERE account = ?`, id).into(asJSON(&p))
	return p
}

// SaveProgress replaces an account's progress at puzzles.
func (s *Store) SaveProgress(id person.ID, p progress.Progress) {
	s.execUnmetered(`INSERT OR REPLACE INTO puzzle_progress (account, progress) VALUES (?, ?)`, id, asJSON(&p))
}
