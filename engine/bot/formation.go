package bot

import (
	"math/rand/v2"

	"tsuefa/engine"
)

// Formation returns one of the 2,520 formations with the captain in the back
// row. It suits any mode.
func Formation(rng *rand.Rand) engine.Formation { return backRowFormation(engine.FFA3, rng) }

// cornerOdds is how often the captain takes an end of the back row. The nearer
// the neighbours' homes are, the sooner it gets trapped there.
var cornerOdds = [...]float64{engine.Duel: 0.5, engine.FFA3: 0.25, engine.FFA4: 0.05, engine.Pairs: 0.05}

func backRowFormation(mode engine.Mode, rng *rand.Rand) engine.Formation {
	f := engine.Formation{
		engine.Rock, engine.Rock, engine.Paper, engine.Paper,
		engine.Scissors, engine.Scissors, engine.Dynamite, engine.Captain,
	}
	last := len(f) - 1
	rng.Shuffle(last, func(i, j int) { f[i], f[j] = f[j], f[i] })
	places := [2]int{5, 6}
	if rng.Float64() < cornerOdds[mode] {
		places = [2]int{4, 7}
	}
	place := places[rng.IntN(len(places))]
	f[place], f[last] = f[last], f[place]
	return f
}
