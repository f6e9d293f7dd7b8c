package store

import (
	"net/netip"
	"slices"
	"time"

	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/words"
)

// Report is a player's complaint about another. It is open until an admin closes it.
type Report struct {
	ID       int64
	At       time.Time
	Reporter Named
	Culprit
	Text string
	Chat []ChatLine // only Report loads it
}

// Culprit is all that it takes to ban somebody who may have gone.
type Culprit struct {
	Subject Named // a guest's ID is not kept
	Keys    []string
	Address netip.Addr
}

// ChatLine is a line of the chat around a report.
type ChatLine struct {
	At   time.Time
	From Named
	Text string
}

func nameHash(name string) string { return code.Hash(words.Skeleton(name)) }

// AddReport stores a report, with all its subject's keys and their last address, and fills in its ID.
func (s *Store) AddReport(r *Report) error {
	address, err := r.Address.MarshalText()
	if err != nil {
		return err
	}
	return s.write(func(q *queries) error {
		own, err := keys(q, r.Subject.ID)
		if err != nil {
			return err
		}
		for _, key := range own {
			if !slices.Contains(r.Keys, key.Fingerprint) {
				r.Keys = append(r.Keys, key.Fingerprint)
			}
		}
		r.ID, err = one[int64](q, `INSERT INTO reports (at, reporter_account, reporter, account, subject, subject_hash, keys, address, text)
			VALUES (?, max(?, 0), ?, max(?4, 0), ?, ?, ?, coalesce(nullif(?, ''), (SELECT address FROM accounts WHERE id = ?4), ''), ?) RETURNING id`,
			millis{&r.At}, r.Reporter.ID, r.Reporter.Name, r.Subject.ID, r.Subject.Name, nameHash(r.Subject.Name), asJSON(&r.Keys), string(address), r.Text)
		named := []Named{r.Reporter, r.Subject}
		for _, line := range r.Chat {
			if named = append(named, line.From); err == nil {
				err = q.exec(`INSERT INTO report_lines (report, at, account, name, text) VALUES (?, ?, max(?, 0), ?, ?)`,
					r.ID, millis{&line.At}, line.From.ID, line.From.Name, line.Text)
			}
		}
		for _, who := range named {
			if err == nil {
				err = anonymiseIfGone(q, who.ID)
			}
		}
		return err
	})
}

func (s *Store) reports(where string, args ...any) ([]Report, error) {
	address := func(text string) (a netip.Addr, err error) {
		err = a.UnmarshalText([]byte(text))
		return a, err
	}
	return list(s.readers, func(r *Report) []any {
		return []any{&r.ID, millis{&r.At}, &r.Reporter.ID, &r.Reporter.Name, &r.Subject.ID, &r.Subject.Name,
			asJSON(&r.Keys), parsed(&r.Address, address), &r.Text}
	}, `SELECT id, at, reporter_account, reporter, account, subject, keys, address, text FROM reports WHERE `+where, args...)
}

// Reports lists the open or the closed ones, newest first.
func (s *Store) Reports(closed bool, limit int) ([]Report, error) {
	return s.reports(`(closed != 0) = ? ORDER BY id DESC LIMIT ?`, closed, limit)
}

// Report loads one, with its chat.
func (s *Store) Report(id int64) (Report, error) {
	r, err := first(s.reports(`id = ?`, id))
	if err == nil {
		r.Chat, err = list(s.readers, func(l *ChatLine) []any { return []any{millis{&l.At}, &l.From.ID, &l.From.Name, &l.Text} },
			`SELECT at, account, name, text FROM report_lines WHERE report = ? ORDER BY id`, id)
	}
	return r, err
}

// ReportAbout returns the latest about somebody who had the name, or one that looks like it.
func (s *Store) ReportAbout(name string) (Report, error) {
	return first(s.reports(`subject_hash = ? ORDER BY id DESC LIMIT 1`, nameHash(name)))
}

// CountOpenReports counts those that wait for an admin.
func (s *Store) CountOpenReports() (int64, error) {
	return one[int64](s.readers, `SELECT count(*) FROM reports WHERE closed = 0`)
}

// CloseReport returns ErrNotFound unless the report is open.
func (s *Store) CloseReport(id int64, now time.Time) error {
	return s.write(func(q *queries) error {
		return q.get(`UPDATE reports SET closed = ? WHERE id = ? AND closed = 0 RETURNING id`, millis{&now}, id).into(&id)
	})
}

// EraseReport deletes one with its chat, or returns ErrNotFound.
func (s *Store) EraseReport(id int64) error {
	return s.write(func(q *queries) error {
		q.erased = true
		return q.get(`DELETE FROM reports WHERE id = ? RETURNING id`, id).into(&id)
	})
}

// ForgetReports deletes those that were closed before a time.
func (s *Store) ForgetReports(before time.Time) error {
	return s.exec(`DELETE FROM reports WHERE closed BETWEEN 1 AND ?`, millis{&before})
}
