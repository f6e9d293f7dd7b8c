package world

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

// The server never brings together two who have a block between them. Whoever has made the block may still choose
// to play at a table with the other, and is warned. Even then the two are not made partners.

// BlockBetween reports whether either of two players has blocked the other.
func (w *World) BlockBetween(a, b person.ID) bool {
	return a != 0 && b != 0 && (w.Account(a).Blocks(b) || w.Account(b).Blocks(a))
}

// HasBlockWith reports whether somebody who sits at the table has blocked a player, or is blocked by them.
func (t *Table) HasBlockWith(id person.ID) bool {
	return t.Where(func(c *seating.Chair) bool { return t.world.BlockBetween(c.Player, id) }) != 0
}

// blockersOf returns the seats of those who have blocked a player.
func (w *World) blockersOf(id person.ID, seats *seating.Table) engine.Seats {
	return seats.Where(func(c *seating.Chair) bool { return c.Player != 0 && w.Account(c.Player).Blocks(id) })
}

// CheckMaySit refuses a seat to somebody whom the host has blocked or removed. A daily table starts without asking
// whether its players are ready, so there a block by any of them counts.
func (t *Table) CheckMaySit(id person.ID) error {
	w := t.world
	if w.Account(t.Host).Blocks(id) || t.WasRemoved(id) && t.Host != 0 || t.Daily() && w.blockersOf(id, &t.Table) != 0 {
		return refuse.Unavailable.About(w.Name(t.Host))
	}
	return nil
}

// enforceBlocks corrects the seating that a table is about to get. It asks a player again whether they are ready when
// somebody whom they block sits down, and keeps two who have a block from being partners. It skips a table that is
// still empty, as when the server fills a new one, and a table whose seats can no longer change.
func (t *Table) enforceBlocks(next *seating.Table) {
	w := t.world
	if t.People() == 0 || t.Running() || t.TournamentCode() != "" || t.Daily() && t.Match != nil {
		return
	}
	for seat := range next.People().All() {
		id := next.Chairs[seat].Player
		if t.SeatOf(id) != engine.NoSeat && (t.Stage == next.Stage || next.Stage != seating.Gathering) {
			continue
		}
		for blocker := range w.blockersOf(id, next).All() { // their "ready" is from before this player came
			next.Chairs[blocker].Ready = false
		}
	}
	next.Separate(w.BlockBetween)
}

// warnOfBlocked tells a player that somebody whom they block sits at the table, if either of the two has just sat down.
func (t *Table) warnOfBlocked(before *seating.Table) {
	w := t.world
	arrived := t.Where(func(c *seating.Chair) bool { return c.Player != 0 && before.SeatOf(c.Player) == engine.NoSeat })
	for own := range t.People().All() {
		p := w.Connected(t.Chairs[own].Player)
		for seat := range t.People().All() {
			if other := t.Chairs[seat].Player; p != nil && (arrived.Has(own) || arrived.Has(seat)) && p.Blocks(other) {
				w.Tell(p.ID, Message{Notice: notice.BlockedHere.By(w.Name(other)).On(t.Code)})
			}
		}
	}
}

// EndTiesWith is called when the player blocks another. It ends their pair, and the offers, waiting daily seats and
// tournament entries that they share. A running match goes on, so that nobody can escape a loss by blocking.
func (p *Player) EndTiesWith(other person.ID) error {
	w := p.world
	for _, o := range w.Store.OffersOf(p.ID) {
		switch {
		case o.From == other && o.Kind == offer.Seat && !o.Live:
			w.DeclineOffer(o)
		case o.To == other && o.Kind == offer.Seat:
			w.WithdrawOffer(o)
		case o.From == other || o.To == other:
			w.DropOffer(o)
		}
	}
	w.Conduct.ForgetOffers(other, p.ID) // from now on the block keeps their offers away by itself
	if p.ID.HasAccount() && other.HasAccount() {
		w.Store.DeleteAllItemsFrom(p.ID, other)
	}
	if p.Partner == other {
		p.dropPartner(p.ID)
	}
	p.leaveDailyTablesWith(other)
	for _, t := range p.tables {
		w.Change(t)
		if !t.Running() && t.SeatOf(p.ID) != engine.NoSeat && t.SeatOf(other) != engine.NoSeat {
			next := t.Table
			next.Chairs[next.SeatOf(p.ID)].Ready = false
			t.SetSeating(next)
		}
	}
	for _, s := range p.Sessions {
		if s.Table != nil {
			w.Change(s.Table) // it may list the other as a guest who could be handed a seat
		}
	}
	return p.endEntriesWith(other, true)
}

// leaveDailyTablesWith separates the two at the daily tables that have not started. The player leaves, unless they
// are the host. Then the other one is removed.
func (p *Player) leaveDailyTablesWith(other person.ID) {
	w := p.world
	for _, row := range lists.Filter(w.Store.DailyTablesOf(p.ID), func(row store.TableRow) bool { return slices.Contains(row.Members(), other) }) {
		switch t, err := w.Table(row.Code); {
		case err != nil: // it has been logged
		case t.Host == p.ID:
			t.Vacate(other)
			w.Tell(other, Message{Notice: notice.Removed.On(t.Code)})
		default:
			t.Vacate(p.ID)
		}
	}
}
