package lobby

import (
	"net/netip"
	"slices"

	"golang.org/x/time/rate"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/lock"
	"tsuefa/lobby/internal/mailbox"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/study"
	"tsuefa/lobby/internal/terms"
)

// Session is one connection's place in the lobby. It is safe for concurrent use.
type Session struct {
	lobby    *Lobby
	visitor  Visitor
	bell     mailbox.Bell
	done     chan struct{}
	busy     lock.Mutex // one command at a time
	commands *rate.Limiter
	solver   study.Solver
	copies   study.Copies

	player     *player // changed only by the session's own commands, which so may read it without the lobby's lock
	number     int     // in the order of connecting
	barred     int64   // its key opens no seat of a running match up to this ID
	admitted   bool    // its player's live matches have been loaded
	aside      bool    // has yet to do the errand that it came for
	table      *table
	tournament *venue       // that it follows
	seated     bool         // in its player's chair, and not watching
	recapping  bool         // has yet to show its player all that they have missed there
	rematchOn  *terms.Terms // see awaitRematch
	mailbox    mailbox.Box[News]
	obstacle   *Obstacle // changed like player
	err        error
	closed     bool
}

type sessionSet map[*Session]struct{}

func newSession(l *Lobby, v Visitor) *Session {
	s := &Session{lobby: l, visitor: v, aside: v.OneShot, bell: mailbox.NewBell(), done: make(chan struct{})}
	s.solver.Store, s.solver.Pool = l.store, l.pool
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
		s.wakeNow() // for a front end that relies on OnWake
	}
}

// ended needs no lock.
func (s *Session) ended() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

// isAdmin goes by the key that signed, not by the account that it opens.
func (s *Session) isAdmin() bool {
	return s.visitor.Key != "" && slices.Contains(s.lobby.admins, s.visitor.Key)
}

func (s *Session) acceptsInvitations() bool { return s.admitted && !s.aside && s.err == nil }

// account is for callers that hold no lock, and are not one of the session's commands.
func (s *Session) account() *account.Account {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	return s.player.Account
}

func (s *Session) origin() person.Origin {
	return person.Origin{Key: s.visitor.Key, Address: s.visitor.Address}
}

func (s *Session) network() netip.Prefix { return person.Network(s.visitor.Address) }

// seat returns the chair that the session is in, or NoSeat.
func (s *Session) seat() engine.Seat {
	if !s.seated {
		return engine.NoSeat
	}
	return s.table.SeatOf(s.player.ID)
}

func (s *Session) seatReply() Reply {
	return Reply{Code: s.table.code, Seat: s.seat().String(), Token: s.player.token}
}

// locked is the lobby's, for a command of a session that may have been ended meanwhile.
func (s *Session) locked(f func() error) error {
	return s.lobby.locked(func() error {
		if s.err != nil {
			return s.err
		}
		return f()
	})
}

// inSeat runs f under the lock, at the table where the session has a chair.
func (s *Session) inSeat(f func(*table, engine.Seat) error) error {
	return s.locked(func() error {
		switch {
		case s.table == nil:
			return refuse.NoTable
		case !s.seated:
			return refuse.NotSeated
		}
		return f(s.table, s.seat())
	})
}

// inSeatOrAsHost also lets a host who only watches do f.
func (s *Session) inSeatOrAsHost(f func(*table) error) error {
	return s.locked(func() error {
		switch t := s.table; {
		case t == nil:
			return refuse.NoTable
		case !s.seated && (t.Host != s.player.ID || t.daily()):
			return refuse.NotSeated
		}
		return f(s.table)
	})
}
