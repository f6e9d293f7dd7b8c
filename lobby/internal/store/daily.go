package store

import (
	"errors"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/terms"
)

// DailyKind says how a daily table came about.
type DailyKind string

// The kinds of daily table.
const (
	DailyOpened    DailyKind = "table"
	DailyChallenge DailyKind = "challenge" // ends if it is declined
	DailySeek      DailyKind = "seek"      // takes whoever seeks the same
)

// DailyTable is a daily table before its match starts.
type DailyTable struct {
	seating.Table
	Code    string
	Kind    DailyKind
	Follows string // the match that it is a rematch of
	Created time.Time
	Version int // counts its changes
}

// DailyChange is a daily table before and after a transaction. Before is nil
// for a new one, and After for one that has gone.
type DailyChange struct {
	Before, After *DailyTable
	By            person.ID // 0 for the server
	Forced        bool      // By has been banned or deleted, and so has declined nothing
}

// Code returns the table's.
func (c DailyChange) Code() string {
	if c.After != nil {
		return c.After.Code
	}
	return c.Before.Code
}

// Seatings returns the table's before and after the change. One that does not exist is empty.
func (c DailyChange) Seatings() (before, after seating.Table) {
	if c.Before != nil {
		before = c.Before.Table
	}
	if c.After != nil {
		after = c.After.Table
	}
	return before, after
}

// Without returns the table once a player has withdrawn or declined, and nil if
// that is the end of it: nobody is left, or a challenge has lost either party.
func (d DailyTable) Without(id person.ID) *DailyTable {
	if d.Kind == DailyChallenge && (d.Host == id || d.KeptFor(id) != engine.NoSeat) {
		return nil
	}
	d.Release(id)
	if seat := d.SeatOf(id); seat != engine.NoSeat {
		d.Vacate(seat)
	}
	if d.People() == 0 {
		return nil
	}
	return &d
}

