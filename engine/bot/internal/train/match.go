package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/policy"
	"tsuefa/engine/bot/internal/reading"
)

// One position in so many teaches the reader, and the mimic. Neighbouring ones teach much the same.
const readEvery, mimicEvery = 3, 3

// The rival's moves are asked for their motives in this share of the matches. The others
// teach the reader to do without, as it must for its own seat.
const ponderShare = 0.9

// Imitating counts as a gain of the usual size, so that Adam's steps carry over from an apprenticeship.
const usualGain = 0.1

// learner plays matches, and sums up the gradient of what they teach.
type learner struct {
	weights, gradient *master.Weights
	reader            *reading.Reader

	decisions []*decision // room for those of a match
	scratch   policy.Choice
}

func newLearner(w *master.Weights) *learner {
	return &learner{weights: w, gradient: master.NewWeights(), reader: reading.NewReader(&w.Reading)}
}

// game is a match in training.
type game struct {
	*learner
	stage
	rng     *rand.Rand
	rival   rival
	temper  temper
	pupils  engine.Seats // who plays by the policy, and learns
	ponders bool         // the table asks the rival's moves for their motives

	match  engine.Match
	state  engine.State // the match's, with its secrets
	table  *reading.Table
	seen   int // events
	made   int // decisions
	result result
}

// learn plays one match.
func (l *learner) learn(rng *rand.Rand, stage stage) (result, error) {
	mode := engine.Mode(drawIndex(rng, len(modeShares), func(i int) float64 { return modeShares[i] }))
	rival := drawIndex(rng, len(league), func(i int) float64 { return league[i].share })
	if stage.apprentice {
		rival = normal
	}
	side := mode.Side(engine.Seat(rng.IntN(mode.Seats().Len())))
	g := game{
		learner: l, stage: stage, rng: rng, rival: league[rival], pupils: side, ponders: rng.Float64() < ponderShare,
		match: engine.NewMatch(mode), state: engine.NewState(mode), table: reading.NewTable(l.reader, mode),
		result: result{mode: mode, rival: rival},
	}
	if g.rival.temper != nil {
		g.temper = g.rival.temper(rng)
	}
	if rival == itself {
		g.pupils = mode.Seats()
	}
	for g.state.Phase() != engine.PhaseOver && g.state.Alive()&g.pupils != 0 {
		if err := g.play(g.state.Waiting().First()); err != nil {
			return result{}, err
		}
	}
	g.review()
	g.result.end(&g.state, side)
	return g.result, nil
}

// play has a seat take the action that it owes.
func (g *game) play(seat engine.Seat) error {
	a, moving := g.choose(seat), g.state.Phase() == engine.PhaseMove
	if moving || a.Verb == engine.Settle {
		g.study(seat, a)
	}
	if err := g.match.Apply(seat, a); err != nil {
		return fmt.Errorf("%s sent %q: %w", seat, a, err)
	}
	_ = g.state.Apply(seat, a) // the match took it
	events := g.match.View(engine.NoSeat).Events
	for ; g.seen < len(events); g.seen++ {
		e := &events[g.seen]
		if g.ponders && !g.pupils.Has(e.Seat) {
			g.table.Ponder(e, g.rng)
		}
		if c := e.Clash; e.Kind == engine.EventClash && !belief.IsAttack(c) {
			g.noteThrow(c)
		}
		g.table.See(e)
	}
	if moving {
		g.result.moved(&g.state, g.table, seat, g.pupils.Has(seat))
	}
	return nil
}

func (g *game) choose(seat engine.Seat) engine.Action {
	switch {
	case g.state.Phase().Verb() == engine.Throw:
		return engine.Action{Verb: engine.Throw, Item: engine.Rock + engine.Item(g.rng.IntN(3))}
	case g.pupils.Has(seat):
		return g.decide(seat)
	case g.rival.temper != nil && g.temper.orthodox && g.state.Phase() == engine.PhaseSetup:
		return engine.Action{Verb: engine.Setup, Formation: bot.Formation(g.rng)}
	case g.rival.temper != nil:
		g.rate(&g.scratch)
		g.temper.bend(g.scratch.Options, &g.state, g.table)
		return g.scratch.Options[g.scratch.Draw(g.rng)].Action
	}
	v := g.match.View(seat)
	v.Offers = v.Offers.With(seat) // keeps it from offering a draw
	a, _ := bot.Choose(g.rival.level, &v, g.rng, 1)
	return a
}

func (g *game) rate(c *policy.Choice) {
	if g.state.Phase() == engine.PhaseSetup {
		c.RateFormations(&g.weights.Policy, g.state.Mode(), g.rng)
	} else {
		c.Rate(&g.weights.Policy, &g.state, g.table)
	}
}

// study learns what needs no result: what the seat's items are, and what it does with them.
func (g *game) study(seat engine.Seat, a engine.Action) {
	if g.rng.IntN(readEvery) == 0 {
		g.table.Learn(&g.gradient.Reading, seat, &g.state)
	}
	if g.pupils.Has(seat) && g.rng.IntN(4) > 0 {
		return // it meets itself more often here than it ever will again
	}
	if g.rng.IntN(mimicEvery) == 0 {
		g.scratch.Rate(&g.weights.Mimic, &g.state, g.table)
		g.imitate(&g.gradient.Mimic, a)
	}
	if g.apprentice && !g.pupils.Has(seat) {
		g.rate(&g.scratch)
		g.imitate(&g.gradient.Policy, a)
	}
}

// imitate makes an action likelier among those that have just been rated.
func (g *game) imitate(gradient *neural.Net, a engine.Action) {
	// A swap for the same item is not among them.
	if taken := slices.IndexFunc(g.scratch.Options, func(o policy.Option) bool { return o.Action == a }); taken >= 0 {
		g.scratch.Learn(gradient, taken, usualGain, 0)
	}
}
