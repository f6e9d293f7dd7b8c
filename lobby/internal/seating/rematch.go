package seating

import (
	"cmp"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// Begin moves the chairs to where the next match has them.
func (t *Table) Begin() {
	if t.Mix {
		t.turnChairs()
	}
	t.Stage, t.Mix = Playing, false
	t.unreadyPeople()
}

// turnChairs moves the blue, yellow and green chairs on by one seat. Three turns give every partnership once.
func (t *Table) turnChairs() {
	c := &t.Chairs
	c[engine.Blue], c[engine.Yellow], c[engine.Green] = c[engine.Green], c[engine.Blue], c[engine.Yellow]
}

// End counts a match that is over.
func (t *Table) End(result engine.Result, winners engine.Seats) {
	t.Stage = Over
	for seat := range (winners &^ t.Free()).All() {
		t.Chairs[seat].Wins++
	}
	if result.Reveals() {
		t.Played++
		t.countMatch()
	}
}

// checkOver refuses what is only for the time after a match.
func (t *Table) checkOver() error {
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
	if err := t.checkOver(); err != nil {
		return err
	}
	if t.Free() != 0 {
		return refuse.PlayerLeft
	}
	mix = mix && t.Mode == engine.Pairs
	if mix != t.Mix {
		t.Mix = mix
		t.unreadyPeople()
	}
	t.Chairs[seat].Ready = true
	return nil
}

// Reopen goes back to choosing seats. A table without a host gets one.
func (t *Table) Reopen(by person.ID) error {
	if err := t.checkOver(); err != nil {
		return err
	}
	t.askAgain()
	t.Host = cmp.Or(t.Host, by)
	return nil
}

// askAgain takes back everybody's "ready" and agreement to rating, so that nobody is put into another match unasked.
func (t *Table) askAgain() {
	t.Stage, t.Mix, t.Rated = Gathering, false, false
	for seat := range t.People().All() {
		t.Chairs[seat].Ready, t.Chairs[seat].Agrees = t.Instant && t.Free() != 0 && len(t.Queue) == 0, false
	}
}

func (t *Table) unreadyPeople() {
	for seat := range t.People().All() {
		t.Chairs[seat].Ready, t.Chairs[seat].InLesson = false, false
	}
}
