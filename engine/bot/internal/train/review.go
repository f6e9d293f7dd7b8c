package main

import (
	"math"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/internal/policy"
	"tsuefa/engine/bot/internal/value"
)

const (
	// A decision is judged by the estimates that follow it. Each round later counts this much less.
	foresight = 0.6
	// Formations stay this much more varied than moves: a favourite would soon be known.
	formationVariety = 8
	// One estimate in so many teaches the value.
	judgeEvery = 2
)

// decision is a pupil's action, kept until the match shows how good it was.
type decision struct {
	seat     engine.Seat
	choice   policy.Choice
	taken    int
	setup    bool
	estimate value.Estimate // before it, unless it is a formation
	exposure [engine.MaxSeats]float64
}

// decide draws a pupil's action from the policy.
func (g *game) decide(seat engine.Seat) engine.Action {
	if g.made == len(g.decisions) {
		g.decisions = append(g.decisions, new(decision))
	}
	d := g.decisions[g.made]
	g.made++
	g.rate(&d.choice)
	d.seat, d.taken, d.setup = seat, d.choice.Draw(g.rng), g.state.Phase() == engine.PhaseSetup
	if !d.setup {
		d.estimate.Judge(&g.weights.Value, &g.state, g.table, g.pupils)
		for pupil := range g.pupils.All() {
			d.exposure[pupil] = g.table.Exposure(&g.state, pupil)
		}
	}
	return d.choice.Options[d.taken].Action
}

// review goes back from the end of a match, and learns from each decision by
// whether things then went better than was foreseen.
func (g *game) review() {
	mode, fade := g.state.Mode(), math.Pow(foresight, 1/float64(g.pupils.Len()))
	ahead := g.outcome()
	var exposed [engine.MaxSeats]float64 // ahead, like the outcome
	for i := g.made - 1; i >= 0; i-- {
		d := g.decisions[i]
		side := mode.Side(d.seat)
		gain := ahead.Worth(side, master.DrawWorth)
		if d.setup {
			g.reinforce(d, gain-g.par(side)-master.Secrecy*exposed[d.seat], formationVariety*g.variety)
			continue
		}
		for pupil, exposure := range d.exposure {
			if exposed[pupil] == 0 {
				exposed[pupil] = exposure
			}
		}
		gain -= d.estimate.Worth(side, master.DrawWorth) + master.Secrecy*(exposed[d.seat]-d.exposure[d.seat])
		g.reinforce(d, gain, g.variety)
		if g.rng.IntN(judgeEvery) == 0 {
			d.estimate.Learn(&g.gradient.Value, &ahead)
		}
		blend(ahead[:], d.estimate.Outcome[:], 1-fade)
		blend(exposed[:], d.exposure[:], 1-fade)
	}
}

// outcome returns how the match ended, or is likely to once the pupils are out of it.
func (g *game) outcome() value.Outcome {
	if g.state.Phase() == engine.PhaseOver {
		return value.Final(&g.state)
	}
	var e value.Estimate
	e.Judge(&g.weights.Value, &g.state, g.table, g.pupils)
	return e.Outcome
}

// par is roughly what a side can expect before it has set up.
func (g *game) par(side engine.Seats) float64 {
	even := float64(side.Len()) / float64(g.state.Mode().Seats().Len())
	if g.pupils == side {
		return even + 0.35
	}
	return even
}

func blend(into, other []float64, share float64) {
	for i := range into {
		into[i] += share * (other[i] - into[i])
	}
}

// reinforce learns from a pupil's decision.
func (g *game) reinforce(d *decision, gain, variety float64) {
	if !g.apprentice {
		d.choice.Learn(&g.gradient.Policy, d.taken, gain, variety)
	}
}
