// Package twin tells whether a finished match was played as a copy of a running
// one. It compares where the figures stand, which is public, and not the order of
// the moves, so that shuffling them hides nothing.
package twin

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/record"
)

const (
	opening = 8  // moves, during which unrelated matches often look alike
	recent  = 20 // positions of a running match that are worth advice
)

// position is the seat of whatever stands on each stone.
type position [engine.StoneCount]engine.Seat

// Finished is the positions of a finished match.
type Finished struct {
	mode      engine.Mode
	positions map[position]bool
}

// Of reads a record.
func Of(r *record.Record) Finished {
	f, end := Finished{r.Mode, map[position]bool{}}, engine.NewMatch(r.Mode)
	for _, match := range r.Replay() {
		end = *match
	}
	for _, p := range positions(new(end.View(engine.NoSeat))) {
		f.positions[p] = true
	}
	return f
}

// Shadows reports whether the match went through one of a running match's latest positions.
func (f Finished) Shadows(running *engine.View) bool {
	if running.Mode != f.mode {
		return false
	}
	all := positions(running)
	return slices.ContainsFunc(all[max(len(all)-recent, 0):], func(p position) bool { return f.positions[p] })
}

// positions returns those after each move or settle, past the opening.
func positions(v *engine.View) (all []position) {
	var p position
	for stone := range p {
		p[stone] = engine.NoSeat
	}
	moves := 0
	for i := range v.Events {
		switch e := &v.Events[i]; e.Kind {
		case engine.EventSetup:
			for _, stone := range v.Mode.Home(e.Seat) {
				p[stone] = e.Seat
			}
		case engine.EventClash:
			if c := e.Clash; c.Outcome == engine.BothFall {
				p[c.Attacker.Stone], p[c.Defender.Stone] = engine.NoSeat, engine.NoSeat
			} else if c.Outcome != engine.Tie {
				p[c.Loser().Stone] = engine.NoSeat
			}
		case engine.EventOut:
			for stone, seat := range p {
				if seat == e.Seat {
					p[stone] = engine.NoSeat
				}
			}
		case engine.EventMove, engine.EventSettle:
			p[e.From], p[e.To] = engine.NoSeat, e.Seat
			if moves++; moves >= opening {
				all = append(all, p)
			}
		}
	}
	return all
}
