package store

import (
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/words"
)

func nameHash(name string) string { return code.Hash(words.Skeleton(name)) }

// WithholdName keeps a name, and names that look like it, from being taken. Only a hash is stored, because the row
// outlives the account that had the name.
func (s *Store) WithholdName(name string) {
	s.exec(`INSERT OR IGNORE INTO withheld_names (hash) VALUES (?)`, nameHash(name))
}

// ReleaseName undoes WithholdName.
func (s *Store) ReleaseName(name string) {
	s.exec(`DELETE FROM withheld_names WHERE hash = ?`, nameHash(name))
}

// IsWithheld reports whether a name is withheld.
func (s *Store) IsWithheld(name string) bool {
	return one[bool](s, `SELECT EXISTS (SELECT 1 FROM withheld_names WHERE hash = ?)`, nameHash(name))
}
