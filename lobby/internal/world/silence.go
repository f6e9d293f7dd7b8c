package world

import (
	"cmp"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/refuse"
)

// Partners may not talk. From the start of a live pairs match to its end, its
// players can neither send nor get anything that another person could put a
// meaning into. In a daily one, that holds only at its own table.

// SilencedAt returns the table of the running live pairs match that the player is in, or out of.
// A player who is out of one can start another, and then this is the one that began first.
func (p *Player) SilencedAt() (first *Table) {
	for _, t := range p.tables {
		if t.silences(p) && (first == nil || t.silentSince.Before(first.silentSince)) {
			first = t
		}
	}
	return first
}

func (t *Table) silences(p *Player) bool {
	return t.Mode == engine.Pairs && t.Running() && t.PlayedSeat(p.ID) != engine.NoSeat
}

// Silenced reports whether the session may not talk where it is.
func (s *Session) Silenced() bool {
	return s.Player.SilencedAt() != nil || s.Table != nil && s.Table.silences(s.Player)
}

// CheckNotSilenced refuses a player of a running live two on two.
func (p *Player) CheckNotSilenced() error {
	if p.SilencedAt() != nil {
		return refuse.Silenced
	}
	return nil
}

// CheckApartFromPartner refuses a session at another table than that of its player's live
// two on two, if their partner in that match would see what happens there.
func (s *Session) CheckApartFromPartner() error {
	p, here := s.Player, s.Table
	for _, t := range p.tables {
		if here == nil || here == t || !t.silences(p) {
			continue
		}
		own := t.PlayedSeat(p.ID)
		id := t.Match.Seats[t.Mode.Side(own).Without(own).First()].Player
		partner := s.world.Connected(id)
		if slices.Contains(here.Members(), id) || partner != nil && here.hasSessionOf(partner) {
			return refuse.Silenced
		}
	}
	return nil
}

// CheckNoSignal refuses a change to a tournament by a player of a live two on two, unless that match
// is of this tournament. Then the opponents see the change too.
func (t *Tournament) CheckNoSignal(by *Player) error {
	if at := by.SilencedAt(); at != nil && at.TournamentCode() != t.Code {
		return refuse.Silenced
	}
	return nil
}

// Silence says from when on that which others have sent is held back from the player.
func (p *Player) Silence() chat.Silence {
	if t := p.SilencedAt(); t != nil {
		return chat.Silence{Since: t.silentSince}
	}
	return chat.Silence{}
}

// silenceWhileAway is Silence for a player who may not be connected, and whose match may then not be in memory.
func (p *Player) silenceWhileAway() chat.Silence {
	return cmp.Or(p.Silence(), chat.Silence{Since: p.world.Store.LivePairsSince(p.ID)})
}

// extendSilence keeps a wall clock that was set back from dating new lines before the match.
func (t *Table) extendSilence() {
	if now := t.world.Now.Truncate(time.Millisecond); now.Before(t.silentSince) { // stored times are no finer
		t.silentSince = now
		t.changeMembers()
	}
}

// extendStoredSilences does the same for the matches that are loaded later, also after a restart.
// It writes in a step of its own, which tries until the disk has room.
func (w *World) extendStoredSilences() {
	now := w.Now
	w.NewTimer(func() error { w.Store.BackdatePairsMatches(now); return nil }).SetNow()
}
