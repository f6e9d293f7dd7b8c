package lobby

import (
	"slices"
	"strconv"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

// Package conduct has the rules. Here it is told what happens, and asked.

// noteAborts counts against whoever has just spoilt a match that was rated, or
// that the server had paired. Friends at their own table may start again as they like.
func (l *Lobby) noteAborts(c match.Change) {
	m := c.After
	hosted := slices.ContainsFunc(m.Seats, func(s store.Seat) bool { return s.Host })
	for seat := range c.Quitters().All() {
		id := m.Seats[seat].Player
		if others := without(m.Players(), id); id != 0 && len(others) > 0 && (m.Rated || !hosted) {
			l.conduct.Aborted(id, others, time.Now())
		}
	}
}

func (s *Session) isBot() bool { return s.visitor.Via == ViaAPI || s.player.Info().Bot }

// wishes is a seek that says only whom a party will meet, and whether it has to wait.
func wishes(party ...*Session) (k pairing.Seek) {
	for _, s := range party {
		p, book := s.player, &s.lobby.conduct
		k.Players = append(k.Players, p.ID)
		k.Avoids = slices.Concat(k.Avoids, p.Info().Blocked(), book.LetDown(p.ID, time.Now()))
		k.Wait = max(k.Wait, book.Wait(p.ID, time.Now()))
		k.Bot = k.Bot || s.isBot()
		k.ShunsBots = k.ShunsBots || !s.isBot() && !pairing.MeetsBots(p.Info().Settings)
	}
	k.ShunsBots = k.ShunsBots && !k.Bot // pairing up with one is consent
	return k
}

// noteWishes brings a seek up to date with its players, and reports whether its wait has just ended.
func (k *seek) noteWishes() (released bool) {
	now := wishes(k.sessions...)
	released = k.Wait > 0 && now.Wait == 0
	k.Avoids, k.Wait, k.Bot, k.ShunsBots = now.Avoids, now.Wait, now.Bot, now.ShunsBots
	return released
}

// dailyPlayer takes the lock.
func (s *Session) dailyPlayer() (d daily.Player) {
	l := s.lobby
	l.update(func() {
		p := s.player
		d = daily.Player{Named: p.named(), Bot: s.isBot(), Apart: l.conduct.Apart(p.ID, time.Now())}
		if wait := l.conduct.Wait(p.ID, time.Now()); wait > 0 {
			d.MayNotSeek = refuse.WaitAfterAborts.About(inMinutes(wait))
		}
	})
	return d
}

func inMinutes(d time.Duration) string { return strconv.Itoa(int((d + time.Minute - 1) / time.Minute)) }

func (l *Lobby) noteAsked(from, to person.ID) {
	l.conduct.Asked(from, to, time.Now())
	l.conduct.Welcomed(to, from)
}

// asksQuietly counts an offer from a guest who is not heard as the blocked guest's
// own. Once that is one too many it still stands, but comes without a word.
func (p *player) asksQuietly(other *player) bool {
	book, now := &p.lobby.conduct, time.Now()
	blocked := book.Hushed(other.ID, p.arrival, now)
	if blocked == 0 {
		return false
	}
	quiet := book.Pesters(blocked, other.ID, now)
	book.Asked(blocked, other.ID, now)
	return quiet
}

// ignores reports whether the player has chosen not to hear what another says at a moment.
func (p *player) ignores(other person.ID, arrival conduct.Arrival, at time.Time) bool {
	return p.Info().Ignores(other) || p.lobby.conduct.Hushed(p.ID, arrival, at) != 0
}

// warnOfBlocked tells those at a table of somebody whom they block, if either has just sat down.
func (l *Lobby) warnOfBlocked(before, after *seating.Table, code string) {
	arrived := after.Where(func(c *seating.Chair) bool { return c.Player != 0 && before.SeatOf(c.Player) == engine.NoSeat })
	for own := range after.People().All() {
		p := l.players[after.Chairs[own].Player]
		for seat := range after.People().All() {
			if c := &after.Chairs[seat]; p != nil && (arrived.Has(own) || arrived.Has(seat)) && p.Info().Blocks(c.Player) {
				p.tellFromAnother(notice.BlockedHere.By(c.Name).On(code))
			}
		}
	}
}
