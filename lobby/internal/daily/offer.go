package daily

import (
	"errors"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
)

// How many invitations may wait for one player's answer.
const (
	maxInvitations   = 30
	maxFromOnePlayer = 5
)

// seeksTried bounds the search for a seek that suits, among those with the same terms.
const seeksTried = 50

func (d *Tables) newTable(tx store.Tx, kind store.DailyKind, p Player, code string, t terms.Terms) (*store.DailyTable, error) {
	table := &store.DailyTable{Table: seating.Table{Terms: t}, Code: code, Kind: kind, Created: time.Now()}
	return table, d.seatParty(tx, table, p, engine.Red)
}

// Open opens a table for whoever has its code.
func (d *Tables) Open(p Player, code string, r terms.Request) (store.DailyChange, error) {
	return d.write(p.ID, func(tx store.Tx) (_, t *store.DailyTable, err error) {
		if t, err = d.newTable(tx, store.DailyOpened, p, code, r.Terms); err == nil && r.Bots != 0 {
			err = t.Fill(r.Bots)
		}
		return nil, t, err
	})
}

// Challenge opens a table with a seat kept for the other. If they have made the
// same challenge, it accepts that instead.
func (d *Tables) Challenge(p Player, other store.Named, code string, t terms.Terms) (store.DailyChange, error) {
	return d.write(p.ID, func(tx store.Tx) (before, after *store.DailyTable, err error) {
		own, err := tx.DailyTablesOf(p.ID)
		if err != nil {
			return nil, nil, err
		}
		for _, theirs := range own {
			if theirs.Kind == store.DailyChallenge && theirs.Host == other.ID && theirs.KeptFor(p.ID) != engine.NoSeat && theirs.Same(t) {
				after = new(*theirs)
				return theirs, after, d.seatParty(tx, after, p, engine.NoSeat)
			}
		}
		if after, err = d.newTable(tx, store.DailyChallenge, p, code, t); err == nil {
			err = invite(tx, after, other, engine.NoSeat)
		}
		return nil, after, err
	})
}

// Invite is the host's keeping of a seat for somebody. wanted may be empty.
func (d *Tables) Invite(id person.ID, code string, other store.Named, wanted string) (store.DailyChange, error) {
	return d.change(id, code, func(tx store.Tx, t store.DailyTable) (*store.DailyTable, error) {
		seat, err := t.ParseSeat(wanted)
		switch {
		case err != nil:
			return nil, err
		case t.Host != id:
			return nil, refuse.NotHost
		}
		return &t, invite(tx, &t, other, seat)
	})
}

func invite(tx store.Tx, t *store.DailyTable, other store.Named, seat engine.Seat) error {
	if err := tx.CheckReachable(other, t.Host); err != nil {
		return err
	}
	theirs, err := tx.DailyTablesOf(other.ID)
	if err != nil {
		return err
	}
	waiting := slices.DeleteFunc(theirs, func(w *store.DailyTable) bool { return w.Code == t.Code || w.KeptFor(other.ID) == engine.NoSeat })
	all := len(waiting)
	if own := len(slices.DeleteFunc(waiting, func(w *store.DailyTable) bool { return w.Host != t.Host })); all >= maxInvitations || own >= maxFromOnePlayer {
		return refuse.TooManyInvitations.About(other.Name)
	}
	return t.Keep(other.ID, other.Name, seat)
}

// Seek joins the oldest seek with the same terms that has room, or else leaves
// one for whoever comes next. A player has one seek for each mode and clock.
func (d *Tables) Seek(p Player, code string, t terms.Terms) (store.DailyChange, error) {
	if p.MayNotSeek != nil {
		return store.DailyChange{}, p.MayNotSeek
	}
	t.Listed, t.Rated = true, true
	return d.write(p.ID, func(tx store.Tx) (before, after *store.DailyTable, err error) {
		own, errOwn := tx.DailyTablesOf(p.ID)
		seeks, errSeeks := tx.DailySeeks(t.Mode, t.Clock, seeksTried)
		if err := errors.Join(errOwn, errSeeks); err != nil {
			return nil, nil, err
		}
		for _, seek := range own {
			if seek.Kind == store.DailySeek && seek.Mode == t.Mode && seek.Clock == t.Clock && seek.SeatOf(p.ID) != engine.NoSeat {
				return seek, seek, nil
			}
		}
		for _, seek := range seeks {
			if ok, err := suits(tx, seek, p); err != nil || ok {
				after = new(*seek)
				return seek, after, errors.Join(err, d.seatParty(tx, after, p, engine.NoSeat))
			}
		}
		after, err = d.newTable(tx, store.DailySeek, p, code, t)
		return nil, after, err
	})
}

// suits reports whether a seek has room for the player's party, and all of them may be paired.
func suits(tx store.Tx, seek *store.DailyTable, p Player) (bool, error) {
	partner, err := partnerIn(tx, seek.Mode, p)
	if err != nil || seek.Open() == 0 || partner.ID != 0 && emptySides(seek) == 0 {
		return false, err
	}
	for seat := range seek.People().All() {
		for _, id := range []person.ID{p.ID, partner.ID} {
			other := seek.Chairs[seat].Player
			blocks, errBlocks := tx.Blocks(id, other)
			blocked, errBlocked := tx.Blocks(other, id)
			if err := errors.Join(errBlocks, errBlocked); err != nil || blocks || blocked || seek.WasRemoved(id) {
				return false, err
			}
		}
	}
	if partner.ID != 0 {
		if ok, err := welcomes(tx, seek, Player{Named: partner}, p.Bot); !ok {
			return false, err
		}
	}
	return welcomes(tx, seek, p, false)
}

// Rematch asks the players of a finished match for another, or accepts the one
// that is on offer. next is the finished table, with its chairs as they will be.
// If the rematch has started, it returns store.ErrNotFound.
func (d *Tables) Rematch(p Player, finished, code string, next seating.Table) (store.DailyChange, error) {
	return d.write(p.ID, func(tx store.Tx) (before, after *store.DailyTable, err error) {
		offered, err := tx.Rematch(finished)
		if errors.Is(err, store.ErrNotFound) {
			after, err = d.offerRematch(tx, p, &store.DailyTable{Table: next, Code: code, Follows: finished})
			return nil, after, err
		}
		if err == nil {
			before, err = tx.DailyTable(offered)
		}
		if err != nil || before.SeatOf(p.ID) != engine.NoSeat {
			return before, before, err
		}
		after = new(*before)
		return before, after, d.seatParty(tx, after, p, engine.NoSeat)
	})
}

func (d *Tables) offerRematch(tx store.Tx, p Player, t *store.DailyTable) (*store.DailyTable, error) {
	t.Kind, t.Created, t.Stage, t.Host, t.Listed = store.DailyChallenge, time.Now(), seating.Gathering, 0, false
	for seat := range t.People().All() {
		c := t.Chairs[seat]
		if err := tx.CheckReachable(store.Named{ID: c.Player, Name: c.Name}, p.ID); err != nil {
			return nil, err
		}
		t.Chairs[seat] = seating.Chair{KeptFor: c.Player, Name: c.Name, Wins: c.Wins}
	}
	return t, d.seatParty(tx, t, p, engine.NoSeat)
}
