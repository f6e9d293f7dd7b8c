package world

import (
	"errors"
	"maps"
	"net/netip"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/protocol"
)

// Session is one connection's place in the lobby.
type Session struct {
	Visitor
	Player     *Player
	Table      *Table      // where it sits or watches; nil in the lobby
	Seated     bool        // in its player's chair, and not watching
	Tournament *Tournament // that it follows
	Recapping  bool        // its screens have yet to show all that the player has missed at a daily table
	// RematchOn is set for a bot that has asked for a rematch from a table's queue. It may know nothing
	// of queues and wait for its next view, so it gets none as a spectator, and is ready when it is seated.
	RematchOn *terms.Terms

	world                 *World
	connection            *Connection
	number                int
	connectedAt           time.Time
	lockedOutThroughMatch int64 // see store.Key
	ended                 error
	marks
	releasedIn int
	unsent     []protocol.News // only during Release
}

func (s *Session) change() {
	if saveOnce(s.world, s, &s.marks) {
		s.world.show(s)
	}
}

type sessionSet map[*Session]struct{}

// inOrder is for work in which the order matters, as a map has none.
func (set sessionSet) inOrder() []*Session {
	return slices.SortedFunc(maps.Keys(set), func(a, b *Session) int { return a.number - b.number })
}

// Sessions lists all sessions, oldest first.
func (w *World) Sessions() []*Session { return w.sessions.inOrder() }

// IsAdmin reports whether the key that signed in is an admin's. The account's other keys do not count.
func (s *Session) IsAdmin() bool { return s.Key != "" && slices.Contains(s.world.admins, s.Key) }

// CheckAdmin refuses a session that may not act as an admin now. The refusal names the key, because an SSH agent may
// have offered another one before the admin's.
func (s *Session) CheckAdmin() error {
	switch {
	case s.Key == "":
		return refuse.GuestNotAdmin
	case !s.IsAdmin():
		return refuse.Explained(refuse.NotAdmin, s.Key)
	case s.Player.SilencedAt() != nil: // nearly every act and listing carries text
		return refuse.Silenced
	}
	return nil
}

// IsBot reports whether the session counts as a bot's.
func (s *Session) IsBot() bool { return s.Via == ViaAPI || s.Player.Bot }

// Origin is where the session comes from.
func (s *Session) Origin() person.Origin { return person.Origin{Key: s.Key, Address: s.Address} }

// Network is the addresses that share the session's limits.
func (s *Session) Network() netip.Prefix { return person.Network(s.Address) }

// Seat returns the chair that the session is in, or NoSeat.
func (s *Session) Seat() engine.Seat {
	if !s.Seated {
		return engine.NoSeat
	}
	return s.Table.SeatOf(s.Player.ID)
}

// OwnTable returns the table at which the session is in a chair, or a refusal.
func (s *Session) OwnTable() (*Table, error) {
	switch {
	case s.Table == nil:
		return nil, refuse.NoTable
	case !s.Seated:
		return nil, refuse.NotSeated
	}
	return s.Table, nil
}

// CheckMayWatch refuses a session that would have to leave a live chair which it may not leave. The
// player's other connections may watch.
func (s *Session) CheckMayWatch() error {
	if s.InLiveChair() {
		return s.CheckMayChangeSeat()
	}
	return nil
}

// CheckMayChangeSeat refuses a session that cannot leave its player's live seat for another table. A person is
// refused only during a match with people. A program is refused whenever its seat is in use, because it may have sent
// the command before reading that it is back in that seat.
func (s *Session) CheckMayChangeSeat() error {
	t, id := s.Player.Table(), s.Player.ID
	switch {
	case t == nil:
	case s.Via == ViaAPI && (t.Match == nil || t.Match.StillIn(id)), t.Running() && t.PlayerMustStay(id):
		return refuse.AlreadySeated.About(t.Code)
	}
	return nil
}

// InLiveChair reports whether the session is in its player's live seat.
func (s *Session) InLiveChair() bool { return s.Seated && !s.Table.Daily() }

// FindByCode looks up a code that the player has typed. If find returns store.ErrNotFound, that counts as a wrong
// guess from the session's address.
func FindByCode[T any](s *Session, word string, find func(code string) (T, error)) (found T, err error) {
	guesses, typed := &s.world.CodeGuesses, code.Canonical(word)
	if err := guesses.Check(s.Network()); err != nil && !s.Player.PlaysAt(typed) { // a classmate's typos shut nobody out of their own match
		return found, err
	}
	if found, err = find(typed); errors.Is(err, store.ErrNotFound) {
		guesses.Wrong(s.Network())
		err = refuse.UnknownCode.About(word)
	}
	return found, err
}
