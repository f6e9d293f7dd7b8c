package store

import (
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/words"
)

// When an account is deleted, its name is erased from the rows that stay. In free text, that is done
// only in the rows that concern the account, and only for the name that it had there. Otherwise anybody
// could erase a word from the admins' evidence, by taking it as their name and deleting the account.

// anonymise erases an account's name. It must run before the account's row is deleted.
func (s *Store) anonymise(id person.ID) {
	s.eraseNames("daily_chat", "text", `SELECT daily_chat.id, accounts.name FROM daily_chat, accounts WHERE accounts.id = ?1 AND code IN (
		SELECT code FROM seats CROSS JOIN matches ON id = match WHERE account = ?1 AND daily
		UNION SELECT invitation FROM table_players WHERE player = ?1 UNION SELECT code FROM offers WHERE recipient = ?1
		UNION SELECT code FROM daily_chat WHERE account = ?1)`, id)
	s.exec(`UPDATE seats SET name = '' WHERE account = ? AND name != ''`, id)
	s.exec(`UPDATE tournaments SET title = '' WHERE organiser = ? AND title != ''`, id)
	s.exec(`UPDATE reports SET keys = (SELECT json_group_array(value) FROM
		(SELECT value FROM json_each(reports.keys) WHERE type = 'text' UNION SELECT fingerprint FROM keys WHERE account = ?1)) WHERE account = ?1`, id)
	s.anonymiseModeration(id)
}

// anonymiseIfDeleted runs after a report, a sanction or an admin's act is stored. Each may be about an account that was
// deleted earlier, because its lines stay in the chat and its reports stay open.
func (s *Store) anonymiseIfDeleted(id person.ID) {
	if id.HasAccount() && s.Name(id) == "" {
		s.anonymiseModeration(id)
	}
}

func (s *Store) anonymiseModeration(id person.ID) {
	const inReports = `SELECT id, subject AS name FROM reports WHERE account = ?1
		UNION SELECT id, reporter FROM reports WHERE reporter_account = ?1 UNION SELECT report, name FROM report_lines WHERE account = ?1`
	s.markErased()
	s.eraseNames("reports", "text", inReports, id)
	s.eraseNames("report_lines", "text", `SELECT line.id, named.name FROM (`+inReports+`) named JOIN report_lines line ON report = named.id`, id)
	s.eraseNames("sanctions", "reason", `SELECT id, name FROM sanctions WHERE account = ?`, id)
	s.anonymiseActs(id)
	s.exec(`UPDATE reports SET subject = ? WHERE account = ?`, words.Anonymous, id)
	s.exec(`UPDATE reports SET reporter = ? WHERE reporter_account = ?`, words.Anonymous, id)
	s.exec(`UPDATE report_lines SET name = ? WHERE account = ?`, words.Anonymous, id)
	s.exec(`UPDATE sanctions SET name = ? WHERE account = ?`, words.Anonymous, id)
	s.exec(`UPDATE acts SET admin = ? WHERE admin_account = ?`, words.Anonymous, id)
}

// eraseNames takes names out of a column's free text. The query gives each row's ID, and the name.
func (s *Store) eraseNames(table, column, query string, id person.ID) {
	for _, found := range list(s, (*idAndText).columns, query, id) {
		rowID, name := found.id, found.text
		text := one[string](s, `SELECT `+column+` FROM `+table+` WHERE id = ?`, rowID)
		if erased := words.EraseName(text, name); erased != text {
			s.exec(`UPDATE `+table+` SET `+column+` = ? WHERE id = ?`, erased, rowID)
		}
	}
}

func (s *Store) anonymiseActs(id person.ID) {
	for _, act := range list(s, (*Act).columns, selectActs+`WHERE account = ?`, id) {
		s.RewriteAct(act.ID, words.EraseSubject(act.Command))
	}
}

// MatchesWithGuestNames lists the matches that ended before a time, and still have a guest's name.
func (s *Store) MatchesWithGuestNames(before time.Time) []int64 {
	return list(s, oneColumn[int64], `SELECT DISTINCT id FROM seats INDEXED BY named_guest_seats CROSS JOIN matches ON id = match
		WHERE guest AND name != '' AND result != '' AND ended < ?`, millis{&before})
}

// AnonymiseGuestsInMatches erases the names of the guests in these matches.
func (s *Store) AnonymiseGuestsInMatches(matches []int64) {
	s.exec(`UPDATE seats SET name = '' WHERE guest AND match IN (SELECT value FROM json_each(?))`, asJSON(&matches))
}

// TournamentsWithGuestNames lists the tournaments that ended before a time, and still have a guest's name.
func (s *Store) TournamentsWithGuestNames(before time.Time) []string {
	return list(s, oneColumn[string], `SELECT DISTINCT code FROM entrants INDEXED BY entrants_by_token CROSS JOIN tournaments ON code = tournament
		WHERE token != '' AND name != '' AND state IN ('over', 'cancelled') AND ends < ?`, millis{&before})
}

// AnonymiseGuestsInTournament erases the names of a tournament's guests.
func (s *Store) AnonymiseGuestsInTournament(code string) {
	s.exec(`UPDATE entrants SET name = '' WHERE tournament = ? AND token != ''`, code)
}
