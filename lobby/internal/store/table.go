package store

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/terms"
)

// TableKind says how a daily table came about. A live one is always OpenedTable.
type TableKind string

// The kinds of table.
const (
	OpenedTable    TableKind = "table"
	ChallengeTable TableKind = "challenge" // ends if it is declined
	SeekTable      TableKind = "seek"      // takes whoever seeks the same
)

// TableRow is what is stored of a table.
type TableRow struct {
	seating.Table
	Invitation string // its first code, which always leads to it
	Code       string // of its match, or of the coming one
	Kind       TableKind
	Follows    string // the daily match that it is a rematch of
	Created    time.Time
}

const selectTables = `SELECT invitation, code, kind, mode, clock, language, listed, rated, instant, stage, follows, created, seating FROM tables `

func (t *TableRow) columns() []any {
	return []any{&t.Invitation, &t.Code, &t.Kind, parsed(&t.Mode, engine.ParseMode), parsed(&t.Clock, terms.ParseClock),
		&t.Language, &t.Listed, &t.Rated, &t.Instant, parsed(&t.Stage, parseStage), &t.Follows, millis{&t.Created}, seatingColumn{&t.Table}}
}

// Table loads a table by its invitation or its current code.
func (s *Store) Table(code string) (TableRow, error) {
	return firstRow(tryList(s, (*TableRow).columns, selectTables+`WHERE code = ?1 OR invitation = ?1`, code))
}

// SaveTable stores a table as it is now.
func (s *Store) SaveTable(t *TableRow) {
	s.DeleteTable(t.Invitation)
	s.execUnmetered(`INSERT INTO tables (invitation, code, kind, mode, clock, daily, language, listed, rated, instant, stage, follows, created, seating)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		t.Invitation, t.Code, t.Kind, t.Mode.String(), t.Clock.String(), t.Clock.Daily(), t.Language, t.Listed, t.Rated, t.Instant,
		stageNames[t.Stage], t.Follows, millis{&t.Created}, seatingColumn{&t.Table})
	for _, id := range t.Members() {
		s.execUnmetered(`INSERT INTO table_players (player, invitation) VALUES (?, ?)`, id, t.Invitation)
	}
}

// DeleteTable deletes a table by its invitation or its current code.
func (s *Store) DeleteTable(code string) {
	s.exec(`DELETE FROM tables WHERE code = ?1 OR invitation = ?1`, code)
}

// tables loads the tables whose codes a query selects. It skips a damaged table, so that the others are still listed.
func (s *Store) tables(query string, args ...any) (tables []TableRow) {
	for _, code := range list(s, oneColumn[string], query, args...) {
		if t, err := s.Table(code); err == nil {
			tables = append(tables, t)
		}
	}
	return tables
}

// DailyTablesOf lists the daily tables where an account sits, oldest first.
func (s *Store) DailyTablesOf(id person.ID) []TableRow {
	return s.tables(`SELECT code FROM table_players CROSS JOIN tables USING (invitation) WHERE player = ? AND daily ORDER BY created, code`, id)
}

// DailySeeks lists the oldest daily seeks for a mode and clock.
func (s *Store) DailySeeks(mode engine.Mode, clock terms.Clock, limit int) []TableRow {
	return s.tables(`SELECT code FROM tables WHERE kind = 'seek' AND mode = ? AND clock = ? ORDER BY created LIMIT ?`, mode.String(), clock.String(), limit)
}

// ListedDailyTables lists the newest daily tables that anybody may join.
func (s *Store) ListedDailyTables(limit int) []TableRow {
	return s.tables(`SELECT code FROM tables INDEXED BY listed_daily WHERE daily AND listed ORDER BY created DESC LIMIT ?`, limit)
}

// DailyTablesBefore lists the codes of the daily tables that were opened before a time.
func (s *Store) DailyTablesBefore(before time.Time) []string {
	return list(s, oneColumn[string], `SELECT code FROM tables WHERE daily = 1 AND created < ? ORDER BY created`, millis{&before})
}

// FullDailyTables lists the codes of the daily tables that have no free seat. They come from a database of format 2,
// which could store a full table before its match started.
func (s *Store) FullDailyTables() []string {
	return list(s, oneColumn[string], `SELECT code FROM tables WHERE daily = 1 AND json_valid(seating)
		AND (SELECT count(*) FROM json_each(seating, '$.chairs') WHERE value ->> 'kept_for' IS NULL)
			= CASE mode WHEN 'duel' THEN 2 WHEN 'ffa3' THEN 3 ELSE 4 END`)
}

// LiveTablesBetweenMatches lists the codes of the live tables that have no running match.
func (s *Store) LiveTablesBetweenMatches() []string {
	return list(s, oneColumn[string], `SELECT code FROM tables WHERE daily = 0 AND stage != 'playing' ORDER BY created`)
}

// LiveTablesOf lists the codes of the live tables that a player belongs to, and of their running live
// matches, newest first. A guest's include those in which their seat was handed to another.
func (s *Store) LiveTablesOf(id person.ID, tokenHash string) []string {
	return list(s, oneColumn[string], `SELECT code FROM (
		SELECT code, created FROM table_players CROSS JOIN tables USING (invitation) WHERE player = ?1 AND NOT daily
		UNION ALL SELECT code, started FROM seats INDEXED BY running_seats CROSS JOIN matches ON id = match WHERE account = ?1 AND running AND NOT daily
		UNION ALL SELECT code, started FROM seats CROSS JOIN matches ON id = match WHERE token = ?2 AND token != ''
		UNION ALL SELECT code, started FROM handbacks CROSS JOIN matches ON matches.id = match WHERE token = ?2
		) GROUP BY code ORDER BY max(created) DESC, code`, id, tokenHash)
}

// RematchOf returns the code of the daily table or match that follows a match, or "".
func (s *Store) RematchOf(code string) string {
	return one[string](s, `SELECT code FROM tables WHERE follows = ?1 AND follows != ''
		UNION ALL SELECT code FROM matches WHERE follows = ?1 AND follows != ''`, code)
}

// seatStillIn is a condition on a seat joined with its match. The column "out" has a bit for each seat.
const seatStillIn = `NOT out & CASE seat WHEN 'red' THEN 1 WHEN 'blue' THEN 2 WHEN 'yellow' THEN 4 ELSE 8 END`

// CountDaily counts an account's seats at daily tables and in running daily matches that it is still in.
func (s *Store) CountDaily(id person.ID) int {
	return one[int](s, `SELECT (SELECT count(*) FROM table_players CROSS JOIN tables USING (invitation) WHERE player = ?1 AND daily)
		+ (SELECT count(*) FROM seats CROSS JOIN matches ON id = match WHERE account = ?1 AND running AND daily AND `+seatStillIn+`)`, id)
}
