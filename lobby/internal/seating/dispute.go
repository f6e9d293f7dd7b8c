package seating

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
)

const throwTime = 20 * time.Second

// Dispute is a throw for a colour that two want.
type Dispute struct {
	Seat, Challenger engine.Seat
	Tied             engine.Signs // of the last round, if there was one
	Deadline         time.Time
	contest          engine.Contest
}

func newDispute(challenger, seat engine.Seat, now time.Time) *Dispute {
	return &Dispute{
		Seat: seat, Challenger: challenger, Deadline: now.Add(throwTime),
		contest: engine.NewContest(engine.Seats(0).With(seat).With(challenger)),
	}
}

// Waiting returns who has yet to throw in this round.
func (d *Dispute) Waiting() engine.Seats { return d.contest.Waiting() }

// Throw takes a sign in the dispute. When that ends it, the winner has the seat.
func (t *Table) Throw(seat engine.Seat, sign engine.Item, now time.Time) error {
	if t.Dispute == nil { // a chair in it has been freed
		return refuse.NotStarted
	}
	d := *t.Dispute
	if err := d.contest.Check(seat, sign); err != nil {
		return err
	}
	t.Dispute = &d
	shown, roundOver := d.contest.Throw(seat, sign)
	switch {
	case !roundOver:
	case d.contest.In().Len() > 1:
		d.Tied, d.Deadline = shown, now.Add(throwTime)
	default:
		t.Dispute = nil
		if d.contest.In().Has(d.Challenger) {
			t.exchange(d.Seat, d.Challenger)
		}
	}
	return nil
}
