package simulation

import (
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"path/filepath"
	"slices"
	"strconv"

	"tsuefa/engine"
	"tsuefa/engine/record"
)

const databaseFile = "tsuefa.db"

// stored is what the database holds. It is read with a connection of its own,
// and its matches are played through the engine, so it owes nothing to the lobby.
type stored struct {
	db       *sql.DB
	prepared map[string]*sql.Stmt

	accounts map[int64]*account
	keys     map[string]*account // by fingerprint
	matches  map[string]*match   // by code
	running  []*match            // oldest first

	openTournaments []openTournament // nil until they are read again
}

type account struct {
	id                         int64
	name, settings, formations string
}

type match struct {
	id                  int64
	code, clock, result string
	rated, practice     bool
	ended               int64
	seats               [engine.MaxSeats]seat
	plays               []record.Play
	game                engine.Match
	public              engine.View
}

type seat struct {
	holder   player   // empty for a computer player and a deleted account, and for a guest once the match is over
	holders  []player // everybody who has been its holder
	name     string
	guest    bool
	computer bool
}

// player is an account's number, or the hash of a guest's token.
type player string

func accountPlayer(id int64) player { return player(strconv.FormatInt(id, 10)) }

func guestPlayer(token string) player {
	sum := sha256.Sum256([]byte(token))
	return player(hex.EncodeToString(sum[:]))
}

// seatOf returns the seat that the player holds, or NoSeat.
func (m *match) seatOf(p player) engine.Seat {
	for i := range m.seats {
		if p != "" && m.seats[i].holder == p {
			return engine.Seat(i)
		}
	}
	return engine.NoSeat
}

func (w *world) openStored() {
	db, err := sql.Open("sqlite", filepath.Join(w.disk.dir, databaseFile))
	w.noError(err)
	if w.stored.db, w.stored.prepared = db, map[string]*sql.Stmt{}; w.stored.matches == nil {
		w.stored.matches = map[string]*match{}
	}
}

// query reads each row into the columns, and then calls each.
func (w *world) query(query string, args, columns []any, each func()) {
	stmt := w.stored.prepared[query]
	if stmt == nil {
		var err error
		stmt, err = w.stored.db.Prepare(query)
		w.noError(err)
		w.stored.prepared[query] = stmt
	}
	rows, err := stmt.Query(args...)
	w.noError(err)
	defer rows.Close()
	for rows.Next() {
		w.noError(rows.Scan(columns...))
		each()
	}
	w.noError(rows.Err())
}

// texts runs a query for one column.
func (w *world) texts(query string, args ...any) (all []string) {
	var text string
	w.query(query, args, []any{&text}, func() { all = append(all, text) })
	return all
}

// number runs a query for one number.
func (w *world) number(query string, args ...any) (n int) {
	w.query(query, args, []any{&n}, func() {})
	return n
}

// readChanges brings w.stored up to date.
func (w *world) readChanges() {
	var matches []int64
	accounts := false
	changes := w.disk.takeChanges()
	for _, c := range changes {
		w.record("commit", &c)
		// Any commit may bring the uptime up to date, and a test of the disk writes and deletes an action number 0.
		if c.table != "uptime" && (c.table != "actions" || c.values[1] != int64(0)) {
			w.step.written[c.table] = append(w.step.written[c.table], c.id())
		}
		switch c.table {
		case "matches", "seats", "actions":
			matches = append(matches, c.id())
		case "accounts", "keys":
			accounts = true
		case "tournaments":
			w.stored.openTournaments = nil
		}
	}
	if accounts {
		w.readAccounts()
	}
	slices.Sort(matches)
	for _, id := range slices.Compact(matches) {
		w.readMatch(id)
	}
	w.passOnChanges(changes)
}

func (w *world) readAccounts() {
	s := &w.stored
	s.accounts, s.keys = map[int64]*account{}, map[string]*account{}
	var a account
	var key string
	w.query(`SELECT id, name, settings, formations, coalesce(fingerprint, '') FROM accounts LEFT JOIN keys ON account = id`,
		nil, []any{&a.id, &a.name, &a.settings, &a.formations, &key}, func() {
			if key == "" {
				w.failf("the account %s has no key", a.name)
			}
			if s.accounts[a.id] == nil {
				s.accounts[a.id] = new(a)
			}
			s.keys[key] = s.accounts[a.id]
		})
}

func (w *world) readMatch(id int64) {
	s := &w.stored
	var row match
	var mode string
	w.query(`SELECT code, mode, clock, rated, result, practice, ended FROM matches WHERE id = ?`,
		[]any{id}, []any{&row.code, &mode, &row.clock, &row.rated, &row.result, &row.practice, &row.ended}, func() {})
	if row.code == "" {
		w.checkExpired(id)
		return
	}
	m := s.matches[row.code]
	if m == nil {
		parsed, err := engine.ParseMode(mode)
		w.noError(err)
		m = &match{id: id, code: row.code, clock: row.clock, game: engine.NewMatch(parsed)}
		s.matches[m.code], s.running = m, append(s.running, m)
	}
	m.practice, m.ended = row.practice, row.ended
	w.readSeats(m)
	w.readPlays(m)
	if row.result == engine.Aborted.String() {
		m.game.Abort()
	}
	m.public = m.game.View(engine.NoSeat)
	if m.public.Result.String() != row.result || m.result != "" && m.result != row.result {
		w.failf("%s is stored with the result %q, had %q, and by its actions has %q", m.code, row.result, m.result, m.public.Result)
	}
	ended := m.result != row.result
	if m.result, m.rated = row.result, row.rated; ended {
		s.running = slices.DeleteFunc(s.running, func(other *match) bool { return other == m })
		w.covered.ended(m)
	}
}

func (w *world) readSeats(m *match) {
	var row seat
	var colour string
	w.query(`SELECT seat, coalesce(CAST(account AS TEXT), token), name, guest, computer != '' FROM seats WHERE match = ?`,
		[]any{m.id}, []any{&colour, &row.holder, &row.name, &row.guest, &row.computer}, func() {
			i, err := engine.ParseSeat(colour)
			w.noError(err)
			if row.holders = m.seats[i].holders; row.holder != "" && !slices.Contains(row.holders, row.holder) {
				row.holders = append(row.holders, row.holder)
			}
			m.seats[i] = row
		})
}

func (w *world) readPlays(m *match) {
	var seq int
	var colour, text string
	w.query(`SELECT seq, seat, action FROM actions WHERE match = ? AND seq > ? ORDER BY seq`,
		[]any{m.id, len(m.plays)}, []any{&seq, &colour, &text}, func() {
			by, err := engine.ParseSeat(colour)
			w.noError(err)
			action, err := engine.ParseAction(text)
			w.noError(err)
			if err := m.game.Apply(by, action); err != nil || seq != len(m.plays)+1 {
				w.failf("%s has %d actions, and then stores %q of %s as number %d: %v", m.code, len(m.plays), text, by, seq, err)
			}
			m.plays = append(m.plays, record.Play{Seat: by, Action: action})
			w.logf("%s stores %d: %s %s", m.code, seq, colour, text)
		})
}
