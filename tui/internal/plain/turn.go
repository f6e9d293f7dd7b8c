package plain

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// othersTurnFact says whom a live match waits for, unless that is the viewer. A computer
// player is not named, as its move follows before the sentence could be read out.
func (ts *textSession) othersTurnFact(t *protocol.Table) string {
	v := t.View
	people := v.Waiting
	for seat := range v.Waiting.All() {
		if chair := t.Chairs[seat]; chair.Computer != 0 || chair.StandIn {
			people = people.Without(seat)
		}
	}
	switch name := ts.narrator(t).All(people); {
	case people == 0 || v.Waiting.Has(v.You):
		return ""
	case v.Phase == engine.PhaseSettle:
		return ts.waitingForText(t)
	case v.Phase != engine.PhaseMove: // several act at once, and a sentence after each would be noise
		return ts.lang.T("text.waiting_for_others")
	case t.Mode.Side(v.Turn).Has(v.You):
		return ts.lang.T("text.partners_turn", "Name", name)
	default:
		return ts.lang.T("text.turn", "Name", name)
	}
}

// partnerFact names the partner of somebody who has a seat in a two on two, once that seat is taken.
func (ts *textSession) partnerFact(t *protocol.Table) string {
	n := ts.narrator(t)
	if t.Mode != engine.Pairs || n.You == engine.NoSeat {
		return ""
	}
	partner := t.Mode.Partner(n.You)
	if n.Names[partner] == "" {
		return ts.lang.T("text.partner_seat", "Seat", ts.lang.Seat(partner))
	}
	return ts.lang.T("text.partner_is", "Name", n.Who(partner), "Seat", ts.lang.Seat(partner))
}

// howToMove is for a newcomer's first move in a match.
func (ts *textSession) howToMove(v *engine.View) string {
	moved := slices.ContainsFunc(v.Events, func(e engine.Event) bool { return e.Kind == engine.EventMove && e.Seat == v.You })
	i := slices.IndexFunc(v.Legal, func(a engine.Action) bool { return a.Verb == engine.Move })
	if !ts.status.Newcomer || moved || i < 0 {
		return ""
	}
	return ts.lang.T("text.how_to_move", "From", v.Legal[i].From.String(), "To", v.Legal[i].To.String())
}