// DailyTable loads one by its code.
func (t Tx) DailyTable(code string) (*DailyTable, error) {
	d := &DailyTable{Code: code}
	type row struct {
		seat engine.Seat
		kept bool
		seating.Chair
	}
	// One query, so that a reader sees the table and its chairs at one moment.
	rows, err := list(t.q, func(r *row) []any {
		return []any{&d.Kind, parsed(&d.Mode, engine.ParseMode), parsed(&d.Clock, terms.ParseClock), &d.Language, &d.Listed, &d.Rated,
			&d.Instant, &d.Host, asJSON(&d.Removed), &d.Played, &d.Follows, millis{&d.Created}, &d.Version,
			parsed(&r.seat, engine.ParseSeat), &r.Player, &r.Name, &r.kept, parsed(&r.Computer, parseLevel), &r.Bot, &r.Agrees, &r.Wins,
			parsed(&r.Formation, parseFormation)}
	}, `SELECT kind, mode, clock, language, listed, rated, instant, host, removed, played, follows, t.created, version,
			seat, coalesce(account, 0), coalesce(name, ''), kept, computer, c.bot OR coalesce(a.bot, 0), agrees, score, formation
		FROM daily_tables t JOIN daily_chairs c USING (code) LEFT JOIN accounts a ON id = account WHERE code = ?`, code)
	if err == nil && len(rows) == 0 {
		err = ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	for _, r := range rows {
		if r.kept {
			r.KeptFor, r.Player = r.Player, 0
		} else if r.Points, r.Provisional, err = points(t.q, r.Player, d.Mode); err != nil {
			return nil, err
		}
		r.Ready = r.Computer != 0 || r.Formation != engine.Formation{}
		d.Chairs[r.seat] = r.Chair
	}
	return d, nil
}

// SaveDailyTable stores a change, with the items that it adds to inboxes or makes void.
func (t Tx) SaveDailyTable(c DailyChange, now time.Time) error {
	before, after := c.Seatings()
	if c.Before != nil {
		if err := t.q.exec(`DELETE FROM daily_tables WHERE code = ?`, c.Before.Code); err != nil {
			return err
		}
	}
	if c.After != nil {
		c.After.Version++
		if err := insertDailyTable(t.q, c.After); err != nil {
			return err
		}
	}
	var errs []error
	for seat := range engine.MaxSeats {
		if id := before.Chairs[seat].KeptFor; id != 0 && after.KeptFor(id) == engine.NoSeat {
			errs = append(errs, dropItem(t.q, id, c.Code(), ItemChallenge))
			if id == c.By && !c.Forced && after.SeatOf(id) == engine.NoSeat {
				errs = append(errs, addItem(t.q, before.Host, Item{Kind: ItemDeclined, Code: c.Code(), At: now, From: Named{ID: id}}))
			}
		}
		if id := before.Chairs[seat].Player; id != 0 && after.SeatOf(id) == engine.NoSeat {
			errs = append(errs, dropItem(t.q, id, c.Code(), ItemChat))
			if c.By == 0 && c.After == nil {
				errs = append(errs, addItem(t.q, id, Item{Kind: ItemExpired, Code: c.Code(), At: now}))
			}
		}
		if id := after.Chairs[seat].KeptFor; id != 0 && before.KeptFor(id) == engine.NoSeat {
			errs = append(errs, addItem(t.q, id, Item{Kind: ItemChallenge, Code: c.Code(), At: now, From: Named{ID: after.Host}}))
		}
	}
	return errors.Join(errs...)
}

func insertDailyTable(q *queries, d *DailyTable) error {
	all := []sqlStatement{statement(`INSERT INTO daily_tables
		(code, kind, mode, clock, language, listed, rated, instant, host, removed, played, follows, free, created, version)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		d.Code, d.Kind, d.Mode.String(), d.Clock.String(), d.Language, d.Listed, d.Rated, d.Instant, d.Host, asJSON(&d.Removed),
		d.Played, d.Follows, d.Free().Len(), millis{&d.Created}, d.Version)}
	for seat := range (d.Mode.Seats() &^ d.Open()).All() {
		c := d.Chairs[seat]
		all = append(all, statement(`INSERT INTO daily_chairs (code, seat, account, kept, computer, bot, agrees, score, formation)
			VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?)`,
			d.Code, seat.String(), c.Player+c.KeptFor, c.KeptFor != 0, levelText(c.Computer), c.Bot, c.Agrees, c.Wins, formationText(c.Formation)))
	}
	return q.execAll(all...)
}

// dailyTables loads those whose codes a query gives.
func (t Tx) dailyTables(query string, args ...any) (tables []*DailyTable, err error) {
	codes, err := list(t.q, only[string], query, args...)
	for _, code := range codes {
		switch d, err := t.DailyTable(code); {
		case err == nil:
			tables = append(tables, d)
		case !errors.Is(err, ErrNotFound): // outside a transaction it may just have started
			return nil, err
		}
	}
	return tables, err
}

// DailyTablesOf lists those where the account sits or is invited, oldest first.
func (t Tx) DailyTablesOf(id person.ID) ([]*DailyTable, error) {
	return t.dailyTables(`SELECT code FROM daily_chairs CROSS JOIN daily_tables USING (code) WHERE account = ? ORDER BY created, code`, id)
}

// DailySeeks lists the oldest seeks for a mode and clock.
func (t Tx) DailySeeks(mode engine.Mode, clock terms.Clock, limit int) ([]*DailyTable, error) {
	return t.dailyTables(`SELECT code FROM daily_tables WHERE kind = 'seek' AND mode = ? AND clock = ? AND free > 0 ORDER BY created LIMIT ?`,
		mode.String(), clock.String(), limit)
}

// ListedDailyTables lists the newest that anybody may join.
func (t Tx) ListedDailyTables(limit int) ([]*DailyTable, error) {
	return t.dailyTables(`SELECT code FROM daily_tables WHERE listed AND free > 0 ORDER BY created DESC LIMIT ?`, limit)
}

// FullDailyTables lists those whose match should have started.
func (t Tx) FullDailyTables() ([]*DailyTable, error) {
	return t.dailyTables(`SELECT code FROM daily_tables WHERE free = 0`)
}

// OldDailyTables lists a few that were opened before a time.
func (t Tx) OldDailyTables(before time.Time, limit int) ([]*DailyTable, error) {
	return t.dailyTables(`SELECT code FROM daily_tables WHERE created < ? LIMIT ?`, millis{&before}, limit)
}

// Rematch returns the code of the daily table or match that follows a match.
func (t Tx) Rematch(code string) (string, error) {
	return one[string](t.q, `SELECT code FROM daily_tables WHERE follows = ?1 AND follows != ''
		UNION ALL SELECT code FROM matches WHERE follows = ?1 AND follows != ''`, code)
}

// CountDaily counts an account's seats at daily tables and in running daily matches.
func (t Tx) CountDaily(id person.ID) (int, error) {
	return one[int](t.q, `SELECT (SELECT count(*) FROM daily_chairs WHERE account = ?1 AND NOT kept)
		+ (SELECT count(*) FROM seats CROSS JOIN matches ON id = match WHERE account = ?1 AND running AND daily)`, id)
}

// leaveDailyTables withdraws an account from all its tables, or, if an inviter
// is given, declines that one's invitations.
func leaveDailyTables(q *queries, id, inviter person.ID) (changes []DailyChange, err error) {
	tables, err := Tx{q}.DailyTablesOf(id)
	for _, d := range tables {
		if err == nil && (inviter == 0 || d.Host == inviter && d.KeptFor(id) != engine.NoSeat) {
			changes = append(changes, DailyChange{Before: d, After: d.Without(id), By: id, Forced: inviter == 0})
			err = Tx{q}.SaveDailyTable(changes[len(changes)-1], time.Now())
		}
	}
	return changes, err
}
