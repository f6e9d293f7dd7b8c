package lobby

import (
	"errors"
	"slices"
	"time"

	"tsuefa/lobby/internal/store"
)

// Connect lets a visitor in, unless they are banned. A key that has a seat is
// back in it at once. The caller closes the session.
func (l *Lobby) Connect(v Visitor) (*Session, error) {
	v.Address = v.Address.Unmap().WithZone("")
	s := newSession(l, v)
	if err := l.locked(s.enter); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Session) enter() error {
	l, v := s.lobby, s.visitor
	s.admin = v.Key != "" && slices.Contains(l.config.Admins, v.Key)
	if err := s.checkBan(); err != nil {
		return err
	}
	p, err := s.identify()
	if err != nil {
		return err
	}
	s.become(p)
	if l.ctx.Err() != nil {
		return errShutdown
	}
	if err := s.checkBan(); err != nil { // now that the account is known
		return err
	}
	l.sessions[s] = struct{}{}
	if v.Via != ViaScreens {
		l.listeners[s] = struct{}{}
	}
	if t := p.table; t != nil && !v.Aside {
		_ = s.takeOwnSeat(t) // a seat that has just gone leaves them in the lobby
	}
	return nil
}

// identify finds or makes the visitor's player. It lets go of the lock.
func (s *Session) identify() (*player, error) {
	l, v := s.lobby, s.visitor
	if v.Key == "" {
		return l.newGuest(v.User)
	}
	var id int64
	err := l.onDisk(func() (err error) { id, err = l.store.AccountByKey(v.Key); return err })
	switch {
	case errors.Is(err, store.ErrNotFound):
		return s.register()
	case err != nil:
		return nil, err
	}
	p, err := l.loadPlayer(id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, errDeleted
	}
	if address := s.keptAddress(); address != "" {
		l.store.NoteAddress(id, address, time.Now())
	}
	return p, err
}

// register makes an account for a new key. It lets go of the lock.
func (s *Session) register() (p *player, err error) {
	l, v := s.lobby, s.visitor
	err = l.withFirstName(v.User, func(name string) error {
		var a store.Account
		err := l.onDisk(func() (err error) {
			a, err = l.store.CreateAccount(v.Key, name, s.keptAddress(), time.Now())
			return err
		})
		if err == nil {
			p = l.addAccount(a)
		}
		return err
	})
	if errors.Is(err, errStorage) {
		s.tell(noticeNoAccount)
		return l.newGuest(v.User)
	}
	return p, err
}

// keptAddress is what may be stored of where the visitor is.
func (s *Session) keptAddress() string {
	if s.lobby.config.KeepAddresses == 0 || !s.visitor.Address.IsValid() {
		return ""
	}
	return s.visitor.Address.String()
}

func (l *Lobby) newGuest(user string) (p *player, err error) {
	err = l.withFirstName(user, func(name string) error {
		if err := l.checkNoAccountNamed(name); err != nil {
			return err
		}
		token := newSecret()
		p = l.addGuest(name, hashSecret(token))
		p.token = token
		return nil
	})
	return p, err
}

// become makes the session one of p's connections.
func (s *Session) become(p *player) {
	l := s.lobby
	s.disown()
	s.player = p
	if p.sessions = append(p.sessions, s); len(p.sessions) == 1 {
		l.online = append(l.online, p)
	}
	l.roomChanged()
}

// disown takes the session from its player's connections.
func (s *Session) disown() {
	l, p := s.lobby, s.player
	if p == nil {
		return
	}
	s.passOnSeek()
	if p.sessions = without(p.sessions, s); len(p.sessions) == 0 {
		l.online = without(l.online, p)
	}
	l.forgetIfGone(p)
	l.roomChanged()
}

// resume brings a guest back to their seat, whoever the session was before.
func (s *Session) resume(args []string) (Reply, error) {
	if err := s.mayGuess(secretGuess); err != nil {
		return Reply{}, err
	}
	p := s.lobby.tokens[hashSecret(args[0])]
	if p == nil || p.table == nil {
		s.guessedWrong(secretGuess)
		return Reply{}, errBadToken
	}
	if p != s.player {
		if err := s.leaveAsThisSession(); err != nil {
			return Reply{}, err
		}
		if p.table == nil {
			return Reply{}, errBadToken
		}
		p.token = canonical(args[0])
		s.become(p)
	}
	if err := s.takeOwnSeat(p.table); err != nil {
		return Reply{}, err
	}
	return s.seatReply(), nil
}

// Close ends the session. A seat in a running match waits for its player.
func (s *Session) Close() {
	s.busy.Lock()
	defer s.busy.Unlock()
	l := s.lobby
	_ = l.locked(func() error {
		if s.closed {
			return nil
		}
		s.closed = true
		s.end(errShutdown)
		delete(l.sessions, s)
		delete(l.listeners, s)
		s.disown()
		s.getUp()
		return nil
	})
}
