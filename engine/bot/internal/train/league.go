package main

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// rival is who the policy plays against. Self-play alone would teach it to read
// nobody but itself. The arena's baselines are kept out, to be measured against.
type rival struct {
	name   string
	share  float64                 // of the matches
	level  bot.Level               // or else it is the policy
	temper func(*rand.Rand) temper // bends the policy, if it is set
}

var league = [...]rival{
	{name: "itself", share: 0.15},
	{name: "quirky", share: 0.3, temper: drawQuirky},
	{name: "easy", share: 0.03, level: bot.Easy},
	{name: "normal", share: 0.22, level: bot.Normal},
	{name: "seasoned", share: 0.3, temper: drawSeasoned},
}

const itself, normal = 0, 3

var modeShares = [...]float64{engine.Duel: 0.8, engine.FFA3: 0.03, engine.FFA4: 0.03, engine.Pairs: 0.14}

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
