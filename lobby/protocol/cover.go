package protocol

import (
	"time"

	"tsuefa/engine"
)

// Absentee returns a Coverable seat that the match waits for and whose player is away, or NoSeat. It prefers a seat
// that is not yet covered. offerFrom is when half of its time is used: from then on, a front end offers to let the
// computer stand in.
func (t *Table) Absentee() (seat engine.Seat, offerFrom time.Time) {
	seat = engine.NoSeat
	if t.Coverable == 0 || t.View.Phase == engine.PhaseSettle || t.View.Waiting.Has(t.You) || t.Time.Deadline.IsZero() { // whoever is late to settle just stays, and needs no stand-in
		return seat, offerFrom
	}
	for awaited := range (t.Coverable & t.View.Waiting).All() {
		if chair := t.Chairs[awaited]; chair.Away && !chair.StandIn && (seat == engine.NoSeat || !chair.Covered) {
			seat = awaited
		}
	}
	return seat, t.Time.Deadline.Add(-t.Clock.Base / 2)
}
