package archive

import (
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// Tally counts matches, rated or not. One that a third player won is not among them.
type Tally = protocol.Tally

// Score returns how one account has done against another, and as its partner.
func (a *Archive) Score(id, other person.ID) (against, with Tally, err error) {
	all, err := a.Store.Meetings(id, other)
	for _, m := range all {
		switch {
		case m.Mode.Side(m.Seat).Has(m.OtherSeat):
			add(&with, m)
		case m.Won || m.OtherWon || m.Drawn:
			add(&against, m)
		}
	}
	return against, with, err
}

func add(t *Tally, m store.Meetings) {
	switch {
	case m.Won:
		t.Wins += m.Count
	case m.Drawn:
		t.Draws += m.Count
	default:
		t.Losses += m.Count
	}
}
