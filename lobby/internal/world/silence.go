package world

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/chat"
)

// Partners may not talk. From the start of a live pairs match to its end, its
// players can neither send nor get anything that another person could put a
// meaning into. In a daily one, that holds only at its own table.

// SilencedAt returns the table of the running live pairs match that the player is in, or out of.
func (p *Player) SilencedAt() *Table {
	return p.tableWhere(func(t *Table) bool { return t.silences(p) })
}

func (t *Table) silences(p *Player) bool {
	return t.Mode == engine.Pairs && t.Running() && t.PlayedSeat(p.ID) != engine.NoSeat
}

// Silenced reports whether the session may not talk where it is.
func (s *Session) Silenced() bool {
	return s.Player.SilencedAt() != nil || s.Table != nil && s.Table.silences(s.Player)
}

// Silence says from when on that which others have sent is held back from the player.
func (p *Player) Silence() chat.Silence {
	if t := p.SilencedAt(); t != nil {
		return chat.Silence{Since: t.silentSince}
	}
	return chat.Silence{}
}

// extendSilence keeps a wall clock that was set back from dating new lines before the match.
// That may have happened while the match was out of memory, or before a restart.
func (t *Table) extendSilence() {
	earliest := t.world.Now
	for _, setBack := range t.world.setBacks {
		if t.Match != nil && setBack.Uptime >= t.Match.Begun && setBack.Now.Before(earliest) {
			earliest = setBack.Now
		}
	}
	if earliest = earliest.Truncate(time.Millisecond); earliest.Before(t.silentSince) { // stored times are no finer
		t.silentSince = earliest
		t.changeMembers()
	}
}
