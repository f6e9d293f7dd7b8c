package seating

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
)

// Begin moves the chairs to where the next match has them. Mixing moves three
// of them on by one, so that three matches bring every partnership once.
func (t *Table) Begin() {
	if c := &t.Chairs; t.Mix {
		c[engine.Blue], c[engine.Yellow], c[engine.Green] = c[engine.Green], c[engine.Blue], c[engine.Yellow]
	}
	t.Stage, t.Mix = Playing, false
	t.unreadyPeople()
}

// End counts a match that is over.
func (t *Table) End(result engine.Result, winners engine.Seats) {
	t.Stage = Over
	if result.Reveals() {
		t.Played++
	}
	for seat := range (winners &^ t.Free()).All() {
		t.Chairs[seat].Wins++
	}
}

// CheckOver refuses what is only for the time after a match.
func (t *Table) CheckOver() error {
	switch t.Stage {
	case Gathering:
		return refuse.NotStarted
	case Playing:
		return refuse.NotOver
	}
	return nil
}

// Rematch accepts a rematch. Asking for other partners than are on offer makes
// a new offer, which everybody has to accept again.
func (t *Table) Rematch(seat engine.Seat, mix bool) error {
	if err := t.CheckOver(); err != nil {
		return err
	}
	if t.Free() != 0 {
		return refuse.PlayerLeft
	}
	if mix = mix && t.Mode == engine.Pairs; mix != t.Mix {
		t.Mix = mix
		t.unreadyPeople()
	}
	t.Chairs[seat].Ready = true
	return nil
}

// Reopen goes back to choosing seats. Nobody is put into another match, or a
// rated one, without being asked.
func (t *Table) Reopen(by engine.Seat) error {
	if err := t.CheckOver(); err != nil {
		return err
	}
	t.Stage, t.Mix, t.Rated = Gathering, false, false
	for seat := range t.People().All() {
		t.Chairs[seat].Ready, t.Chairs[seat].Agrees = t.Instant && t.Free() != 0, false
	}
	if t.Host == 0 {
		t.Host = t.Chairs[by].Player
	}
	return nil
}

func (t *Table) unreadyPeople() {
	for seat := range t.People().All() {
		t.Chairs[seat].Ready = false
	}
}
