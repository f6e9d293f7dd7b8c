package store

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/person"
)

// Seat is who played one seat of a match.
type Seat struct {
	Seat        engine.Seat
	Player      person.ID // 0 for a computer player, a deleted account, and a guest once the match is over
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
	Gone      bool           // only from format 2, which stored no live tables: its player went out and left
	Forfeit   bool           // only from format 2: its account was banned, and the seat is to be resigned
	Earlier   []EarlierGuest // oldest first
	Reclaimed bool           // an earlier guest has been handed it back

	Won    bool
	Change int  // of the rating
	Capped bool // the change was cut, as the match was short
}

// EarlierGuest is a guest who had a seat before it was handed to another guest.
type EarlierGuest struct{ Name, TokenHash string }

// seatColumns reads the player from accounts, so that it is 0 if the account's row is missing.
const seatColumns = `seat, coalesce(accounts.id, 0), coalesce(accounts.name, seats.name), token, computer, guest, seats.bot, host,
	score, points, provisional, stand_in, covered, gone, forfeit, reclaimed, won, coalesce(change, 0), capped`

func (s *Seat) columns() []any {
	return []any{parsed(&s.Seat, engine.ParseSeat), &s.Player, &s.Name, &s.TokenHash, parsed(&s.Computer, parseLevel), &s.Guest, &s.Bot, &s.Host,
		&s.Score, &s.Points, &s.Provisional, &s.StandIn, &s.Covered, &s.Gone, &s.Forfeit, &s.Reclaimed, &s.Won, &s.Change, &s.Capped}
}

// loadGuests gives a running match's guests their IDs, and lists who had their seats before.
func (s *Store) loadGuests(m *Match) {
	for i := range m.Seats {
		if seat := &m.Seats[i]; seat.TokenHash != "" {
			seat.Player = person.OfGuest(seat.TokenHash)
			seat.Earlier = list(s, func(g *EarlierGuest) []any { return []any{&g.Name, &g.TokenHash} },
				`SELECT name, token FROM handbacks WHERE match = ? AND seat = ? ORDER BY id`, m.ID, seat.Seat.String())
		}
	}
}

// SaveSeat stores what can change of a seat while its match runs.
func (s *Store) SaveSeat(match int64, seat Seat) {
	colour := seat.Seat.String()
	s.exec(`UPDATE seats SET bot = ?, stand_in = ?, covered = ?, reclaimed = ? WHERE match = ? AND seat = ?`,
		seat.Bot, seat.StandIn, seat.Covered, seat.Reclaimed, match, colour)
	if !seat.Guest {
		return
	}
	s.exec(`UPDATE seats SET token = ?1, name = coalesce((SELECT name FROM guests WHERE token = ?1), name) WHERE match = ?2 AND seat = ?3`,
		seat.TokenHash, match, colour)
	s.exec(`DELETE FROM handbacks WHERE match = ? AND seat = ?`, match, colour)
	for _, g := range seat.Earlier {
		s.exec(`INSERT INTO handbacks (match, seat, name, token) VALUES (?, ?, ?, ?)`, match, colour, g.Name, g.TokenHash)
	}
}

// Private is what is stored of a seat for its own player only.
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

// Privates loads the Private of each seat of a match.
func (s *Store) Privates(match int64) (all [engine.MaxSeats]Private, err error) {
	type row struct {
		seat engine.Seat
		Private
	}
	rows, err := tryList(s, func(r *row) []any {
		return []any{parsed(&r.seat, engine.ParseSeat), parsed(&r.Offered, parseFormation), asJSON(&r.Notes), &r.Seen}
	}, `SELECT seat, offered, notes, seen FROM seats WHERE match = ?`, match)
	for _, r := range rows {
		r.Notes = slices.DeleteFunc(r.Notes, func(n Note) bool { return n.Figure >= engine.NoFigure || n.Item > engine.Captain })
		all[r.seat] = r.Private
	}
	return all, err
}

// SavePrivate replaces a seat's Private.
func (s *Store) SavePrivate(match int64, seat engine.Seat, p Private) {
	s.exec(`UPDATE seats SET offered = ?, notes = ?, seen = ? WHERE match = ? AND seat = ?`,
		formationText(p.Offered), asJSON(&p.Notes), p.Seen, match, seat.String())
}

// SaveSeen stores how many events a seat's player has been shown.
func (s *Store) SaveSeen(match int64, seat engine.Seat, events int) {
	s.exec(`UPDATE seats SET seen = ? WHERE match = ? AND seat = ?`, events, match, seat.String())
}

// HadGuest reports whether the guest with this token had the seat before it was handed to another.
func (s *Seat) HadGuest(tokenHash string) bool {
	return slices.ContainsFunc(s.Earlier, func(g EarlierGuest) bool { return g.TokenHash == tokenHash })
}
