package lobby

import (
	"cmp"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
)

// A guest who has lost their token gets their seat back by the host's word.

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

// passName gives a guest the name that goes with a seat, if it is free by now. It takes the lock.
func (l *Lobby) passName(id person.ID, name string) {
	if guest, err := l.accounts.Open(id); err == nil {
		defer guest.Release()
		_ = l.rename(guest, name) // else they keep the one that they have
	}
}

func (s *Session) abort([]string) error {
	m, id, err := s.ownMatch()
	if err != nil {
		return err
	}
	return m.AbortReclaimed(id)
}
