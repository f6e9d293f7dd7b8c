package lobby

import (
	"cmp"
	"errors"
	"slices"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// Connect lets a visitor in, unless they are banned. A key that has a live seat
// is back in it at once. The caller closes the session.
func (l *Lobby) Connect(v Visitor) (*Session, error) {
	v.Address = v.Address.Unmap().WithZone("")
	s := newSession(l, v)
	if err := l.work.Run(s.connect); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Session) connect() error {
	l := s.lobby
	if err := l.locked(func() error { return s.checkSanction(store.Ban) }); err != nil {
		return err
	}
	a, token, err := s.identify()
	if err != nil {
		return err
	}
	l.update(func() {
		l.connects++
		s.number, l.sessions[s] = l.connects, struct{}{}
		if s.visitor.Via != ViaScreens {
			l.listeners[s] = struct{}{}
		}
		s.become(a, token)
		if s.visitor.Key != "" && a.ID.Guest() {
			s.tell(notice.NoAccount)
		}
	})
	if err = s.admit(!s.visitor.OneShot); err == nil && a.ID.Stored() && !s.visitor.OneShot {
		s.followOwnTournament()
	}
	return err
}

// identify finds or makes the visitor's account, or else a guest with their token.
func (s *Session) identify() (a *account.Account, token string, err error) {
	l, v := s.lobby, s.visitor
	if v.Key == "" {
		return l.accounts.NewGuest(v.User)
	}
	var address string
	if l.config.KeepAddresses != 0 && v.Address.IsValid() {
		address = v.Address.String()
	}
	switch a, err = l.accounts.SignIn(v.Key, v.User, address); {
	case errors.Is(err, account.ErrNotCreated):
		l.work.Log.Error("the store failed", "error", err)
		return l.accounts.NewGuest(v.User)
	case errors.Is(err, store.ErrNotFound):
		err = refuse.Deleted
	}
	return a, "", err
}

// admit follows become. By now a ban, a deletion or the removal of its key would
// end the session, so it checks for one that came before.
func (s *Session) admit(toOwnSeat bool) error {
	l, p := s.lobby, s.player
	var access store.Access
	if p.ID.Stored() {
		var err error
		switch access, err = l.store.Access(s.visitor.Key); {
		case errors.Is(err, store.ErrNotFound) || err == nil && access.Account != p.ID:
			return refuse.KeyRemoved
		case err != nil:
			return err
		}
		if err := l.loadLiveSeat(p.ID, ""); err != nil {
			return err
		}
	}
	return s.locked(func() error {
		if l.work.Stopped() {
			return refuse.Shutdown
		}
		if err := s.checkSanction(store.Ban); err != nil {
			return err
		}
		s.admitted, s.barred = true, access.Barred
		p.noteOnline()
		if !s.aside {
			s.tellOfKey(access.Untold)
			s.tellOpenReports()
		}
		if t := p.table(); t != nil && toOwnSeat && !s.barredFrom(t) {
			s.returnTo(t)
		}
		return nil
	})
}

// become makes the session one of an account's connections, and takes over a hold on it.
func (s *Session) become(a *account.Account, token string) {
	p := s.lobby.playerOf(a)
	if p.ID.Guest() && p.arrival.Number == 0 {
		p.arrival = conduct.Arrival{Network: s.network(), Number: s.number}
	}
	if p.token = cmp.Or(token, p.token); p != s.player {
		s.leavePlayer()
		s.player, s.admitted, s.barred, p.sessions, p.origin = p, false, 0, append(p.sessions, s), s.origin()
	}
}

// leavePlayer takes the session from its table, and from its player's connections.
func (s *Session) leavePlayer() {
	p := s.player
	if p == nil {
		return
	}
	s.passOnSeek()
	s.followTournament(nil)
	p.sessions = without(p.sessions, s)
	s.leaveTable()
	p.noteOnline()
	for _, t := range slices.Clone(s.lobby.playing[p.ID]) {
		t.proceed() // which may now be unused
	}
	p.forgetIfGone()
}

// Close ends the session. A seat in a running match waits for its player.
func (s *Session) Close() {
	s.busy.Lock()
	defer s.busy.Unlock()
	l := s.lobby
	_ = l.work.Run(func() error {
		l.update(func() {
			if !s.closed {
				s.closed = true
				s.end(refuse.Shutdown)
				delete(l.sessions, s)
				delete(l.listeners, s)
				s.leavePlayer()
			}
		})
		return nil
	})
}
