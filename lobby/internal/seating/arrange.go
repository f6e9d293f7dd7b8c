package seating

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/refuse"
)

// Sit moves a player to another seat. If a person has it, the two throw for it.
func (t *Table) Sit(own, wanted engine.Seat, now time.Time) error {
	switch {
	case t.Stage == Playing:
		return refuse.Started
	case wanted == own:
	case t.Dispute != nil:
		return refuse.Dispute
	case t.Chairs[wanted].KeptFor != 0, t.Chairs[wanted].Player != 0 && t.Clock.Daily():
		return refuse.SeatTaken
	case t.Chairs[wanted].Player != 0:
		t.Dispute = newDispute(own, wanted, now)
	default:
		t.exchange(own, wanted)
	}
	return nil
}

// exchange swaps two chairs. That may change who is whose partner, so people
// are asked again whether they are ready.
func (t *Table) exchange(a, b engine.Seat) {
	t.Chairs[a], t.Chairs[b] = t.Chairs[b], t.Chairs[a]
	for seat := range t.People().All() {
		if t.Mode == engine.Pairs && !t.readyUnasked() && !t.Chairs[seat].Bot {
			t.Chairs[seat].Ready = false
		}
	}
}

// SetReady says whether a player is ready for the next match, and if not, whether a lesson is why.
func (t *Table) SetReady(seat engine.Seat, ready, inLesson bool) error {
	if t.Stage == Playing {
		return refuse.Started
	}
	t.Chairs[seat].Ready, t.Chairs[seat].InLesson = ready, inLesson
	return nil
}

// Rate says whether a player agrees to a rated match.
func (t *Table) Rate(seat engine.Seat, agrees bool) error {
	switch {
	case t.Stage == Playing:
		return refuse.Started
	case agrees && !t.Rateable():
		return refuse.NotRateable
	case t.Clock.Daily() && agrees != t.Rated && t.Free() != t.Open(): // whoever is invited has been told the terms
		return refuse.TermsOffered
	}
	t.Chairs[seat].Agrees = agrees
	if t.Clock.Daily() { // it starts when the last seat is taken, so sitting down is agreeing
		t.Rated = t.AgreedToRate()
	}
	return nil
}

// SeatComputer gives a seat to a computer player, or with level 0 frees it.
func (t *Table) SeatComputer(seat engine.Seat, level bot.Level) error {
	switch {
	case t.Stage == Playing:
		return refuse.Started
	case t.Chairs[seat].Player != 0 || t.Chairs[seat].KeptFor != 0:
		return refuse.SeatTaken
	}
	t.Chairs[seat] = Chair{Computer: level, Ready: level != 0}
	return nil
}

// Fill gives every open seat to a computer player.
func (t *Table) Fill(level bot.Level) error {
	if t.Stage == Playing {
		return refuse.Started
	}
	for seat := range t.Open().All() {
		t.Chairs[seat] = Chair{Computer: level, Ready: true}
	}
	return nil
}

// Reseat is the host's exchange of two chairs.
func (t *Table) Reseat(a, b engine.Seat) error {
	if t.Stage == Playing {
		return refuse.Started
	}
	t.Dispute = nil
	t.exchange(a, b)
	return nil
}

// Remove is the host's freeing of a seat. Its player cannot come back.
func (t *Table) Remove(seat engine.Seat) error {
	switch c := t.Chairs[seat]; {
	case t.Stage == Playing:
		return refuse.Started
	case !c.Taken() && c.KeptFor == 0:
		return refuse.SeatFree
	case c.Player == t.Host:
		return refuse.Yourself
	case c.Player != 0:
		t.Removed = append(slices.Clip(t.Removed), c.Player)
	}
	t.Vacate(seat)
	return nil
}
