package store

import (
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

// Outgoing is a row of the outbox: something that has yet to be sent. It has no text, so that its message is made from
// what is true when it is sent.
type Outgoing struct {
	ID           int64
	Receiver     string
	Account      person.ID // whose phone it is for; 0 for the other receivers
	Kind         string
	Code, Notice string
	Tries        int // how often sending has failed
	Due          uptime.Time
	Expires      time.Time
}

func (o *Outgoing) columns() []any {
	return []any{&o.ID, &o.Receiver, &o.Account, &o.Kind, &o.Code, &o.Notice, &o.Tries, &o.Due, millis{&o.Expires}}
}

const selectOutgoing = `SELECT id, receiver, coalesce(account, 0), kind, code, notice, tries, due, expires FROM outbox `

// AddOutgoing adds a row to the outbox.
func (s *Store) AddOutgoing(o Outgoing) {
	s.execUnmetered(`INSERT INTO outbox (receiver, account, kind, code, notice, tries, due, expires) VALUES (?, nullif(?, 0), ?, ?, ?, 0, ?, ?)`,
		o.Receiver, o.Account, o.Kind, o.Code, o.Notice, o.Due, millis{&o.Expires})
}

// NextOutgoing finds a receiver's row that is due first. It skips the rows of the accounts in except.
func (s *Store) NextOutgoing(receiver string, except []person.ID) (o Outgoing, found bool) {
	except = append([]person.ID{}, except...) // nil would be JSON's null, with which NOT IN finds nothing
	found = s.get(selectOutgoing+`WHERE receiver = ? AND coalesce(account, 0) NOT IN (SELECT value FROM json_each(?)) ORDER BY due, id LIMIT 1`,
		receiver, asJSON(&except)).into(o.columns()...)
	return o, found
}

// OutgoingTo lists a receiver's rows, oldest first.
func (s *Store) OutgoingTo(receiver string, limit int) []Outgoing {
	return list(s, (*Outgoing).columns, selectOutgoing+`WHERE receiver = ? ORDER BY id LIMIT ?`, receiver, limit)
}

// OutgoingLike lists the rows with the same receiver, kind and code as this one, oldest first.
func (s *Store) OutgoingLike(o Outgoing) []Outgoing {
	return list(s, (*Outgoing).columns, selectOutgoing+`WHERE receiver = ? AND kind = ? AND code = ? ORDER BY id`, o.Receiver, o.Kind, o.Code)
}

// OutgoingFor lists the rows for an account's phone, oldest first.
func (s *Store) OutgoingFor(id person.ID) []Outgoing {
	return list(s, (*Outgoing).columns, selectOutgoing+`WHERE account = ? ORDER BY id`, id)
}

// PostponeOutgoing counts a failed try, and sets the time of the next.
func (s *Store) PostponeOutgoing(id int64, until uptime.Time) {
	s.exec(`UPDATE outbox SET tries = tries + 1, due = ? WHERE id = ?`, until, id)
}

// DeleteOutgoing deletes rows of the outbox, if they are still there.
func (s *Store) DeleteOutgoing(rows []Outgoing) {
	for _, o := range rows {
		s.exec(`DELETE FROM outbox WHERE id = ?`, o.ID)
	}
}

// ForgetOutgoing deletes the rows that have expired.
func (s *Store) ForgetOutgoing(now time.Time) {
	s.exec(`DELETE FROM outbox WHERE expires <= ?`, millis{&now})
}
