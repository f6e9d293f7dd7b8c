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
	name   string
	share  float64                 // of the matches
	level  bot.Level               // or else it is the policy
	temper func(*rand.Rand) temper // bends the policy, if it is set
}

var league = [...]rival{
	{name: "itself", share: 0.55},
	{name: "normal", share: 0.08, level: bot.Normal},
	{name: "easy", share: 0.02, level: bot.Easy},
	{name: "seasoned", share: 0.15, temper: drawSeasoned},
	{name: "quirky", share: 0.08, temper: drawQuirky},
	{name: "bluffer", share: 0.12, temper: drawBluffer},
}

const itself, normal = 0, 1

var modeShares = [...]float64{engine.Duel: 0.88, engine.FFA3: 0.015, engine.FFA4: 0.01, engine.Pairs: 0.095}

func drawMode(rng *rand.Rand) engine.Mode {
	return engine.Mode(drawIndex(rng, len(modeShares), func(i int) float64 { return modeShares[i] }))
}

// drawIndex returns an index below n by its share.
func drawIndex(rng *rand.Rand, n int, share func(int) float64) int {
	luck := rng.Float64()
	for i := range n - 1 {
		if luck -= share(i); luck < 0 {
			return i
		}
	}
	return n - 1
}
