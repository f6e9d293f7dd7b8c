package lobby

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/words"
)

// A guest whose connection has died comes back as a stranger, under another name.
// Nothing proves who they are, so they are only shown the way.

// likelySeat returns the name on a guest's chair that may be the session's own, or "".
func (s *Session) likelySeat(t *table) string {
	if s.player.ID.Stored() || t.Stage == seating.Over {
		return ""
	}
	seat := t.Where(func(c *seating.Chair) bool {
		p := s.lobby.players[c.Player]
		neighbour := c.Away() && p != nil && p.arrival.Network == s.player.arrival.Network
		return c.Player.Guest() && c.Player != s.player.ID && (neighbour || s.cameAs(c.Name))
	}).First()
	if seat == engine.NoSeat {
		return ""
	}
	return t.Chairs[seat].Name
}

// cameAs reports whether the session would have got a name, had it been free.
func (s *Session) cameAs(name string) bool {
	return words.Skeleton(name) == words.Skeleton(s.visitor.User)
}

func (s *Session) showWayBack(t *table) {
	if name := s.likelySeat(t); name != "" {
		s.tell(notice.YourSeat.About(name).On(t.code))
	}
}
