package main

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// rival is who the policy plays against. Playing itself makes it hard to exploit,
// as whatever it learns to count on, it also learns to take advantage of. The
// others teach it to read those who play otherwise.
// The arena's baselines are kept out, to be measured against.
type rival struct {
	name        string
	shares      [2]float64                   // of the matches, by round
	level       bot.Level                    // or else it is the policy
	personality func(*rand.Rand) personality // changes how the policy plays, if it is set
}

var rivals = [...]rival{
	{name: "itself", shares: [...]float64{0.55, 0.42}},
	{name: "normal", shares: [...]float64{0.08, 0.10}, level: bot.Normal},
	{name: "easy", shares: [...]float64{0.02, 0.01}, level: bot.Easy},
	{name: "seasoned", shares: [...]float64{0.15, 0.20}, personality: drawSeasoned},
	{name: "quirky", shares: [...]float64{0.08, 0.08}, personality: drawQuirky},
	{name: "feinter", shares: [...]float64{0, 0.11}, personality: drawFeinter},
	{name: "bluffer", shares: [...]float64{0.12, 0.08}, personality: drawBluffer},
}

const itself, normal = 0, 1

var modeShares = [...]float64{engine.Duel: 0.88, engine.FFA3: 0.015, engine.FFA4: 0.01, engine.Pairs: 0.095}

func drawMode(rng *rand.Rand) engine.Mode {
	return engine.Mode(drawIndex(rng, len(modeShares), func(i int) float64 { return modeShares[i] }))
}

// drawIndex returns an index below n by its share.
func drawIndex(rng *rand.Rand, n int, share func(int) float64) int {
	roll := rng.Float64()
	for i := range n - 1 {
		if roll -= share(i); roll < 0 {
			return i
		}
	}
	return n - 1
}
