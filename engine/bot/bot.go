// Package bot is the computer player, and the thinking behind hints, odds and
// a replay's chances.
//
// A player keeps nothing between calls and sees nothing but a view, so it can take
// over a seat at any moment. The same view and the same random numbers give the
// same answer. Calls may run at once, each with a generator of its own.
package bot

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/internal/reading"
)

// chancePlayouts is how many playouts of one round estimate the chances. It is divided by the seats still in.
const chancePlayouts = 32

// Choose returns the action of a computer player in the view's seat, or false
// if the seat owes none. The action may be an offer of a draw, after which the
// seat still owes one. It is never a resignation.
//
// Effort, above 0 and at most 1, scales Master's search.
func Choose(level Level, v *engine.View, rng *rand.Rand, effort float64) (a engine.Action, ok bool) {
	switch {
	case level == 0 || !v.Waiting.Has(v.You):
		return engine.Action{}, false
	case v.Phase == engine.PhaseMove && offersDraw(v):
		return engine.Action{Verb: engine.Draw}, true
	}
	return play(level, v, rng, effort), true
}

// play returns the action that the view's seat owes.
func play(level Level, v *engine.View, rng *rand.Rand, effort float64) engine.Action {
	switch {
	case v.Phase == engine.PhaseSetup && level >= Hard:
		return engine.Action{Verb: engine.Setup, Formation: master.Trained().Formation(v.Mode, v.You, rng)}
	case v.Phase == engine.PhaseSetup:
		return engine.Action{Verb: engine.Setup, Formation: backRowFormation(v.Mode, rng)}
	case v.Phase.Verb() == engine.Throw:
		return v.Legal[rng.IntN(len(v.Legal))]
	case level == Easy:
		return playEasy(v, rng)
	case level == Normal:
		return playNormal(v, rng)
	case level == Master:
		return master.Trained().Read(v).Best(rng, effort)
	}
	return playHard(v, rng)
}

// Odds returns, by figure and item, the probability that Master would give, from
// the view, to the figure's being that item. A figure off the board has all zeros.
func Odds(v *engine.View) (odds [engine.MaxFigures][engine.Captain + 1]float64) {
	for f, known := range master.Trained().Read(v).Belief.Known(v) {
		if v.Figures[f].Stone != engine.NoStone {
			odds[f] = known
		}
	}
	return odds
}

// Chances estimates, for each seat, its side's chance of winning, with a draw
// shared among the sides still in. It is meant for the views of Match.Revealed;
// whatever a view hides is guessed.
//
// Effort, above 0 and at most 1, scales the number of playouts.
func Chances(v *engine.View, rng *rand.Rand, effort float64) [engine.MaxSeats]float64 {
	return new(Commentator).Chances(v, rng, effort)
}

// Commentator follows one match, so that it reads each event once. It is ready when it is zero.
type Commentator struct {
	table *reading.Table
	seen  int // events
}

// Chances is the function of that name, for views that come in the order of the match.
func (c *Commentator) Chances(v *engine.View, rng *rand.Rand, effort float64) [engine.MaxSeats]float64 {
	if c.table == nil {
		c.table = master.Trained().NewTable(v.Mode)
	}
	for ; c.seen < len(v.Events); c.seen++ {
		c.table.See(&v.Events[c.seen])
	}
	return master.Trained().Mind(v, c.table).Chances(master.Scale(chancePlayouts/max(v.Alive.Len(), 1), effort), rng)
}
