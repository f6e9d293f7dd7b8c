package world

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/uptime"
)

// A guest who follows the invitation again arrives as another guest. If they come from the address of a guest
// who has a chair, and with the same SSH user name, they claim that chair. That proves nothing, as classmates
// may share both. So a chair is claimed only from somebody who is away, and during a match the table is asked.

// probeTimeout is long enough for a front end to end a connection that does not answer Visitor.Probe.
const probeTimeout = 8 * time.Second

type claim struct {
	claimant, holder person.ID
	expires          uptime.Time // unless the holder has gone by then
}

// seatsClaimableBy returns the chairs of the other guests who came from the session's address, with its SSH user name.
// In a match against the computer alone there are none, as nobody could be asked.
func (t *Table) seatsClaimableBy(s *Session) engine.Seats {
	if !s.Player.ID.Guest() || !s.Address.IsValid() || t.Daily() || t.TournamentCode() != "" || t.MayAdjourn() {
		return 0
	}
	return t.Where(func(c *seating.Chair) bool {
		p := t.world.players[c.Player]
		return p != nil && p != s.Player && p.ID.Guest() && p.user == s.User && person.Network(p.Origin.Address) == s.Network()
	})
}

// Claim is called when a guest arrives at the table. It notes their claim to each chair that may be theirs. If the
// holder of such a chair still seems to be connected, their connections are probed.
func (t *Table) Claim(s *Session) {
	w := t.world
	for seat := range t.seatsClaimableBy(s).All() {
		holder := w.players[t.Chairs[seat].Player]
		t.dropClaims(func(c claim) bool { return c.claimant == s.Player.ID && c.holder == holder.ID })
		w.Change(t)
		t.claims = append(slices.Clip(t.claims), claim{s.Player.ID, holder.ID, w.Uptime.Add(probeTimeout)})
		for _, old := range holder.Sessions {
			if old.Probe != nil {
				w.AfterCommit(old.Probe)
			}
		}
	}
}

// ReturnToChair seats a guest in the chair that they seem to have left, if there is one and no match runs.
func (t *Table) ReturnToChair(s *Session) (returned bool, err error) {
	seat := (t.seatsClaimableBy(s) &^ t.Present()).First()
	if seat == engine.NoSeat || t.Running() || !t.mayClaim(s.Player) {
		return false, nil
	}
	s.MoveTo(t, false)
	return true, t.HandBack(seat, s.Player)
}

func (t *Table) mayClaim(p *Player) bool {
	played := t.Running() && t.PlayedSeat(p.ID) != engine.NoSeat
	return !played && (p.Table() == nil || p.Table() == t) && !t.HasBlockWith(p.ID) && t.CheckMaySit(p.ID) == nil
}

// Claimant returns the latest guest who claims the chair and is still at the table, or nil.
func (t *Table) Claimant(seat engine.Seat) *Player {
	chair := &t.Chairs[seat]
	for _, c := range slices.Backward(t.claims) {
		if p := t.world.players[c.claimant]; c.holder == chair.Player && chair.Away() && chair.AwaySince <= c.expires && p != nil && t.hasSessionOf(p) {
			return p
		}
	}
	return nil
}

// askedAboutClaims returns the seats whose players are here and may answer a claim. It is empty without one.
func (t *Table) askedAboutClaims() engine.Seats {
	for seat := range t.People().All() {
		if t.Claimant(seat) != nil {
			return t.Present() & t.Where(func(c *seating.Chair) bool { return t.MayHandBack(c.Player) })
		}
	}
	return 0
}

func (t *Table) dropClaims(ended func(claim) bool) {
	if slices.ContainsFunc(t.claims, ended) {
		t.world.Change(t)
		t.claims = lists.Filter(t.claims, func(c claim) bool { return !ended(c) })
	}
}

// RefuseClaim leaves the guest a spectator like any other.
func (t *Table) RefuseClaim(seat engine.Seat, guest *Player) {
	holder := t.Chairs[seat].Player
	t.dropClaims(func(c claim) bool { return c.claimant == guest.ID && c.holder == holder })
	t.world.Tell(guest.ID, Message{Notice: notice.SeatRefused.About(t.world.Name(holder)).On(t.Code)})
}

// settleClaims drops the claims that no longer apply. Between matches it grants the others without asking the table,
// because a chair then holds no secret.
func (t *Table) settleClaims() error {
	t.dropClaims(func(c claim) bool {
		p := t.world.players[c.claimant]
		return t.SeatOf(c.holder) == engine.NoSeat || p == nil || !t.hasSessionOf(p) || !t.mayClaim(p)
	})
	for seat := range t.People().All() {
		if guest := t.Claimant(seat); guest != nil && !t.Running() {
			if err := t.HandBack(seat, guest); err != nil {
				return err
			}
		}
	}
	return nil
}

// HandBack gives an absent guest's chair, with its name, to a guest who is at the table.
func (t *Table) HandBack(seat engine.Seat, guest *Player) error {
	w := t.world
	absent := w.Player(t.Chairs[seat].Player)
	here := t.sessionsOf(guest)
	t.dropClaims(func(c claim) bool { return c.claimant == guest.ID })
	if t.Running() {
		w.Store.SaveGuest(&guest.Account)
		if err := t.Play(func(m *match.Match) error { return m.HandBack(seat, &absent.Account, &guest.Account) }); err != nil {
			return err
		}
	} else {
		next := t.Table
		next.Replace(seat, here[0].NewChair())
		t.SetSeating(next)
	}
	w.Change(guest)
	guest.OwnName = guest.Name
	if err := guest.TakeNameOf(absent); err != nil {
		return err
	}
	for _, s := range here {
		s.GoTo(t, true)
	}
	return nil
}
