package lobby

import (
	"slices"
	"sync"

	"golang.org/x/time/rate"

	"tsuefa/engine"
)

// Session is one connection's place in the lobby. It is safe for concurrent use.
type Session struct {
	lobby   *Lobby
	visitor Visitor
	wake    chan struct{}
	done    chan struct{}
	busy    sync.Mutex // one command at a time; taken before the lobby's lock

	player   *player
	admin    bool
	aside    bool // has yet to do the errand that it came for
	table    *table
	seated   bool // in its player's chair, and not watching
	commands *rate.Limiter
	news     []News
	sleeping bool // waits in the lobby's sleepers
	err      error
	closed   bool
}

type sessionSet map[*Session]struct{}

func newSession(l *Lobby, v Visitor) *Session {
	s := &Session{lobby: l, visitor: v, aside: v.Aside, wake: make(chan struct{}, 1), done: make(chan struct{})}
	if perSecond := l.config.CommandsPerSecond; perSecond > 0 {
		s.commands = rate.NewLimiter(rate.Limit(perSecond), 2*perSecond)
	}
	return s
}

// Done is closed when the lobby has ended the session.
func (s *Session) Done() <-chan struct{} { return s.done }

// Err is the refusal that says why Done was closed, and nil before that.
func (s *Session) Err() error {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	return s.err
}

func (s *Session) end(why error) {
	if s.err == nil {
		s.err = why
		close(s.done)
	}
}

// Status says where the session stands.
func (s *Session) Status() Status {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	p := s.player
	status := Status{
		Name: p.name, Guest: p.guest(), Admin: s.admin, Newcomer: p.guest() || !p.hasPlayed(),
		Settings: p.settings, Formations: p.formations, Silenced: p.silencedBy() != nil,
		PairCode: p.pairCode, Invitations: p.standingInvitations(), Seek: s.lobby.seekStatus(p),
	}
	if s.table != nil {
		status.Table = s.table.snapshot(s.seat())
	}
	if s.seated {
		status.Token = p.token
	} else if p.table != nil {
		status.Elsewhere = p.table.code
	}
	if p.partner != nil {
		status.Partner = p.partner.name
	}
	return status
}

// follows reports whether others may lead the session to a table.
func (s *Session) follows() bool { return !s.aside && s.err == nil }

// seat returns the chair that the session is in, or NoSeat.
func (s *Session) seat() engine.Seat {
	if !s.seated {
		return engine.NoSeat
	}
	return s.table.seatOf(s.player)
}

func (s *Session) seatReply() Reply {
	if s.table == nil {
		return Reply{}
	}
	return Reply{Code: s.table.code, Seat: s.seat().String(), Token: s.player.token}
}

// atTable runs f in the hub of the session's table.
func (s *Session) atTable(f func(*table) error) error {
	t := s.table
	if t == nil {
		return errNoTable
	}
	return t.change(func() error {
		if s.table != t {
			return errNoTable
		}
		return f(t)
	})
}

// inSeat is atTable for those who have a chair.
func (s *Session) inSeat(f func(*table, engine.Seat) error) error {
	return s.atTable(func(t *table) error {
		if !s.seated {
			return errNotSeated
		}
		return f(t, s.seat())
	})
}

// asHost is atTable for the table's host.
func (s *Session) asHost(f func(*table) error) error {
	return s.inSeat(func(t *table, _ engine.Seat) error {
		if t.host != s.player {
			return errNotHost
		}
		return f(t)
	})
}

func (p *player) seatedSessions() []*Session {
	return slices.DeleteFunc(slices.Clone(p.sessions), func(s *Session) bool { return !s.seated })
}
