package bot

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/master"
)

// Advice is a hint: what to do, and why.
type Advice struct {
	Action engine.Action
	Why    Why
}

// Hint returns what Master would play in the view's seat, or false if the seat
// owes no action. It never advises a draw, nor a captain in the front row.
func Hint(v *engine.View, rng *rand.Rand, effort float64) (Advice, bool) {
	if !v.Waiting.Has(v.You) {
		return Advice{}, false
	}
	if v.Phase == engine.PhaseSetup {
		return Advice{engine.Action{Verb: engine.Setup, Formation: ShelteredFormation(v.Mode, v.You, rng)}, WhyFormation}, true
	}
	a := play(Master, v, rng, effort)
	return Advice{a, explain(v, a, effort)}, true
}

// explain names the most telling thing that is true of an action. The search
// itself has no reasons, only results.
func explain(v *engine.View, a engine.Action, effort float64) Why {
	switch a.Verb {
	case engine.Throw:
		return WhyThrow
	case engine.Settle:
		return explainSettle(v, a)
	}
	s, item := newScene(v, effort), v.Figures[v.At(a.From)].Item
	before, after := s.foes.Gap(a.From), s.foes.Gap(a.To)
	switch {
	case after == 0:
		return s.explainAttack(item, a.To)
	case item == engine.Captain && before <= 3 && after >= before:
		return WhySaveCaptain
	case item == engine.Dynamite && (after < before || after == 1):
		return WhyBait
	case item.Fighter():
		return s.explainStep(item, a.From, a.To)
	}
	return WhyRegroup
}

func explainSettle(v *engine.View, a engine.Action) Why {
	switch item := v.Clash.Winner().Item; {
	case item == engine.Captain:
		return WhySaveCaptain
	case a.Item != engine.NoItem:
		return WhySwap
	case v.Fallen[v.You].Len() > int(v.Fallen[v.You][item]):
		return WhyPretend
	case a.Advance:
		return WhyAdvance
	}
	return WhyRegroup
}

// scene is what a move is explained by.
type scene struct {
	view    *engine.View
	odds    [engine.MaxFigures]belief.Odds
	foes    grid.Stones
	captain engine.Stone
}

func newScene(v *engine.View, effort float64) *scene {
	camps := grid.CampsOf(v)
	s := &scene{view: v, odds: master.Read(v, effort).Known(v), foes: camps.Foes(v.Mode, v.You)}
	for stone := range camps[v.You].All() {
		if v.Figures[v.At(stone)].Item == engine.Captain {
			s.captain = stone
		}
	}
	return s
}

func (s *scene) at(stone engine.Stone) *belief.Odds { return &s.odds[s.view.At(stone)] }

func (s *scene) explainAttack(item engine.Item, to engine.Stone) Why {
	wins, falls := s.at(to).Prospects(item)
	switch distance := grid.Distance(to, s.captain); {
	case distance == 1 && item != engine.Captain:
		return WhyGuardCaptain
	case s.at(to)[engine.Captain] >= 0.2:
		return WhyTakeCaptain
	case wins > falls+0.1:
		return WhyGoodOdds
	case distance == 2:
		return WhyGuardCaptain
	}
	return WhyProbe
}

func (s *scene) explainStep(item engine.Item, from, to engine.Stone) Why {
	var flees, guards, hunts, nears bool
	for foe := range s.foes.All() {
		wins, falls := s.at(foe).Prospects(item)
		before, after := grid.Distance(from, foe), grid.Distance(to, foe)
		flees = flees || before == 1 && after > 1 && falls-s.at(foe)[engine.Dynamite] > 0.5
		if after < before {
			guards = guards || after <= 2 && grid.Distance(foe, s.captain) <= 2
			hunts = hunts || after <= 2 && wins > 0.5
			nears = nears || s.foes.Gap(to) <= s.foes.Gap(from)
		}
	}
	switch {
	case flees:
		return WhyRetreat
	case guards:
		return WhyGuardCaptain
	case hunts:
		return WhyHunt
	case nears:
		return WhyAdvance
	}
	return WhyRegroup
}
