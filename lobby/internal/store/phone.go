package store

import "tsuefa/lobby/internal/person"

// Phone is where an account's messages go.
type Phone struct {
	Topic    string // empty while messages are turned off
	Language string // of the client that turned them on
}

// Phone finds an account's phone. There is none until the account has been offered messages, or has asked for them.
func (s *Store) Phone(id person.ID) (p Phone, found bool) {
	found = s.get(`SELECT topic, language FROM phones WHERE account = ?`, id).into(&p.Topic, &p.Language)
	return p, found
}

// SavePhone replaces an account's phone.
func (s *Store) SavePhone(id person.ID, p Phone) {
	s.exec(`INSERT OR REPLACE INTO phones (account, topic, language) VALUES (?, ?, ?)`, id, p.Topic, p.Language)
}
