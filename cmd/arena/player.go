package main

import (
	"fmt"
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// player is a baseline, or else a computer player of some level.
type player struct {
	name     string
	baseline func(*engine.View, *rand.Rand) engine.Action
	level    bot.Level
	effort   float64
}

var baselines = map[string]func(*engine.View, *rand.Rand) engine.Action{
	"random": random, "rusher": rusher, "turtle": turtle, "vanguard": vanguard,
}

func newPlayer(name string, effort float64) (player, error) {
	if level, ok := bot.ParseLevel(name); ok {
		return player{name: level.String(), level: level, effort: effort}, nil
	}
	if baseline, ok := baselines[name]; ok {
		return player{name: name, baseline: baseline}, nil
	}
	return player{}, fmt.Errorf("no player is called %q: choose easy, normal, hard, master, random, rusher, turtle or vanguard", name)
}

// act returns the action of a seat that owes one.
func (p player) act(v *engine.View, rng *rand.Rand) engine.Action {
	if p.baseline != nil {
		return p.baseline(v, rng)
	}
	a, _ := bot.Choose(p.level, v, rng, p.effort)
	return a
}

func (p player) acceptsDraw(v *engine.View) bool {
	return p.baseline == nil && bot.AcceptsDraw(p.level, v)
}
