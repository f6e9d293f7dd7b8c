package bot

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
)

const (
	nearSteps           = 2   // steps
	threatSteps         = 3   // the steps to a captain from which a foe is a threat
	likelyOdds          = 0.5 // odds
	huntCaptainOdds     = 0.3 // the odds of a captain that make a foe worth approaching
	possibleCaptainOdds = 0.2 // the odds of a captain that are worth an attack or a defence
)

// Describe picks the most important thing that a legal throw, move or settle of the view's seat does. It looks at the
// position afresh, because the search gives only scores and no reasons.
func Describe(v *engine.View, a engine.Action) Effect {
	if a.Verb == engine.Throw {
		return bareEffect(WhyThrow)
	}
	s := newSituation(v, a)
	if s.foes.Has(s.to) {
		return s.attack()
	}
	for _, test := range [...]func() (Effect, bool){
		s.savesCaptain, s.blocks, s.counters, s.swaps, s.retreats, s.guards, s.hunts, s.huntsCaptain,
		s.makesRoom, s.baits, s.covers, s.pretends, s.advances,
	} {
		if effect, ok := test(); ok {
			return effect
		}
	}
	return bareEffect(WhyRegroup)
}

func bareEffect(why Why) Effect { return Effect{Why: why, Stone: engine.NoStone} }

func (s *situation) attack() Effect {
	odds := s.oddsAt(s.to)
	wins, falls := odds.Prospects(s.itemAfter)
	takes := Effect{WhyTakeCaptain, s.to, engine.Captain, odds[engine.Captain]}
	if s.itemAfter == engine.Captain || takes.Odds >= likelyOdds {
		return takes
	}
	if guard, ok := s.guard(grid.Of(s.to), 1); ok {
		return guard
	}
	if takes.Odds >= possibleCaptainOdds {
		return takes
	}
	if wins > falls+0.1 && wins >= odds[s.itemAfter] {
		return Effect{WhyGoodOdds, s.to, belief.Prey(s.itemAfter), wins}
	}
	if guard, ok := s.guard(grid.Of(s.to), nearSteps); ok {
		return guard
	}
	if odds[s.itemAfter] > falls {
		return Effect{WhyTie, s.to, s.itemAfter, odds[s.itemAfter]}
	}
	return Effect{Why: WhyProbe, Stone: s.to, Odds: falls}
}

// guard looks among some foes for a threat within some steps of a captain.
func (s *situation) guard(foes grid.Stones, steps int) (Effect, bool) {
	for _, captain := range s.captains {
		if threats := foes & s.threats & within(captain.stone, steps); threats != 0 {
			return Effect{Why: captain.guard, Stone: threats.First()}, s.itemAfter.Fighter()
		}
	}
	return Effect{}, false
}

func (s *situation) guards() (Effect, bool) { return s.guard(s.approachedFoes(1), nearSteps) }

func (s *situation) savesCaptain() (Effect, bool) {
	foe, ok := s.nearestThreat(s.from)
	return Effect{Why: WhySaveCaptain, Stone: foe}, ok && s.itemAfter == engine.Captain && s.threats.DistanceTo(s.to) > s.threats.DistanceTo(s.from)
}

// blocks never holds for the seat's own captain, which should not be advised to shield the partner's.
func (s *situation) blocks() (Effect, bool) {
	for _, captain := range s.captains {
		blocked, before := s.shortestAttackPath(captain.stone, s.from)
		remaining, after := s.shortestAttackPath(captain.stone, s.to)
		if after == before {
			blocked &^= remaining
		}
		if blocked != 0 && after >= before && s.itemAfter != engine.Captain {
			return Effect{Why: captain.block, Stone: blocked.First()}, true
		}
	}
	return Effect{}, false
}

func (s *situation) makesRoom() (Effect, bool) {
	if len(s.captains) == 0 || s.captains[0].guard != WhyGuardCaptain || s.view.Phase != engine.PhaseMove {
		return Effect{}, false
	}
	captain := s.captains[0].stone
	foe, ok := s.nearestThreat(captain)
	return Effect{Why: WhyMakeRoom, Stone: foe}, ok && grid.Around(captain).Has(s.from) && s.threats.DistanceTo(s.from) > s.threats.DistanceTo(captain)
}

func (s *situation) retreats() (Effect, bool) {
	predator := belief.Predator(s.itemAfter)
	foe, odds := s.likeliest(s.foes&grid.Around(s.from), predator)
	_, remaining := s.likeliest(s.foes&grid.Around(s.to), predator)
	return Effect{WhyRetreat, foe, predator, odds}, s.itemAfter.Fighter() && odds >= likelyOdds && remaining < likelyOdds
}

// beats looks among some foes for one that the figure probably beats.
func (s *situation) beats(why Why, foes grid.Stones) (Effect, bool) {
	foe, odds := s.likeliest(foes, belief.Prey(s.itemAfter))
	if odds < likelyOdds || !s.itemAfter.Fighter() {
		return Effect{}, false
	}
	wins, _ := s.oddsAt(foe).Prospects(s.itemAfter)
	return Effect{why, foe, belief.Prey(s.itemAfter), wins}, true
}

func (s *situation) hunts() (Effect, bool) { return s.beats(WhyHunt, s.approachedFoes(nearSteps)) }

func (s *situation) counters() (Effect, bool) {
	effect, ok := s.beats(WhyCounter, s.foes&within(s.to, nearSteps))
	return effect, ok && s.itemAfter != s.itemBefore
}

func (s *situation) huntsCaptain() (Effect, bool) {
	foe, odds := s.likeliest(s.approachedFoes(threatSteps), engine.Captain)
	return Effect{WhyHuntCaptain, foe, engine.Captain, odds}, s.itemAfter.Fighter() && !s.stays && odds >= huntCaptainOdds
}

func (s *situation) baits() (Effect, bool) {
	foes := s.approachedFoes(1) & s.threats
	return Effect{Why: WhyBait, Stone: foes.First()}, s.itemAfter == engine.Dynamite && foes != 0
}

func (s *situation) covers() (Effect, bool) {
	comrades := s.comrades & s.threats.Neighbours() & grid.Around(s.to) &^ grid.Around(s.from)
	return Effect{Why: WhyCover, Stone: comrades.First()}, s.itemAfter.Fighter() && comrades != 0
}

func (s *situation) swaps() (Effect, bool) { return bareEffect(WhySwap), s.itemAfter != s.itemBefore }

func (s *situation) pretends() (Effect, bool) {
	fallen := s.view.Fallen[s.view.You]
	return bareEffect(WhyPretend), s.view.Phase == engine.PhaseSettle && s.itemAfter != engine.Captain && fallen.Len() > int(fallen[s.itemAfter])
}

func (s *situation) advances() (Effect, bool) {
	return bareEffect(WhyAdvance), !s.stays && s.foes.DistanceTo(s.to) < s.foes.DistanceTo(s.from)
}
