package store

import (
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/progress"
)

// Progress returns how an account does at puzzles.
func (t Tx) Progress(id person.ID) (progress.Progress, error) {
	found, err := list(t.q, func(p *progress.Progress) []any { return []any{asJSON(p)} },
		`SELECT progress FROM puzzle_progress WHERE account = ?`, id)
	if len(found) == 0 {
		return progress.New(), err
	}
	return found[0], err
}

// SaveProgress passes over an account that has been deleted.
func (t Tx) SaveProgress(id person.ID, p progress.Progress) error {
	return t.q.exec(`INSERT OR REPLACE INTO puzzle_progress (account, progress) SELECT id, ? FROM accounts WHERE id = ?`, asJSON(&p), id)
}
