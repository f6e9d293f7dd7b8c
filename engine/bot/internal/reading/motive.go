package reading

import (
	"math"
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/motive"
)

// A seat's fit stays within these bounds, so that a player can change its ways.
const worstFit, bestFit = -4, 6

// Motives and the network's clues say partly the same, so each counts for less
// than 1 where both are trusted. The shares are those that foresaw Hard's items best.
var (
	motiveShare = belief.Odds{0, 0.6, 0.6, 0.6, 0.45, 0.45}
	clueLoss    = belief.Odds{0, 0.45, 0.45, 0.45, 0.3, 0.3}
)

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
	t, rng, quiet := NewTable(r, v.Mode), rand.New(rand.NewPCG(1, 1)), 0
	for i := range v.Events {
		e := &v.Events[i]
		if from, to, ok := turn(e); ok {
			if turns--; turns < latestTurns && v.Figures[e.Seat.Figure(0)].Item == engine.NoItem {
				t.ponder(from, to, quiet, rng)
			}
			quiet++
		}
		if e.Kind == engine.EventClash || e.Kind == engine.EventOut {
			quiet = 0
		}
		t.See(e)
	}
	return t
}

// turn returns the step or attack that an event tells of. A tie comes twice, and counts the first time.
func turn(e *engine.Event) (from, to engine.Stone, ok bool) {
	if c := &e.Clash; e.Kind == engine.EventClash {
		return c.Attacker.Stone, c.Defender.Stone, c.Outcome == c.Attacker.Item.Against(c.Defender.Item)
	}
	return e.From, e.To, e.Kind == engine.EventMove
}

// ponder notes which items would make sense of a move that is about to be seen.
func (t *Table) ponder(from, to engine.Stone, quiet int, rng *rand.Rand) {
	seat := t.At(from).Seat()
	clues, fit := motive.Weigh(&t.Watcher, from, to, quiet, rng)
	for stone := range t.Camps[seat].All() {
		f := t.At(stone)
		t.traces[f].motive.Add(&clues[place(f)], 1)
	}
	m := &t.Manners[seat]
	m.fit = min(max(m.fit+fit, worstFit), bestFit)
	m.sense = (1 - t.Habits[seat].Headlong()) / (1 + math.Exp(-m.fit))
}
