package store

import (
	"net/netip"
	"time"

	"tsuefa/lobby/internal/person"
)

// Report is a player's complaint about another. It is open until an admin closes it.
type Report struct {
	ID       int64
	At       time.Time
	Closed   bool
	Reporter person.Named
	Culprit
	Text string
	Chat []ChatLine // only Store.Report loads it
}

// Culprit is the player whom a report is about, with all that an admin needs to ban them after they have left.
type Culprit struct {
	Subject person.Named // a guest's ID is not kept
	Keys    []string
	Address netip.Addr
}

// ChatLine is a line of the chat around a report.
type ChatLine struct {
	At   time.Time
	From person.Named
	Text string
}

// AddReport stores a report with its chat, and returns its ID.
func (s *Store) AddReport(r Report) int64 {
	address, _ := r.Address.MarshalText() // it cannot fail
	id := one[int64](s, `INSERT INTO reports (at, reporter_account, reporter, account, subject, subject_hash, keys, address, text)
		VALUES (?, max(?, 0), ?, max(?, 0), ?, ?, ?, ?, ?) RETURNING id`,
		millis{&r.At}, r.Reporter.ID, r.Reporter.Name, r.Subject.ID, r.Subject.Name, nameHash(r.Subject.Name), asJSON(&r.Keys), string(address), r.Text)
	for _, line := range r.Chat {
		s.exec(`INSERT INTO report_lines (report, at, account, name, text) VALUES (?, ?, max(?, 0), ?, ?)`,
			id, millis{&line.At}, line.From.ID, line.From.Name, line.Text)
	}
	s.anonymiseIfDeleted(r.Subject.ID)
	for _, line := range r.Chat {
		s.anonymiseIfDeleted(line.From.ID)
	}
	return id
}

const selectReports = `SELECT id, at, closed != 0, reporter_account, reporter, account, subject, keys, address, text FROM reports `

func (r *Report) columns() []any {
	address := func(text string) (a netip.Addr, err error) {
		err = a.UnmarshalText([]byte(text))
		return a, err
	}
	return []any{&r.ID, millis{&r.At}, &r.Closed, &r.Reporter.ID, &r.Reporter.Name, &r.Subject.ID, &r.Subject.Name,
		asJSON(&r.Keys), parsed(&r.Address, address), &r.Text}
}

// Reports lists a page of the open or the closed reports, newest first, without their chat.
func (s *Store) Reports(closed bool, skip, limit int) []Report {
	return list(s, (*Report).columns, selectReports+`WHERE id IN (SELECT id FROM reports WHERE (closed != 0) = ? ORDER BY id DESC LIMIT ? OFFSET ?)
		ORDER BY id DESC`, closed, limit, skip)
}

// Report loads a report with its chat.
func (s *Store) Report(id int64) (r Report, found bool) {
	found = s.get(selectReports+`WHERE id = ?`, id).into(r.columns()...)
	r.Chat = list(s, func(l *ChatLine) []any { return []any{millis{&l.At}, &l.From.ID, &l.From.Name, &l.Text} },
		`SELECT at, account, name, text FROM report_lines WHERE report = ? ORDER BY id`, id)
	return r, found
}

// ReportAbout finds the latest report about somebody who had this name, or one that looks like it.
func (s *Store) ReportAbout(name string) (r Report, found bool) {
	found = s.get(selectReports+`WHERE subject_hash = ? ORDER BY id DESC LIMIT 1`, nameHash(name)).into(r.columns()...)
	return r, found
}

// CountOpenReports counts the reports that wait for an admin.
func (s *Store) CountOpenReports() int64 {
	return one[int64](s, `SELECT count(*) FROM reports WHERE (closed != 0) = 0`)
}

// CloseReport marks a report as dealt with.
func (s *Store) CloseReport(id int64, now time.Time) {
	s.exec(`UPDATE reports SET closed = ? WHERE id = ?`, millis{&now}, id)
}

// EraseReport deletes a report with its chat, and has its copies erased from the disk.
func (s *Store) EraseReport(id int64) {
	s.markErased()
	s.exec(`DELETE FROM reports WHERE id = ?`, id)
}

// ForgetReports deletes the reports that were closed before a time.
func (s *Store) ForgetReports(before time.Time) {
	s.exec(`DELETE FROM reports WHERE (closed != 0) = 1 AND closed <= ?`, millis{&before})
}
