package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/internal/model"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
	"tsuefa/engine/bot/internal/tactics"
)

// One position in so many teaches the reader, by round. Neighbouring ones teach much the same. In the second
// round it learns mostly from the rivals, as the policy will seldom meet itself once training is over.
var readLearnerEvery, readRivalEvery = [...]int{4, 6}, [...]int{4, 2}

// A target plays by its policy, as its search would take hundreds of times as long. It is as careful as the search makes it.
const targetSharpness = 1 / master.SearchNoise

// While the policy imitates Normal, each action counts as an advantage of the usual size. So Adam's step sizes still
// fit when the imitation ends.
const usualAdvantage = 0.1

// learner plays matches, and sums up the gradients of what they teach.
type learner struct {
	weights                *master.Weights
	target                 *master.Weights // the only rival, if it is set
	reading, policy, value *neural.Gradient

	decisions []*decision // a buffer for those of a match
	scratch   model.Choice
	estimate  model.Estimate
}

// game is a match in training.
type game struct {
	*learner
	stage
	rng           *rand.Rand
	rival         rival
	personality   personality
	learningSeats engine.Seats // who plays by the policy, and learns
	masters       engine.Seats // those of them that the value is told of

	match engine.Match
	master.Position
	targetTable   *reading.Table
	tied          engine.State // as the latest tiebreak began
	eventsSeen    int          // events
	decisionCount int          // decisions
	result        result
}

// learn plays one match.
func (l *learner) learn(mode engine.Mode, rng *rand.Rand, stage stage) (result, error) {
	rival := drawIndex(rng, len(rivals), func(i int) float64 { return rivals[i].shares[stage.round] })
	if stage.imitating {
		rival = normal
	}
	g := &game{learner: l, stage: stage, rng: rng}
	if l.target != nil && !stage.imitating {
		mode, rival = engine.Duel, itself
		g.targetTable = l.target.NewTable(mode)
	}
	side := mode.Side(engine.Seat(rng.IntN(mode.Seats().Len())))
	g.rival, g.learningSeats, g.masters, g.result = rivals[rival], side, side, result{mode: mode, rival: rival}
	g.match, g.State, g.Table = engine.NewMatch(mode), engine.NewState(mode), *l.weights.NewTable(mode)
	if g.rival.personality != nil {
		g.personality = g.rival.personality(rng)
	}
	if rival == itself && l.target == nil {
		if g.learningSeats = mode.Seats(); rng.IntN(2) == 0 {
			g.masters = g.learningSeats
		}
	}
	for g.State.Phase() != engine.PhaseOver && g.State.Alive()&g.learningSeats != 0 {
		if err := g.play(g.State.Waiting().First()); err != nil {
			return result{}, err
		}
	}
	g.learnFromDecisions()
	g.result.end(&g.State, side)
	return g.result, nil
}

// play has a seat take the action that it owes.
func (g *game) play(seat engine.Seat) error {
	a, before := g.choose(seat), g.State.Phase()
	if a.Verb == engine.Move || a.Verb == engine.Settle {
		g.learnSupervised(seat, a)
	}
	if err := g.match.Apply(seat, a); err != nil {
		return fmt.Errorf("%s sent %q: %w", seat, a, err)
	}
	table := g.match.View(engine.NoSeat)
	if before == engine.PhaseTiebreak && table.Phase != engine.PhaseTiebreak {
		g.noteThrow(table.Waiting.First())
	}
	_ = g.State.Apply(seat, a) // the match took it
	for ; g.eventsSeen < len(table.Events); g.eventsSeen++ {
		g.Table.See(&table.Events[g.eventsSeen])
		if g.targetTable != nil {
			g.targetTable.See(&table.Events[g.eventsSeen])
		}
	}
	if a.Verb == engine.Move {
		g.tied = g.State
		g.result.moved(&g.Position, seat, g.learningSeats.Has(seat))
	}
	return nil
}

func (g *game) choose(seat engine.Seat) engine.Action {
	switch phase := g.State.Phase(); {
	case phase.Verb() == engine.Throw:
		return engine.Action{Verb: engine.Throw, Item: engine.Rock + engine.Item(g.rng.IntN(3))}
	case g.learningSeats.Has(seat) && phase == engine.PhaseSetup:
		return engine.Action{Verb: engine.Setup, Formation: g.weights.Formation(g.State.Mode(), seat, g.rng)}
	case g.learningSeats.Has(seat):
		return g.decide(seat)
	case g.targetTable != nil && phase == engine.PhaseSetup:
		return engine.Action{Verb: engine.Setup, Formation: g.target.Formation(g.State.Mode(), seat, g.rng)}
	case g.targetTable != nil:
		g.scratch.Rate(g.target.Policy, &g.State, g.targetTable)
		return g.scratch.Options[g.scratch.Draw(targetSharpness, g.rng)].Action
	}
	v := g.match.View(seat)
	if g.rival.personality != nil {
		return g.personalityAction(&v)
	}
	if g.rival.level == bot.Normal && v.Phase != engine.PhaseSetup {
		return tactics.Best(tactics.Rate(&v, belief.Read(&v), g.rng), 0.2, g.rng) // without the sloppiness that sets the level's strength
	}
	v.Offers = v.Offers.With(seat) // keeps it from offering a draw
	a, _ := bot.Choose(g.rival.level, &v, g.rng, 1)
	return a
}

// learnSupervised learns what needs no result of the match: the seat's true items, and while imitating, Normal's
// action.
func (g *game) learnSupervised(seat engine.Seat, a engine.Action) {
	every := readRivalEvery
	if g.learningSeats.Has(seat) {
		every = readLearnerEvery
	}
	if g.rng.IntN(every[g.round]) == 0 {
		g.Table.Learn(g.reading, seat, &g.State)
	}
	if g.imitating && !g.learningSeats.Has(seat) {
		g.scratch.Rate(g.weights.Policy, &g.State, &g.Table)
		g.scratch.Learn(g.policy, slices.IndexFunc(g.scratch.Options, func(o model.Option) bool { return o.Action == a }), usualAdvantage, 0)
	}
}
