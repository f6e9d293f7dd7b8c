package policy

import (
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/neural"
)

// formations is how many are scored. Choosing among a few keeps every one possible.
const formations = 12

// RateFormations lists and scores some random formations.
func (c *Choice) RateFormations(net *neural.Net, mode engine.Mode, rng *rand.Rand) {
	c.inputs.Reset()
	c.start(net)
	c.addPiece()
	f := engine.Formation{
		engine.Rock, engine.Rock, engine.Paper, engine.Paper,
		engine.Scissors, engine.Scissors, engine.Dynamite, engine.Captain,
	}
	for range formations {
		rng.Shuffle(len(f), func(i, j int) { f[i], f[j] = f[j], f[i] })
		putFormation(&c.inputs, mode, f)
		c.addOption(engine.Action{Verb: engine.Setup, Formation: f})
	}
}

func putFormation(in *neural.Inputs, mode engine.Mode, f engine.Formation) {
	home := mode.Home(engine.Red)
	captain, dynamite := slices.Index(f[:], engine.Captain), slices.Index(f[:], engine.Dynamite)
	in.Mark(captainHomeBlock, int(mode)*len(f)+captain)
	in.Mark(dynamiteHomeBlock, int(mode)*len(f)+dynamite)
	var twinsTogether, twinsInFront float64
	for i := range f {
		for j := range i {
			twinsTogether += neural.Flag(f[i] == f[j] && grid.Distance(home[i], home[j]) == 1)
			twinsInFront += neural.Flag(f[i] == f[j] && i < len(f)/2)
		}
	}
	in.Put(formationBlock, twinsTogether, twinsInFront, neural.Flag(grid.Distance(home[captain], home[dynamite]) == 1))
}
