package store

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/words"
)

// AccountByName returns the account whose name is, or looks like, this one.
func (s *Store) AccountByName(name string) (a person.Named, found bool) {
	found = s.get(`SELECT id, name FROM accounts WHERE skeleton = ?`, words.Skeleton(name)).into(idAndName(&a)...)
	return a, found
}

// AccountsWithPrefix lists the accounts whose names begin with the text, or look as if they did, by name.
func (s *Store) AccountsWithPrefix(text string, limit int) []person.Named {
	start := words.Skeleton(text)
	return list(s, idAndName, `SELECT id, name FROM accounts WHERE skeleton >= ? AND skeleton < ? ORDER BY skeleton LIMIT ?`,
		start, start+"\U0010FFFF", limit)
}

// Name returns the name of an account or a stored guest, or "".
func (s *Store) Name(id person.ID) string {
	if guest := s.guest(id); guest != nil {
		return guest.Name
	}
	return one[string](s, `SELECT name FROM accounts WHERE id = ?`, id)
}

// Account loads an account or a stored guest, or returns nil.
func (s *Store) Account(id person.ID) *account.Account {
	if !id.HasAccount() {
		return s.guest(id)
	}
	a := &account.Account{Named: person.Named{ID: id}}
	var formations []string
	found := s.get(`SELECT name, bot, created, settings, formations, coalesce(partner, 0), coalesce(topic, '') != ''
		FROM accounts LEFT JOIN pairs ON pairs.account = id LEFT JOIN phones ON phones.account = id WHERE id = ?`, id).
		into(&a.Name, &a.Bot, millis{&a.Created}, asJSON(&a.Settings), asJSON(&formations), &a.Partner, &a.HasTopic)
	if !found {
		return nil
	}
	for _, letters := range formations {
		if f, err := engine.ParseFormation(letters); err == nil {
			a.Formations = append(a.Formations, f)
		}
	}
	a.Standings, a.Ignored = s.Standings(id), s.ignored(id)
	return a
}

// CreateAccount makes an account with one key. The address may be empty.
func (s *Store) CreateAccount(fingerprint, name, address string, now time.Time) person.ID {
	id := one[person.ID](s, `INSERT INTO accounts (name, skeleton, created, address, seen) VALUES (?1, ?2, ?3, ?4, ?3) RETURNING id`,
		name, words.Skeleton(name), millis{&now}, address)
	s.SaveKey(Key{Fingerprint: fingerprint, Account: id, Added: now})
	return id
}

// Rename gives an account another name, in its past matches too.
func (s *Store) Rename(id person.ID, name string) {
	s.exec(`UPDATE accounts SET name = ?, skeleton = ? WHERE id = ?`, name, words.Skeleton(name), id)
}

// SavePreferences stores an account's settings and formations.
func (s *Store) SavePreferences(a *account.Account) {
	settings, formations := a.Settings, lists.Map(a.Formations, engine.Formation.String)
	if settings == nil {
		settings = map[string]string{}
	}
	s.exec(`UPDATE accounts SET settings = ?, formations = ? WHERE id = ?`, asJSON(&settings), asJSON(&formations), a.ID)
}

// SetBot stores whether an account is marked as a bot's.
func (s *Store) SetBot(id person.ID, bot bool) {
	s.exec(`UPDATE accounts SET bot = ? WHERE id = ?`, bot, id)
}

// HasMatches reports whether an account has finished a match, or is in one. A practice match leaves no standing, so it
// needs a check of its own.
func (s *Store) HasMatches(id person.ID) bool {
	return one[bool](s, `SELECT EXISTS (SELECT 1 FROM standings WHERE account = ?1)
		OR EXISTS (SELECT 1 FROM seats WHERE account = ?1 AND running)
		OR EXISTS (SELECT 1 FROM seats JOIN matches ON id = match WHERE account = ?1 AND practice AND result != ?2)`, id, engine.Aborted.String())
}

// DeleteAccount deletes an account, and leaves its matches anonymous.
func (s *Store) DeleteAccount(id person.ID) {
	s.keepLastRatings(id)
	s.anonymise(id)
	s.exec(`DELETE FROM accounts WHERE id = ?`, id)
}
