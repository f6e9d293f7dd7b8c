package lobby

import (
	"time"

	"tsuefa/engine"
)

// dispute is a throw for a colour that two want.
type dispute struct {
	seat, challenger engine.Seat
	contest          engine.Contest
	tied             engine.Signs
	deadline         time.Time
}

func (t *table) startDispute(challenger, seat engine.Seat) {
	t.dispute = &dispute{
		seat: seat, challenger: challenger,
		contest:  engine.NewContest(engine.Seats(0).With(seat).With(challenger)),
		deadline: time.Now().Add(decisionTime),
	}
}

func (t *table) throwForColour(seat engine.Seat, sign engine.Item) error {
	d := t.dispute
	if err := d.contest.Check(seat, sign); err != nil {
		return err
	}
	defer t.publish()
	shown, roundOver := d.contest.Throw(seat, sign)
	switch {
	case !roundOver:
		return nil
	case d.contest.In().Len() > 1:
		d.tied, d.deadline = shown, time.Now().Add(decisionTime)
		return nil
	case d.contest.In().Has(d.challenger):
		t.exchange(d.seat, d.challenger)
	}
	t.dispute = nil
	t.chairs[d.seat].player.tell(noticeColourWon)
	t.chairs[d.challenger].player.tell(noticeColourLost)
	return nil
}

func (d *dispute) snapshot() *Dispute {
	if d == nil {
		return nil
	}
	return &Dispute{Seat: d.seat, Challenger: d.challenger, Waiting: d.contest.Waiting(), Tied: d.tied, Deadline: d.deadline}
}
