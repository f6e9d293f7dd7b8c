package main

import (
	"math"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/internal/model"
)

// A decision is judged by the estimates that follow it. Each round later counts
// this much less for the policy, and for the value.
const policyLambda, valueLambda = 0.45, 0.65

// valueShare of the decisions teach the value. Neighbouring ones teach much the same.
const valueShare = 0.6

// decision is an action of a learning seat, kept until the match shows how good it was.
type decision struct {
	seat      engine.Seat
	choice    model.Choice
	taken     int
	estimate  model.Estimate // before it
	throwLuck model.Outcome  // what the throws before the next decision gave to each side
}

// decide draws a learning seat's action from the policy.
func (g *game) decide(seat engine.Seat) engine.Action {
	if g.decisionCount == len(g.decisions) {
		g.decisions = append(g.decisions, new(decision))
	}
	d := g.decisions[g.decisionCount]
	g.decisionCount++
	d.choice.Rate(g.weights.Policy, &g.State, &g.Table)
	d.estimate.Evaluate(g.weights.Value, &g.State, &g.Table, g.masters)
	d.seat, d.taken, d.throwLuck = seat, d.choice.Draw(1, g.rng), model.Outcome{}
	return d.choice.Options[d.taken].Action
}

// noteThrow records how much a seat gains by the tiebreak that it is about to win. That is luck, and zero on average.
// Subtracting it lowers the variance of the earlier decisions' advantages.
func (g *game) noteThrow(winner engine.Seat) {
	if g.decisionCount == 0 {
		return
	}
	c := g.State.Clash()
	for _, thrower := range [...]engine.Seat{c.Attacker.Figure.Seat(), c.Defender.Figure.Seat()} {
		p, half := master.Position{State: g.tied, Table: g.Table}, -0.5
		if thrower == winner {
			half = 0.5
		}
		p.DecideTie(thrower)
		g.estimate.Evaluate(g.weights.Value, &p.State, &p.Table, g.masters)
		g.decisions[g.decisionCount-1].throwLuck.Add(&g.estimate.Outcome, half)
	}
}

// learnFromDecisions goes back from the end of a match, and learns from each decision by
// whether things then went better than was foreseen.
func (g *game) learnFromDecisions() {
	g.estimate.Evaluate(g.weights.Value, &g.State, &g.Table, g.masters)
	near, far := g.estimate.Outcome, g.estimate.Outcome
	for i := g.decisionCount - 1; i >= 0; i-- {
		d := g.decisions[i]
		side, foreseen := g.State.Mode().Side(d.seat), &d.estimate.Outcome
		near.Add(&d.throwLuck, -1)
		far.Add(&d.throwLuck, -1)
		if !g.imitating {
			d.choice.Learn(g.policy, d.taken, near.Worth(side, master.DrawWorth)-foreseen.Worth(side, master.DrawWorth), g.entropyWeight)
		}
		if g.rng.Float64() < valueShare {
			d.estimate.Learn(g.value, &far)
		}
		g.blend(&near, foreseen, policyLambda)
		g.blend(&far, foreseen, valueLambda)
	}
}

// blend moves a TD(λ) return one decision back, by mixing that decision's estimate into it.
func (g *game) blend(ahead, foreseen *model.Outcome, lambda float64) {
	kept := math.Pow(lambda, 1/float64(g.learningSeats.Len()))
	ahead.Add(ahead, kept-1)
	ahead.Add(foreseen, 1-kept)
}
