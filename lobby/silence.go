package lobby

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/notice"
)

// Partners may not talk. From the start of a live pairs match to its end, its
// players can neither send nor get anything that another person could put a
// meaning into. In a daily one, that holds only at its own table.

// silencedBy returns the table of the running live pairs match that the player is in, or out of.
func (p *player) silencedBy() *table {
	for _, t := range p.lobby.playing[p.ID] {
		if t.Mode == engine.Pairs {
			return t
		}
	}
	return nil
}

// silenced reports whether the session may not talk where it is.
func (s *Session) silenced() bool {
	t := s.table
	return s.player.silencedBy() != nil || t != nil && t.Mode == engine.Pairs && t.running() && t.playedSeat(s.player.ID) != engine.NoSeat
}

// deafTo reports whether what somebody sent at that moment is held back from the player.
func (p *player) deafTo(sent time.Time) bool {
	t := p.silencedBy()
	return t != nil && !sent.Before(t.state.Started.Truncate(time.Millisecond)) // stored times are no finer
}

// tellFromAnother is tell for a notice that another player has caused.
func (p *player) tellFromAnother(n notice.Notice) {
	if p != nil && p.silencedBy() == nil {
		p.tell(n)
	}
}
