package lobby

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/store"
)

const (
	maxLeaders  = 50
	maxHistory  = 50
	trendLength = 40
)

// Leader is a row of a leaderboard.
type Leader struct {
	Name            string
	Points, Matches int
}

// Profile is what anybody may know of an account.
type Profile struct {
	Name  string
	Since time.Time
	Modes [4]Standing // by engine.Mode
}

// Standing is how an account has done in one mode, rated or not.
type Standing struct {
	Rating
	Wins, Draws, Losses int
	Trend               []int // points after each of the latest rated matches, oldest first
}

// Played is a match in an account's history.
type Played struct {
	Cursor  int64 // asks History for the page after this match
	Code    string
	Mode    engine.Mode
	Ended   time.Time
	Rated   bool
	Seat    engine.Seat // the account's
	Result  engine.Result
	Winners engine.Seats
	Players []Player // by seat
}

// Leaders lists the best ratings of a mode, without the provisional ones.
func (s *Session) Leaders(mode engine.Mode) ([]Leader, error) {
	stored, err := s.lobby.store.Leaders(mode, maxLeaders)
	leaders := make([]Leader, len(stored))
	for i, leader := range stored {
		leaders[i] = Leader{Name: leader.Name, Points: leader.Points(), Matches: leader.Rated}
	}
	return leaders, s.lobby.storeError(err)
}

// accountNamed reads the store, and is called without the lock.
func (l *Lobby) accountNamed(name string) (a store.Account, err error) {
	id, err := l.store.AccountByName(name)
	if err == nil {
		a, err = l.store.Account(id)
	}
	if errors.Is(err, store.ErrNotFound) {
		return a, errUnknownName.About(name)
	}
	return a, l.storeError(err)
}

// Profile finds an account by its name.
func (s *Session) Profile(name string) (Profile, error) {
	l := s.lobby
	a, err := l.accountNamed(name)
	if err != nil {
		return Profile{}, err
	}
	profile := Profile{Name: a.Name, Since: a.Created}
	for mode, stored := range a.Standings {
		trend, err := l.store.Trend(a.ID, engine.Mode(mode), trendLength)
		if err != nil {
			return Profile{}, l.storeError(err)
		}
		profile.Modes[mode] = Standing{Rating: ratingOf(stored), Wins: stored.Wins, Draws: stored.Draws, Losses: stored.Losses, Trend: trend}
	}
	return profile, nil
}

// History lists up to 50 of an account's won and drawn matches, newest first.
// For the first page before is 0, and after that the last match's Cursor.
func (s *Session) History(name string, before int64, limit int) ([]Played, error) {
	l := s.lobby
	a, err := l.accountNamed(name)
	if err != nil {
		return nil, err
	}
	var page []Played
	before, limit = cmp.Or(before, math.MaxInt64), min(limit, maxHistory)
	for len(page) < limit {
		refs, err := l.store.History(a.ID, before, limit-len(page))
		if err != nil || len(refs) == 0 {
			return page, l.storeError(err)
		}
		for _, ref := range refs {
			before = ref.ID
			// A damaged match is passed over, and does not hide the others.
			if stored, err := l.store.Match(ref.Code); l.storeError(err) == nil && s.mayList(stored) {
				page = append(page, played(stored, a.ID))
			}
		}
	}
	return page, nil
}

// mayList hides a match from strangers while its code still leads to a private table.
func (s *Session) mayList(stored *store.Match) bool {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	t, own := s.lobby.codes[stored.Code], s.player.account()
	return t == nil || t.listed || t.people() == 0 ||
		own != 0 && slices.ContainsFunc(stored.Seats, func(seat store.Seat) bool { return seat.Account == own })
}

func played(stored *store.Match, account int64) Played {
	p := Played{Cursor: stored.ID, Code: stored.Code, Mode: stored.Mode, Ended: stored.Ended, Rated: stored.Rated, Result: stored.Result}
	for _, seat := range stored.Seats {
		p.Players = append(p.Players, storedPlayer(seat))
		if seat.Account == account {
			p.Seat = seat.Seat
		}
		if seat.Won {
			p.Winners = p.Winners.With(seat.Seat)
		}
	}
	return p
}

// Record returns the record of a match that was won or drawn.
func (s *Session) Record(code string) (r record.Record, err error) {
	l := s.lobby
	var stored *store.Match
	err = l.locked(func() (err error) {
		if err = s.mayGuess(codeGuess); err == nil {
			stored, err = s.storedMatch(code)
		}
		return err
	})
	switch {
	case err != nil:
		return r, err
	case stored.Result == engine.NoResult:
		return r, errNotOver
	case stored.Result == engine.Aborted:
		return r, errAborted
	}
	actions, err := l.store.Actions(stored.ID)
	if err != nil {
		return r, l.storeError(err)
	}
	r = record.Record{Mode: stored.Mode, Date: stored.Started.UTC().Truncate(time.Second), Clock: stored.Clock}
	for _, seat := range stored.Seats {
		r.Players[seat.Seat] = storedPlayer(seat).label()
	}
	for _, a := range actions {
		r.Plays = append(r.Plays, a.Play)
	}
	return r, nil
}
