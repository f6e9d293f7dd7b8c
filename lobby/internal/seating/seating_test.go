package seating

import (
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/person"
)

// anyChange makes a random change, as a command would.
func anyChange(t *rapid.T, table *Table) error {
	seat := func() engine.Seat { return engine.Seat(rapid.IntRange(0, table.Mode.Seats().Len()-1).Draw(t, "seat")) }
	id := person.ID(rapid.IntRange(1, 6).Draw(t, "player"))
	own := table.SeatOf(id)
	if own == engine.NoSeat {
		if rapid.Bool().Draw(t, "invited") && table.Host != 0 {
			return table.KeepSeat(person.Named{ID: id}, seat())
		}
		offered, err := table.SeatForNewcomer(id, 0, engine.NoSeat)
		if err == nil {
			table.Seat(offered, Chair{Player: id})
		}
		return err
	}
	return rapid.SampledFrom([]func() error{
		func() error { return table.Sit(own, seat(), time.Time{}) },
		func() error { return table.SetReady(own, true, false) },
		func() error { return table.Rate(own, true) },
		func() error { return table.SeatComputer(seat(), bot.Easy) },
		func() error { return table.Reseat(seat(), seat()) },
		func() error { return table.Remove(seat()) },
		func() error { return table.Rematch(own, rapid.Bool().Draw(t, "mix")) },
		func() error { return table.Reopen(id) },
		func() error { table.Vacate(own); return nil },
	}).Draw(t, "change")()
}

func TestAnyChangesKeepATableSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var table Table
		table.Mode = rapid.SampledFrom(engine.Modes()).Draw(t, "mode")
		for range 60 {
			next, before := table, table
			err := anyChange(t, &next)
			if !reflect.DeepEqual(table, before) {
				t.Fatal("a change of a copy has reached the original")
			}
			if err == nil {
				table = next
			}
			if table.AllReady() {
				table.Begin()
				table.End(engine.Won, table.Mode.Side(engine.Red))
			}
			for id := person.ID(1); id <= 6; id++ {
				if n := table.Where(func(c *Chair) bool { return c.Player == id || c.KeptFor == id }).Len(); n > 1 {
					t.Fatalf("player %d has %d chairs", id, n)
				}
			}
			if hosted := table.SeatOf(table.Host) != engine.NoSeat; hosted != (table.People() != 0) {
				t.Fatalf("the host is %d, of %+v", table.Host, table.Chairs)
			}
			if d := table.Dispute; d != nil && (table.Chairs[d.Seat].Player == 0 || table.Chairs[d.Challenger].Player == 0) {
				t.Fatal("a dispute has outlasted one of its two")
			}
		}
	})
}

func TestMixingThreeTimesBringsEveryPartner(t *testing.T) {
	table := Table{Chairs: [engine.MaxSeats]Chair{{Player: 1}, {Player: 2}, {Player: 3}, {Player: 4}}}
	table.Mode = engine.Pairs
	partners := map[person.ID]bool{}
	for range 3 {
		table.Mix = true
		table.Begin()
		partners[table.Chairs[engine.Yellow].Player] = true
	}
	if len(partners) != 3 {
		t.Fatalf("red has played with %v", partners)
	}
}
