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

// SilencedAt returns the table of the player's running live pairs match, or nil. Being out of that match does not end
// the silence. A player who is out can start another such match, and then this returns the one that began first.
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

// CheckApartFromPartner refuses a player of a live two on two who is at some other table together with their partner.
// The partner would see what they do there, and the opponents would not.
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

// CheckNoSignal refuses a change to a tournament by a player of a live two on two, because their
// partner could take it for a signal. It allows the change if that match belongs to this tournament,
// since the opponents then see it too.
func (t *Tournament) CheckNoSignal(by *Player) error {
	if at := by.SilencedAt(); at != nil && at.TournamentCode() != t.Code {
		return refuse.Silenced
	}
	return nil
}

// Silence returns from when on the messages of others are held back from the player.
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

// extendSilence moves the start of the silence back if the wall clock has been set back. Otherwise new lines would
// seem older than the match, and would be shown.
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
