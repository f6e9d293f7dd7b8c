package search

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/tactics"
)

// chancePlayouts is divided by the number of seats still in, as their playouts are longer.
const chancePlayouts = 256

// chanceBlur keeps the playouts of one known deal from all taking the same line.
const chanceBlur = 0.6

// Chances returns each seat's side's chance, as the average of some playouts.
func Chances(v *engine.View, rng *rand.Rand, effort float64) (chances [engine.MaxSeats]float64) {
	if v.Phase < engine.PhaseMove || v.Phase == engine.PhaseOver {
		return evenChances(v.Mode, v.Alive)
	}
	b := belief.Read(v)
	root := tactics.New(v, b)
	n := scale(float64(chancePlayouts/v.Alive.Len()), effort)
	for range n {
		p, luck := *root, tactics.Luck(rng.Uint64())
		p.State = v.Imagine(b.Deal(v, rng))
		p.BreakTie(luck)
		for seat, chance := range playOut(&p, luck, int(horizon)*v.Alive.Len(), chanceBlur) {
			chances[seat] += chance
		}
	}
	for seat := range chances {
		chances[seat] /= float64(n)
	}
	return chances
}

// evenChances shares a certain win among the sides still in.
func evenChances(mode engine.Mode, alive engine.Seats) [engine.MaxSeats]float64 {
	var weights [engine.MaxSeats]float64
	for seat := range alive.All() {
		weights[mode.Side(seat).First()] = 1
	}
	return share(mode, weights)
}

// share turns weights, each at its side's first seat, into chances for all seats.
func share(mode engine.Mode, weights [engine.MaxSeats]float64) (chances [engine.MaxSeats]float64) {
	total := weights[0] + weights[1] + weights[2] + weights[3]
	for seat := range chances {
		chances[seat] = weights[mode.Side(engine.Seat(seat)).First()] / total
	}
	return chances
}
