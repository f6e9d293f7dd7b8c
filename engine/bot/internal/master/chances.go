package master

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/search"
)

const chancePlayouts = 48 // of one round each, and divided by the seats still in

// Chances returns each seat's side's chance if masters played on in every seat.
// A draw is shared among the sides still in.
func Chances(v *engine.View, rng *rand.Rand, effort float64) (chances [engine.MaxSeats]float64) {
	if v.Phase < engine.PhaseMove || v.Phase == engine.PhaseOver {
		return search.EvenChances(v.Mode, v.Alive)
	}
	m := &mind{weights: Trained(), view: v, table: Read(v, effort), masters: v.Alive}
	p := &m.position
	playouts, even := search.Scale(chancePlayouts/v.Alive.Len(), effort), search.EvenChances(v.Mode, v.Alive)
	for range playouts {
		state, luck := deal(v, m.table, rng)
		p.state, p.table = state, *m.table
		p.breakTie(luck)
		outcome := m.playOut(p, luck, v.Alive.Len())
		for seat := range v.Mode.Seats().All() {
			chances[seat] += outcome.Worth(v.Mode.Side(seat), even[seat]) / float64(playouts)
		}
	}
	return chances
}
