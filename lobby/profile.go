package lobby

import (
	"cmp"
	"errors"
	"math"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

const (
	maxHistory  = 50
	trendLength = 40
)

// Profile finds an account by its name.
func (s *Session) Profile(name string) (Profile, error) {
	l := s.lobby
	a, err := l.accounts.FindStored(name)
	if err != nil {
		return Profile{}, l.work.Refusal(err)
	}
	profile := Profile{Name: a.Name, Since: a.Created}
	if profile.Bot, err = l.store.IsBot(a.ID); err != nil {
		return Profile{}, l.work.Refusal(err)
	}
	for mode, stored := range a.Standings {
		trend, err := l.store.Trend(a.ID, engine.Mode(mode), trendLength)
		if err != nil {
			return Profile{}, l.work.Refusal(err)
		}
		profile.Modes[mode] = Standing{
			Rating: ratingOf(stored), Rated: stored.Rated, Wins: stored.Wins, Draws: stored.Draws, Losses: stored.Losses, Trend: trend,
		}
	}
	won, err := l.store.TournamentsWon(a.ID, maxWinsShown)
	profile.TournamentsWon = l.shownTournaments(won)
	return profile, l.work.Refusal(err)
}

// History lists up to 50 of an account's won and drawn matches, newest first.
// For the first page before is 0, and after that the last match's Cursor.
func (s *Session) History(name string, before int64, limit int) ([]Played, error) {
	return s.history(name, cmp.Or(before, math.MaxInt64), min(limit, maxHistory))
}

func (s *Session) history(name string, before int64, limit int) (page []Played, err error) {
	l := s.lobby
	a, err := l.accounts.FindStored(name)
	if err != nil {
		return nil, l.work.Refusal(err)
	}
	rows, err := l.archive.History(a.ID, before, limit, s.mayList)
	for _, row := range rows {
		page = append(page, played(row, a.ID))
	}
	return page, l.work.Refusal(err)
}

// mayList hides a match from strangers while its code still leads to a private table or tournament.
func (s *Session) mayList(row *store.Match) bool {
	l := s.lobby
	_, err := l.store.RunningAt(row.Code)
	private := err == nil && !row.Listed
	l.mu.Lock()
	defer l.mu.Unlock()
	if t := l.codes[row.Code]; t != nil {
		private = !t.Listed && !t.daily() && (t.People() != 0 || t.Host != 0)
	}
	if v := l.venues[row.Tournament]; v != nil && !row.Listed && v.Tournament().State.Open() {
		private = !v.Page().HasEntrant(s.player.ID)
	}
	return !private || row.SeatOf(s.player.ID) != engine.NoSeat
}

func played(row *store.Match, id person.ID) Played {
	p := Played{
		Cursor: row.ID, Code: row.Code, Mode: row.Mode, Clock: row.Clock, Ended: row.Ended, Rated: row.Counts(),
		Seat: row.SeatOf(id), Result: row.Result, Players: seatPlayers(row), Void: row.Void,
	}
	for _, seat := range row.Seats {
		if seat.Won {
			p.Winners = p.Winners.With(seat.Seat)
		}
	}
	return p
}

// Record returns the record of a match that was won or drawn.
func (s *Session) Record(code string) (r record.Record, err error) {
	err = s.lobby.work.Run(func() (err error) {
		_, r, err = s.finishedMatch(code)
		return err
	})
	return r, err
}

func (s *Session) finishedMatch(code string) (row *store.Match, r record.Record, err error) {
	l := s.lobby
	err = s.guess(code, func(code string) (err error) {
		if row, err = l.storedMatch(code); err == nil {
			r, err = l.archive.Record(row)
		}
		return err
	})
	return row, r, err
}

// storedMatch tells a table that has not started from a code that nothing has.
func (l *Lobby) storedMatch(code string) (*store.Match, error) {
	row, err := l.store.Match(code)
	if errors.Is(err, store.ErrNotFound) {
		err = l.withTable(code, func(*table) error { return refuse.NotStarted })
	}
	return row, err
}
