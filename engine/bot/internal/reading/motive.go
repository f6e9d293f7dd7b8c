package reading

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/motive"
	"tsuefa/engine/bot/internal/neural"
)

// A move with less of a fit than this is one that no items would explain.
const senseless = -1

// Read returns the table that the view's events lead to. For some of the latest
// turns it also weighs the motives, which is too slow for playouts, of the seats
// whose items the view hides.
func Read(r *Reader, v *engine.View, latestTurns int) *Table {
	turns := 0
	for i := range v.Events {
		if _, _, ok := turn(&v.Events[i]); ok {
			turns++
		}
	}
	// The sampling is no secret, and the same view should give the same odds.
	t, rng := NewTable(r, v.Mode), rand.New(rand.NewPCG(1, 1))
	for i := range v.Events {
		e := &v.Events[i]
		if _, _, ok := turn(e); ok {
			if turns--; turns < latestTurns && v.Figures[e.Seat.Figure(0)].Item == engine.NoItem {
				t.Ponder(e, rng)
			}
		}
		t.See(e)
	}
	return t
}

// turn returns the step or attack that an event tells of.
func turn(e *engine.Event) (from, to engine.Stone, ok bool) {
	if c := &e.Clash; e.Kind == engine.EventClash {
		return c.Attacker.Stone, c.Defender.Stone, belief.IsAttack(*c)
	}
	return e.From, e.To, e.Kind == engine.EventMove
}

// Ponder notes which items would make sense of the event that is about to be seen, if it is a turn.
func (t *Table) Ponder(e *engine.Event, rng *rand.Rand) {
	from, to, ok := turn(e)
	if !ok {
		return
	}
	seat := t.At(from).Seat()
	clues, fit := motive.Weigh(&t.Watcher, &t.Naive, from, to, t.quiet, rng)
	for stone := range t.Camps[seat].All() {
		f := t.At(stone)
		t.traces[f].motive.Add(&clues[belief.Place(f)], 1)
	}
	m := &t.Manners[seat]
	m.pondered, m.fit, m.blunders = m.pondered+1, m.fit+fit, m.blunders+neural.Flag(fit < senseless)
}
