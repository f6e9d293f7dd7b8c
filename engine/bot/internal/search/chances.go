package search

import (
	"math/rand/v2"

	"tsuefa/engine"
)

const (
	chancePlayouts = 256 // divided by the seats still in, as more seats make longer rounds
	chanceRounds   = 5
	chanceBlur     = 1.0 // keeps the playouts of one known deal from all taking the same line
)

// Chances returns each seat's side's chance, as the average of some playouts.
func Chances(v *engine.View, rng *rand.Rand, effort float64) (chances [engine.MaxSeats]float64) {
	if v.Phase < engine.PhaseMove || v.Phase == engine.PhaseOver {
		return evenChances(v.Mode, v.Alive)
	}
	d, playouts := newDealer(v), scale(chancePlayouts/v.Alive.Len(), effort)
	for range playouts {
		p, luck := d.deal(rng)
		for seat, chance := range playOut(&p, luck, chanceRounds, chanceBlur) {
			chances[seat] += chance
		}
	}
	for seat := range chances {
		chances[seat] /= float64(playouts)
	}
	return chances
}
