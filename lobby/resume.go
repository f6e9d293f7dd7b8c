package lobby

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
)

// resume brings a guest back to their seat, whoever the session was before.
func (s *Session) resume(args []string) (reply Reply, err error) {
	l, from := s.lobby, s.network()
	if err := l.secretGuesses.Check(from); err != nil {
		return reply, err
	}
	token := code.Canonical(args[0])
	if reply, err = s.resumeWith(token); errors.Is(err, refuse.BadToken) {
		l.secretGuesses.Wrong(from)
	}
	// By now the match knows that they are back, but it may just have handed the seat to another.
	var overtaken bool
	if l.update(func() { overtaken = err == nil && reply.Seat != "" && !s.seated }); overtaken {
		return s.resumeWith(token)
	}
	return reply, err
}

func (s *Session) resumeWith(token string) (reply Reply, err error) {
	l, hash := s.lobby, code.Hash(token)
	id := person.OfGuest(hash)
	mayLeave := func() error {
		if id == s.player.ID {
			return nil
		}
		return s.checkMayWatch()
	}
	if err := s.locked(mayLeave); err != nil {
		return reply, err
	}
	name, err := l.findGuestSeat(hash)
	if errors.Is(err, refuse.BadToken) {
		return s.resumeEntry(token, mayLeave)
	} else if err != nil {
		return reply, err
	}
	guest, err := l.accounts.Guest(hash, name)
	if err != nil {
		return reply, err
	}
	err = l.locked(func() error {
		t := l.chairs[id]
		if err := cmp.Or(s.err, mayLeave()); err != nil || t == nil {
			guest.Release()
			return cmp.Or[error](err, refuse.BadToken)
		}
		if s.becomeGuest(guest, token); l.chairs[id] != t {
			return refuse.BadToken
		}
		s.returnTo(t)
		reply = s.seatReply()
		return nil
	})
	if err == nil && s.player.name() != name { // somebody took it while they were away
		l.showName(id, s.player.name())
	}
	if err == nil {
		s.followOwnTournament()
	}
	return reply, err
}

// becomeGuest gives up the live chair of whoever the session was before.
func (s *Session) becomeGuest(guest *account.Account, token string) {
	if guest.ID != s.player.ID && s.seated && !s.table.daily() {
		s.lobby.vacate(s.player.ID)
	}
	s.become(guest, token)
	s.admitted = true
}

// findGuestSeat has the chair of a token's guest in memory, and returns the name on it.
// If that seat was handed to another, it takes it back.
func (l *Lobby) findGuestSeat(hash string) (name string, err error) {
	id := person.OfGuest(hash)
	codes, err := l.store.GuestMatches(hash)
	if err != nil {
		return "", err
	}
	find := func() {
		if t := l.chairs[id]; t != nil && t.Chairs[t.SeatOf(id)].TokenHash == hash {
			name = t.Chairs[t.SeatOf(id)].Name
		}
	}
	for _, code := range codes {
		if err := l.reclaim(code, hash); err != nil {
			return "", err
		}
	}
	if l.update(find); name == "" {
		return "", refuse.BadToken
	}
	return name, nil
}

// reclaim loads a match's table, and gives the token's guest their seat back if it was handed to another.
func (l *Lobby) reclaim(code, hash string) error {
	id := person.OfGuest(hash)
	var m *match.Match
	var holder person.ID
	var ownName string
	err := l.withTable(code, func(t *table) error {
		t.unusedSince = time.Time{}
		if !t.running() {
			return nil
		}
		if i := slices.IndexFunc(t.state.Seats, func(s store.Seat) bool { return s.HadGuest(hash) }); i >= 0 {
			if m, holder = t.match, t.state.Seats[i].Player; l.players[holder] != nil {
				ownName = l.players[holder].ownName
			}
		}
		return nil
	})
	if m == nil {
		return err
	}
	return l.withClaim(func() ([]person.ID, error) {
		if other := l.chairs[id]; other != nil && other.binds(id) || l.claimed[id] {
			return nil, refuse.MatchRunning
		}
		return []person.ID{id}, nil
	}, func() error {
		err := m.Reclaim(hash)
		if err == nil && ownName != "" {
			l.passName(holder, ownName)
		}
		return err
	})
}

// resumeEntry brings back a guest who has entered a tournament, and has no seat just now.
func (s *Session) resumeEntry(token string, mayLeave func() error) (reply Reply, err error) {
	l, hash := s.lobby, code.Hash(token)
	id := person.OfGuest(hash)
	entered, err := l.store.OpenEntries(id, hash)
	if len(entered) == 0 {
		return reply, cmp.Or[error](err, refuse.BadToken)
	}
	var name string
	err = l.withTournament(entered[0], func(v *venue) error {
		e, _ := v.Tournament().EntrantOf(id)
		i := slices.IndexFunc(e.Players, func(p tournament.Player) bool { return p.Token == hash })
		if i < 0 {
			return refuse.BadToken
		}
		name = e.Players[i].Name
		guest, err := l.accounts.Guest(hash, name)
		if err != nil {
			return err
		}
		return l.locked(func() error {
			if err := cmp.Or(s.err, mayLeave()); err != nil {
				guest.Release()
				return err
			}
			s.becomeGuest(guest, token)
			s.followTournament(v)
			if reply = (Reply{Code: v.Code, Token: token}); s.player.table() != nil { // it has just been seated
				s.returnTo(s.player.table())
			}
			return nil
		})
	})
	if err == nil && s.player.name() != name { // somebody took it while they were away
		l.directors.Rename(id, s.player.name())
	}
	return reply, err
}
