package lobby

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/offer"
)

const maxInvitations = 8

// invitation is to a live table, or else to form a pair with a guest. It is only in memory.
type invitation struct {
	code      string
	from, to  *player
	table     *table
	keepsSeat bool
	quiet     bool // is among the offers, and is not announced
	expires   time.Time
}

func (i *invitation) stands() bool {
	if t := i.table; t != nil {
		taken := t.SeatOf(i.to.ID) != engine.NoSeat || i.keepsSeat && t.KeptFor(i.to.ID) == engine.NoSeat
		if t.closed || t.match != nil || i.from.table() != t || taken {
			return false
		}
	}
	return len(i.from.sessions) > 0 && !passed(i.expires)
}

func (i *invitation) offer() offer.Offer {
	o := offer.Offer{Code: i.code, From: i.from.name(), Pair: true, Mode: engine.Pairs, Since: i.expires.Add(-offer.LiveFor)}
	if t := i.table; t != nil {
		o.Pair, o.Mode, o.Clock, o.Rated, o.Free = false, t.Mode, t.Clock, t.Rated, t.Free().Len()
		rating := i.from.rating(t.Mode)
		o.Points, o.Provisional = rating.Points, rating.Provisional
	}
	return o
}

// send replaces any invitation between the same two.
func (i *invitation) send(n notice.Notice) {
	for _, old := range slices.Clone(i.to.invitations) {
		if old.from == i.from {
			old.keepsSeat = old.keepsSeat && old.table != i.table // else that seat is the new one's
			old.end()
		}
	}
	if len(i.to.invitations) == maxInvitations {
		i.to.invitations[0].end()
	}
	i.expires, i.to.invitations = time.Now().Add(offer.LiveFor), append(i.to.invitations, i)
	if i.table != nil {
		i.table.invitations = append(i.table.invitations, i)
	}
	i.to.revise()
	i.from.lobby.noteAsked(i.from.ID, i.to.ID)
	if i.quiet = i.from.asksQuietly(i.to); !i.quiet {
		i.to.tell(n.Offering(i.offer()))
	}
}

func (i *invitation) end() {
	i.to.invitations = without(i.to.invitations, i)
	i.to.revise()
	if t := i.table; t != nil {
		if t.invitations = without(t.invitations, i); i.keepsSeat && t.KeptFor(i.to.ID) != engine.NoSeat {
			t.Release(i.to.ID)
			t.publish()
			t.lobby.later(func() { t.lobby.update(t.proceed) }) // which gives the seat to the queue
		}
	}
}

func (i *invitation) withdraw() {
	if i.end(); !i.quiet {
		i.to.tell(notice.Withdrawn.By(i.from.name()).On(i.code))
	}
}

func (t *table) endStaleInvitations() {
	for _, i := range slices.Clone(t.invitations) {
		switch {
		case t.SeatOf(i.to.ID) != engine.NoSeat:
			t.lobby.conduct.Welcomed(i.from.ID, i.to.ID)
			i.end()
		case !i.stands():
			i.withdraw()
		}
	}
}

func (p *player) endInvitations() {
	for len(p.invitations) > 0 {
		p.invitations[0].end()
	}
}

func (p *player) findInvitation(test func(*invitation) bool) *invitation {
	for _, i := range p.invitations {
		if i.stands() && test(i) {
			return i
		}
	}
	return nil
}
