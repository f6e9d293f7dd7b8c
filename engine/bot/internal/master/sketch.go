package master

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/reading"
	"tsuefa/engine/bot/internal/search"
	"tsuefa/engine/bot/internal/tactics"
)

// sketcher tries actions with Hard's playouts, on the master's deals. A sketch
// is cruder than a playout of the networks, but twice as long at a tenth of the cost.
type sketcher struct {
	view     *engine.View
	table    *reading.Table
	position *tactics.Position
}

// newSketcher has the others seen as the master sees them, and its own figures as the rules of thumb do.
func newSketcher(v *engine.View, table *reading.Table) sketcher {
	b := belief.Read(v)
	for f := range b.Odds {
		if engine.FigureID(f).Seat() != v.You {
			b.Odds[f] = table.Odds[f]
		}
	}
	return sketcher{v, table, tactics.New(v, b)}
}

// share returns how much the sketches count: half, and more against foes who
// simply charge, as a sketch plays those exactly.
func (s sketcher) share() float64 {
	headlong := 1.0
	for foe := range (s.view.Alive &^ s.view.Mode.Side(s.view.You)).All() {
		headlong = min(headlong, s.table.Habits[foe].Headlong())
	}
	return 0.5 + 0.4*headlong
}

// try sketches each candidate on one deal.
func (s sketcher) try(candidates []candidate, rng *rand.Rand) {
	var luck tactics.Luck
	s.position.State, luck = deal(s.view, s.table, rng)
	s.position.Cast(luck)
	for i := range candidates {
		c := &candidates[i]
		c.sketches.add(search.Try(s.position, c.action, luck)[s.view.You])
	}
}
