package lobby

import (
	"cmp"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/ladder"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
)

func (t *table) shownChair(seat engine.Seat) Chair {
	c := &t.Chairs[seat]
	if !c.Taken() {
		return Chair{KeptFor: c.Name}
	}
	shown := Chair{Player: chairPlayer(c), Taken: true, Ready: c.Ready, Agrees: c.Agrees, Wins: c.Wins, Away: c.Away()}
	if p := t.lobby.players[c.Player]; p != nil {
		shown.Name, shown.Rating = p.name(), p.rating(t.Mode) // a stored table may have been read before either changed
	}
	if m := t.state; t.running() {
		shown.StandIn, shown.Covered = m.StandIns.Has(seat), m.Seats[seat].Covered
		if c.Away() {
			shown.WaitUntil, shown.Overdue = m.WaitUntil(seat), m.Overdue.Has(seat)
		}
	}
	return shown
}

func chairPlayer(c *seating.Chair) Player {
	switch {
	case c.Computer != 0:
		return Player{Name: words.Computer, Computer: c.Computer}
	case c.Player == 0:
		return Player{}
	}
	return Player{Name: c.Name, Guest: c.Player.Guest(), Bot: c.Bot, Rating: Rating{Points: c.Points, Provisional: c.Provisional}}
}

func seatPlayer(row *store.Match, seat store.Seat) Player {
	if seat.Computer != 0 {
		return Player{Name: words.Computer, Computer: seat.Computer}
	}
	return Player{
		Name: cmp.Or(seat.Name, account.DeletedName), Guest: seat.Guest, Bot: seat.Bot,
		Rating: Rating{Points: seat.Points, Provisional: seat.Provisional}, Change: seat.Change, Note: ratingNote(row, seat),
	}
}

func ratingNote(row *store.Match, seat store.Seat) RatingNote {
	switch {
	case row.Rated && row.Result.Reveals() && row.Course == ladder.Unplayed:
		return Unplayed
	case seat.Capped:
		return Capped
	}
	return ""
}

func seatPlayers(row *store.Match) (players []Player) {
	for _, seat := range row.Seats {
		players = append(players, seatPlayer(row, seat))
	}
	return players
}

func ratingOf(s store.Standing) Rating {
	return Rating{Points: s.Points(), Provisional: s.Provisional()}
}
