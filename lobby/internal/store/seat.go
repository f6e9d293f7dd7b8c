package store

import (
	"errors"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// Seat is who played one seat of a match.
type Seat struct {
	Seat        engine.Seat
	Player      person.ID // nobody for a computer player, a deleted account, and a guest once the match is over
	Name        string
	TokenHash   string
	Computer    bot.Level
	Guest, Bot  bool
	Host        bool
	Score       int // at its table, before the match
	Points      int // the rating before the match
	Provisional bool

	StandIn   bool           // the computer plays until its player returns
	Covered   bool           // the computer will stand in if it misses a daily deadline
	Gone      bool           // went out, and left the table
	Forfeit   bool           // its account was banned or deleted
	Earlier   []EarlierGuest // oldest first
	Reclaimed bool           // by one of those

	Won    bool
	Change int  // of the rating
	Capped bool // the change was cut, as the match was short
}

// EarlierGuest had a seat before it was handed to another.
type EarlierGuest struct{ Name, TokenHash string }

// A seat whose account's row has gone counts as a deleted account's.
const seatColumns = `seat, coalesce(accounts.id, 0), coalesce(accounts.name, seats.name), token, computer, guest, seats.bot, host,
	score, points, provisional, stand_in, covered, gone, forfeit, reclaimed, won, coalesce(change, 0), capped`

func (s *Seat) columns() []any {
	return []any{parsed(&s.Seat, engine.ParseSeat), &s.Player, &s.Name, &s.TokenHash, parsed(&s.Computer, parseLevel), &s.Guest, &s.Bot, &s.Host,
		&s.Score, &s.Points, &s.Provisional, &s.StandIn, &s.Covered, &s.Gone, &s.Forfeit, &s.Reclaimed, &s.Won, &s.Change, &s.Capped}
}

// loadGuests gives a running match's guests their IDs, and lists who had their seats before.
func loadGuests(q *queries, m *Match) (err error) {
	for i := range m.Seats {
		if s := &m.Seats[i]; s.TokenHash != "" && err == nil {
			s.Player = person.OfGuest(s.TokenHash)
			s.Earlier, err = list(q, func(g *EarlierGuest) []any { return []any{&g.Name, &g.TokenHash} },
				`SELECT name, token FROM handbacks WHERE match = ? AND seat = ? ORDER BY id`, m.ID, s.Seat.String())
		}
	}
	return err
}

func insertSeat(q *queries, m *Match, s *Seat, p Private) (err error) {
	if s.Player.Stored() {
		if err = q.get(`UPDATE accounts SET bot = bot OR ? WHERE id = ? RETURNING name, bot`, s.Bot, s.Player).into(&s.Name, &s.Bot); errors.Is(err, ErrNotFound) {
			return errors.Join(refuse.Deleted, err) // not orRefusal: tournaments and daily tables go by ErrNotFound
		} else if err != nil {
			return err
		}
	}
	if s.Points, s.Provisional, err = points(q, s.Player, m.Mode); err != nil {
		return err
	}
	return q.exec(`INSERT INTO seats (match, seat, account, name, token, computer, guest, bot, host, stand_in, gone, score, points, provisional, running, offered, forfeit)
		VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, 0, 0, ?, ?, ?, 1, ?, ?)`,
		m.ID, s.Seat.String(), max(s.Player, 0), s.Name, s.TokenHash, levelText(s.Computer), s.Guest, s.Bot, s.Host,
		s.Score, s.Points, s.Provisional, formationText(p.Offered), s.Forfeit)
}

func updateSeat(q *queries, match int64, s Seat) error {
	seat := s.Seat.String()
	all := []sqlStatement{statement(`UPDATE seats SET bot = ?, stand_in = ?, covered = ?, gone = ?, reclaimed = ? WHERE match = ? AND seat = ?`,
		s.Bot, s.StandIn, s.Covered, s.Gone, s.Reclaimed, match, seat)}
	if s.Bot && s.Player.Stored() {
		all = append(all, statement(`UPDATE accounts SET bot = 1 WHERE id = ?`, s.Player))
	}
	if s.Guest {
		all = append(all, statement(`UPDATE seats SET name = ?, token = ? WHERE match = ? AND seat = ?`, s.Name, s.TokenHash, match, seat),
			statement(`DELETE FROM handbacks WHERE match = ? AND seat = ?`, match, seat))
	}
	for _, g := range s.Earlier {
		all = append(all, statement(`INSERT INTO handbacks (match, seat, name, token) VALUES (?, ?, ?, ?)`, match, seat, g.Name, g.TokenHash))
	}
	return q.execAll(all...)
}

// Private is what a seat keeps to itself beside the match.
type Private struct {
	Offered engine.Formation // is played if time runs out
	Notes   []Note
	Seen    int // how many events the player had been shown when they last left
}

// Note is a player's guess at a figure.
type Note struct {
	Figure engine.FigureID `json:"figure"`
	Item   engine.Item     `json:"item"`   // its number: rock is 1, and the captain 5
	Events int             `json:"events"` // how many there had been when it was made
}

// Privates loads those of a match, by seat.
func (s *Store) Privates(match int64) (all [engine.MaxSeats]Private, err error) {
	type row struct {
		seat engine.Seat
		Private
	}
	rows, err := list(s.readers, func(r *row) []any {
		return []any{parsed(&r.seat, engine.ParseSeat), parsed(&r.Offered, parseFormation), asJSON(&r.Notes), &r.Seen}
	}, `SELECT seat, offered, notes, seen FROM seats WHERE match = ?`, match)
	for _, r := range rows {
		r.Notes = slices.DeleteFunc(r.Notes, func(n Note) bool { return n.Figure >= engine.NoFigure || n.Item > engine.Captain })
		all[r.seat] = r.Private
	}
	return all, err
}

// SavePrivate replaces a seat's.
func (s *Store) SavePrivate(match int64, seat engine.Seat, p Private) error {
	return s.exec(`UPDATE seats SET offered = ?, notes = ?, seen = ? WHERE match = ? AND seat = ?`,
		formationText(p.Offered), asJSON(&p.Notes), p.Seen, match, seat.String())
}

// HadGuest reports whether the seat was a token's before it was handed to another.
func (s *Seat) HadGuest(tokenHash string) bool {
	return slices.ContainsFunc(s.Earlier, func(g EarlierGuest) bool { return g.TokenHash == tokenHash })
}
