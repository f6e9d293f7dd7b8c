// Package bot is the computer player, and the thinking behind hints, odds and
// a replay's chances.
//
// It keeps nothing between calls and sees nothing but a view, so it can take
// over a seat at any moment. The same view and the same random numbers give the
// same answer. Calls may run at once, each with a generator of its own.
package bot

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/search"
	"tsuefa/engine/bot/internal/tactics"
)

// Choose returns the action of a computer player in the view's seat, or false
// if the seat owes none. The action may be an offer of a draw, after which the
// seat still owes one. It is never a resignation.
//
// Effort, above 0 and at most 1, scales the length of Hard's search.
func Choose(level Level, v *engine.View, rng *rand.Rand, effort float64) (a engine.Action, ok bool) {
	switch {
	case !v.Waiting.Has(v.You):
		return engine.Action{}, false
	case v.Phase == engine.PhaseSetup:
		return engine.Action{Verb: engine.Setup, Formation: Formation(rng)}, true
	case v.Phase.Verb() == engine.Throw:
		return v.Legal[rng.IntN(len(v.Legal))], true
	case level == Easy:
		return chooseEasy(v, rng), true
	case level == Normal:
		return tactics.Best(tactics.New(v, belief.Read(v)).Rate(nil, tactics.Luck(rng.Uint64()), normalBlur)), true
	}
	return search.Best(v, belief.Read(v), rng, effort), true
}

var normalBlur = 0.05

// AcceptsDraw reports whether a computer player in the view's seat joins the
// offers of a draw that stand.
func AcceptsDraw(level Level, v *engine.View) bool {
	if v.Offers == 0 || v.Offers.Has(v.You) || !v.Alive.Has(v.You) {
		return false
	}
	fighters := 0.0
	for _, odds := range belief.Read(v).Known(v) {
		fighters += odds.Fighter()
	}
	return fighters < 0.5
}

// Formation returns one of the 2,520 formations with the captain in the back
// row, each as likely as any other.
func Formation(rng *rand.Rand) engine.Formation {
	f := engine.Formation{
		engine.Rock, engine.Rock, engine.Paper, engine.Paper,
		engine.Scissors, engine.Scissors, engine.Dynamite, engine.Captain,
	}
	last := len(f) - 1
	rng.Shuffle(last, func(i, j int) { f[i], f[j] = f[j], f[i] })
	back := last - rng.IntN(len(f)/2)
	f[back], f[last] = f[last], f[back]
	return f
}

// Advice is a hint: what to do, and why.
type Advice struct {
	Action engine.Action
	Why    Why
}

// Hint returns what Hard would play in the view's seat, or false if the seat
// owes no action. It never advises a draw.
func Hint(v *engine.View, rng *rand.Rand, effort float64) (Advice, bool) {
	a, ok := Choose(Hard, v, rng, effort)
	why := map[engine.Verb]Why{engine.Throw: WhyThrow, engine.Move: WhyAdvance, engine.Settle: WhyPretend}[a.Verb]
	return Advice{a, why}, ok
}

// Odds returns, by figure and item, the probability that the viewer can give
// to the figure's being that item. A figure off the board has all zeros.
func Odds(v *engine.View) (odds [engine.MaxFigures][engine.Captain + 1]float64) {
	for f, known := range belief.Read(v).Known(v) {
		odds[f] = known
	}
	return odds
}

// Chances estimates, for each seat, its side's chance of winning, with a draw
// shared among the sides still in. It is meant for the views of Match.Revealed.
func Chances(v *engine.View, rng *rand.Rand, effort float64) (chances [engine.MaxSeats]float64) {
	total := 0.0
	for f, odds := range belief.Read(v).Known(v) {
		strength := odds.Fighter() + odds[engine.Captain]
		total += strength
		for seat := range v.Mode.Side(engine.FigureID(f).Seat()).All() {
			chances[seat] += strength
		}
	}
	for seat := range chances {
		chances[seat] /= max(total, 1)
	}
	return chances
}
