package protocol

import (
	"time"

	"tsuefa/engine"
)

// Absentee returns the Coverable seat that the match waits for and that is not at the table, or NoSeat.
// One that is not yet covered comes first. Covering it is worth offering from when it has used half its time.
func (t *Table) Absentee() (seat engine.Seat, offerFrom time.Time) {
	seat = engine.NoSeat
	if t.Coverable == 0 || t.View.Phase == engine.PhaseSettle || t.View.Waiting.Has(t.You) || t.Time.Deadline.IsZero() { // a late settle only stays
		return seat, offerFrom
	}
	for awaited := range (t.Coverable & t.View.Waiting).All() {
		if chair := t.Chairs[awaited]; chair.Away && !chair.StandIn && (seat == engine.NoSeat || !chair.Covered) {
			seat = awaited
		}
	}
	return seat, t.Time.Deadline.Add(-t.Clock.Base / 2)
}
