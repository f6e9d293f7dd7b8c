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
	// A won throw adds about this to the logarithm of the odds, shared among the figures on the board.
	throwWorth = 6
)

// decision is a pupil's action, kept until the match shows how good it was.
type decision struct {
	seat     engine.Seat
	choice   policy.Choice
	taken    int
	setup    bool
	estimate value.Estimate // before it, unless it is a formation
	exposure [engine.MaxSeats]float64
	luck     value.Outcome // what the throws before the next decision gave to each side
}

// decide draws a pupil's action from the policy.
func (g *game) decide(seat engine.Seat) engine.Action {
	if g.made == len(g.decisions) {
		g.decisions = append(g.decisions, new(decision))
	}
	d := g.decisions[g.made]
	g.made++
	g.rate(&d.choice)
	d.luck = value.Outcome{}
	d.seat, d.taken, d.setup = seat, d.choice.Draw(g.rng), g.state.Phase() == engine.PhaseSetup
	if !d.setup {
		d.estimate.Judge(&g.weights.Value, &g.state, g.table, g.pupils)
		for pupil := range g.pupils.All() {
			d.exposure[pupil] = g.table.Exposure(&g.state, pupil)
		}
	}
	return d.choice.Options[d.taken].Action
}

// noteThrow keeps roughly what a won tiebreak was worth. That is nothing on
// average, and the decisions before it are judged more surely without it.
func (g *game) noteThrow(c engine.Clash) {
	d, mode := g.decisions[g.made-1], g.state.Mode()
	if d.setup {
		return
	}
	winner, loser := mode.Side(c.Winner().Figure.Seat()).First(), mode.Side(c.Loser().Figure.Seat()).First()
	worth := throwWorth * d.estimate.Outcome[winner] * d.estimate.Outcome[loser] / float64(g.table.Camps.Taken().Len())
	d.luck[winner] += worth
	d.luck[loser] -= worth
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
		for seat, luck := range d.luck {
			ahead[seat] -= luck
		}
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
		d.estimate.Learn(&g.gradient.Value, &ahead)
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
