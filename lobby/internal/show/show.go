// Package show turns stored rows into the protocol's types. The loop and the look-ups
// beside it both use it, so that a player or a match looks the same everywhere.
package show

import (
	"cmp"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/ladder"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/protocol"
)

// Accounts looks a player up. For one who is gone it returns Anonymous.
type Accounts = func(person.ID) *account.Account

// Anonymous stands for an account that has been deleted.
var Anonymous = &account.Account{Named: person.Named{Name: words.Anonymous}}

// Rating returns an account's rating in a mode. Anybody else has none.
func Rating(a *account.Account, mode engine.Mode) protocol.Rating {
	if !a.ID.HasAccount() {
		return protocol.Rating{}
	}
	return protocol.Rating{Points: a.Standings[mode].Points(), Provisional: a.Standings[mode].Provisional()}
}

// ChairPlayer is who has a chair at a table.
func ChairPlayer(t *seating.Table, seat engine.Seat, accounts Accounts) protocol.Player {
	switch c := &t.Chairs[seat]; {
	case c.Computer != 0:
		return protocol.Player{Name: words.Computer, Computer: c.Computer}
	case c.Player != 0:
		a := accounts(c.Player)
		return protocol.Player{Name: a.Name, Guest: c.Player.Guest(), Bot: c.Bot || a.Bot && t.Clock.Daily(), Rating: Rating(a, t.Mode)}
	}
	return protocol.Player{}
}

// ChairPlayers returns the ChairPlayer of each seat.
func ChairPlayers(t *seating.Table, accounts Accounts) (players []protocol.Player) {
	for seat := range t.Mode.Seats().All() {
		players = append(players, ChairPlayer(t, seat, accounts))
	}
	return players
}

// SeatPlayer is who plays or played a seat of a match.
func SeatPlayer(m *store.Match, seat store.Seat) protocol.Player {
	if seat.Computer != 0 {
		return protocol.Player{Name: words.Computer, Computer: seat.Computer}
	}
	p := protocol.Player{
		Name: cmp.Or(seat.Name, words.Anonymous), Guest: seat.Guest, Bot: seat.Bot,
		Rating: protocol.Rating{Points: seat.Points, Provisional: seat.Provisional}, Change: seat.Change,
	}
	if m.Rated && m.Result.Reveals() && m.Course == ladder.Unplayed {
		p.Note = protocol.Unplayed
	} else if seat.Capped {
		p.Note = protocol.Capped
	}
	return p
}

// SeatPlayers returns the SeatPlayer of each seat.
func SeatPlayers(m *store.Match) []protocol.Player {
	return lists.Map(m.Seats, func(seat store.Seat) protocol.Player { return SeatPlayer(m, seat) })
}

// Played is a match in a player's history.
func Played(m *store.Match, id person.ID) protocol.Played {
	p := protocol.Played{
		Cursor: m.ID, Code: m.Code, Mode: m.Mode, Clock: m.Clock, Ended: m.Ended, Rated: m.Counts(),
		Seat: m.SeatOf(id), Result: m.Result, Players: SeatPlayers(m), Void: m.Void,
	}
	for _, seat := range m.Seats {
		if seat.Won {
			p.Winners = p.Winners.With(seat.Seat)
		}
	}
	return p
}

// TableOffer is the offer of a seat at a table.
func TableOffer(t *store.TableRow, from *account.Account, since time.Time) protocol.Offer {
	rated := t.Rated
	if t.Clock.Daily() {
		rated = t.AgreedToRate()
	}
	return protocol.Offer{
		Code: t.Code, From: from.Name, Rating: Rating(from, t.Mode), Mode: t.Mode, Clock: t.Clock, Rated: rated,
		Rematch: t.Follows != "", Free: t.Free().Len(), Since: since,
	}
}

// Tournament is a tournament at a glance, with its times in the server's zone.
func Tournament(t store.TournamentSummary, zone *time.Location) protocol.Tournament {
	shown := protocol.Tournament{
		Code: t.Code, Title: t.Title, Format: string(t.Format), State: string(t.State), Mode: t.Mode, Clock: t.Clock, Rated: t.Rated, Listed: t.Listed,
		Organiser: cmp.Or(t.Organiser.Name, words.Anonymous), Repeat: t.Repeat.String(), Starts: t.Starts.In(zone), Ends: t.Ends.In(zone),
		Language: t.Language, Length: t.Length, Round: t.Round, Rounds: t.Rounds, Entrants: t.Entrants, TooFew: t.TooFew, Entered: t.Entered,
	}
	for _, names := range t.Winners {
		shown.Winners = append(shown.Winners, entrantNames(names))
	}
	return shown
}

// Podium has only the ranks and the names.
func Podium(places []store.Place) []protocol.Placing {
	return lists.Map(places, func(p store.Place) protocol.Placing {
		return protocol.Placing{Rank: p.Rank, Names: entrantNames(p.Names)}
	})
}

func entrantNames(stored []string) []string {
	return lists.Map(stored, func(name string) string { return cmp.Or(name, words.Anonymous) })
}
