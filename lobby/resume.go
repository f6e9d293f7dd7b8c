package lobby

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

// The ways by which a guest gets back to their seat: their token, or the host's word.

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

// returners are the watching guests who could be handed an absent guest's seat, by name.
func (t *table) returners() (sessions []*Session) {
	if !t.running() || t.Where((*seating.Chair).AbsentGuest)&t.state.Public.Alive == 0 {
		return nil
	}
	for s := range t.watchers {
		if p := s.player; p.ID.Guest() && p.table() == nil && t.playedSeat(p.ID) == engine.NoSeat {
			sessions = append(sessions, s)
		}
	}
	slices.SortFunc(sessions, func(a, b *Session) int { return cmp.Compare(a.player.name(), b.player.name()) })
	return sessions
}

// mayHandBack is for the host, and for any player while the table has none present.
// In a tournament it would give a side that is losing a way to call the match off.
func (t *table) mayHandBack(id person.ID) bool {
	return t.tournament() == "" && (t.Host == id || t.running() && !t.Present().Has(t.SeatOf(t.Host)))
}

// handBack gives an absent guest's seat to the watcher whom the host knows to be them, and its name with it.
func (s *Session) handBack(args []string) error {
	l := s.lobby
	var t *table
	var m *match.Match
	var seat engine.Seat
	var guest *player
	var name string
	return l.withClaim(func() (_ []person.ID, err error) {
		if t, seat, guest, err = s.planHandBack(args[0], args[1]); err != nil {
			return nil, err
		}
		m, name, guest.ownName = t.match, t.Chairs[seat].Name, guest.name()
		return []person.ID{guest.ID}, guest.checkFree()
	}, func() error {
		if err := m.HandBack(seat, guest.name(), guest.TokenHash); err != nil {
			return err
		}
		l.update(func() {
			for _, own := range slices.Clone(guest.sessions) {
				if own.table == t && guest.table() == t {
					own.returnTo(t)
				}
			}
			t.proceed()
		})
		l.passName(guest.ID, name)
		return nil
	})
}

func (s *Session) planHandBack(seatWord, name string) (t *table, seat engine.Seat, guest *player, err error) {
	switch t = s.table; {
	case t == nil:
		return nil, 0, nil, refuse.NoTable
	case !s.seated:
		return nil, 0, nil, refuse.NotSeated
	case t.tournament() != "":
		return nil, 0, nil, refuse.InTournament
	case !t.mayHandBack(s.player.ID):
		return nil, 0, nil, refuse.NotHost
	}
	if seat, err = t.ParseSeat(seatWord); err != nil {
		return nil, 0, nil, err
	}
	guest = s.lobby.players[s.lobby.accounts.InMemory(name)]
	switch {
	case !t.running() || !t.Chairs[seat].AbsentGuest() || !t.state.Public.Alive.Has(seat):
		err = refuse.NotAbsent
	case !slices.ContainsFunc(t.returners(), func(r *Session) bool { return r.player == guest }):
		err = refuse.NotReturner.About(name)
	}
	return t, seat, guest, err
}
