package lobby

import (
	"cmp"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

var agendaCommands = []command{
	{"matches", lookUp((*Session).Matches)},
	{"inbox [clear] [CODE]", (*Session).inbox},
}

// Matches lists the player's, live and daily.
func (s *Session) Matches() (Matches, error) {
	l, id := s.lobby, s.account().ID
	// In this order, a table that starts meanwhile is seen twice and not missed.
	tables, err := l.store.Read().DailyTablesOf(id)
	if err != nil {
		return nil, l.work.Refusal(err)
	}
	running, err := l.store.RunningMatches(id)
	all := Matches{}
	for _, d := range tables {
		if d.SeatOf(id) != engine.NoSeat && !slices.Contains(running, d.Code) {
			own := waitingMatch(d.Code, &d.Table, id)
			own.Seek = d.Listed
			all = append(all, own)
		}
	}
	for _, code := range running {
		// A damaged match is passed over, and does not hide the others.
		if row, err := l.store.Match(code); l.work.Refusal(err) == nil && row.Clock.Daily() && row.Result == engine.NoResult {
			all = append(all, runningMatch(row, id, row.Waiting, l.store.Uptime.Wall(row.Deadline)))
		}
	}
	l.update(func() { all = append(all, l.liveMatches(id)...) })
	slices.SortStableFunc(all, func(a, b OwnMatch) int {
		return cmp.Or(trueFirst(a.YourTurn, b.YourTurn), trueFirst(a.Started, b.Started), trueFirst(!a.Due.IsZero(), !b.Due.IsZero()), a.Due.Compare(b.Due))
	})
	return all, l.work.Refusal(err)
}

func (l *Lobby) liveMatches(id person.ID) (all []OwnMatch) {
	if t := l.chairs[id]; t != nil && t.match == nil {
		all = append(all, waitingMatch(t.code, &t.Table, id))
	}
	for _, t := range l.playing[id] {
		clocks := t.state.Time
		if clocks.Running != engine.NoSeat {
			clocks.Deadline = clocks.At.Add(clocks.Left[clocks.Running])
		}
		all = append(all, runningMatch(t.state.Match, id, t.state.Public.Waiting, clocks.Deadline))
	}
	return all
}

func waitingMatch(code string, t *seating.Table, id person.ID) OwnMatch {
	own := OwnMatch{Code: code, Mode: t.Mode, Clock: t.Clock, Rated: t.AgreedToRate(), Seat: t.SeatOf(id)}
	own.SetUp = t.Chairs[own.Seat].Formation != engine.Formation{}
	for seat := range t.Mode.Seats().All() {
		c := &t.Chairs[seat]
		if own.Players = append(own.Players, chairPlayer(c)); c.KeptFor != 0 {
			own.Invited = append(own.Invited, c.Name)
		}
	}
	return own
}

func runningMatch(row *store.Match, id person.ID, waiting engine.Seats, due time.Time) OwnMatch {
	seat := row.SeatOf(id)
	return OwnMatch{
		Code: row.Code, Mode: row.Mode, Clock: row.Clock, Rated: row.Rated, Seat: seat, Players: seatPlayers(row),
		Started: true, Waiting: waiting, YourTurn: waiting.Has(seat), Due: due,
	}
}
