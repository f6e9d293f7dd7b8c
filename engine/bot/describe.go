package bot

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
)

const (
	near     = 2   // steps
	nearWay  = 3   // the steps to a captain from which a foe is a threat
	likely   = 0.5 // odds
	suspect  = 0.3 // the odds of a captain that are worth a walk
	possible = 0.2 // the odds of a captain that are worth an attack or a defence
)

// Describe names the most telling thing that is true of a legal throw, move or settle
// of the view's seat. The search itself has no reasons, only results.
func Describe(v *engine.View, a engine.Action) Effect {
	if a.Verb == engine.Throw {
		return plain(WhyThrow)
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
	return plain(WhyRegroup)
}

func plain(why Why) Effect { return Effect{Why: why, Stone: engine.NoStone} }

func (s *situation) attack() Effect {
	odds := s.at(s.to)
	wins, falls := odds.Prospects(s.is)
	takes := Effect{WhyTakeCaptain, s.to, engine.Captain, odds[engine.Captain]}
	if s.is == engine.Captain || takes.Odds >= likely {
		return takes
	}
	if guard, ok := s.guard(grid.Of(s.to), 1); ok {
		return guard
	}
	if takes.Odds >= possible {
		return takes
	}
	if wins > falls+0.1 && wins >= odds[s.is] {
		return Effect{WhyGoodOdds, s.to, belief.Prey(s.is), wins}
	}
	if guard, ok := s.guard(grid.Of(s.to), near); ok {
		return guard
	}
	if odds[s.is] > falls {
		return Effect{WhyTie, s.to, s.is, odds[s.is]}
	}
	return Effect{Why: WhyProbe, Stone: s.to, Odds: falls}
}

// guard looks among some foes for a threat within some steps of a captain.
func (s *situation) guard(foes grid.Stones, steps int) (Effect, bool) {
	for _, w := range s.wards {
		if threats := foes & s.threats & within(w.stone, steps); threats != 0 {
			return Effect{Why: w.guard, Stone: threats.First()}, s.is.Fighter()
		}
	}
	return Effect{}, false
}

func (s *situation) guards() (Effect, bool) { return s.guard(s.neared(1), near) }

func (s *situation) savesCaptain() (Effect, bool) {
	foe, ok := s.nearest(s.from)
	return Effect{Why: WhySaveCaptain, Stone: foe}, ok && s.is == engine.Captain && s.threats.Gap(s.to) > s.threats.Gap(s.from)
}

// blocks leaves out the captain, which is not there to shield a partner's.
func (s *situation) blocks() (Effect, bool) {
	for _, w := range s.wards {
		blocked, before := s.way(w.stone, s.from)
		remaining, after := s.way(w.stone, s.to)
		if after == before {
			blocked &^= remaining
		}
		if blocked != 0 && after >= before && s.is != engine.Captain {
			return Effect{Why: w.block, Stone: blocked.First()}, true
		}
	}
	return Effect{}, false
}

func (s *situation) makesRoom() (Effect, bool) {
	if len(s.wards) == 0 || s.wards[0].guard != WhyGuardCaptain || s.view.Phase != engine.PhaseMove {
		return Effect{}, false
	}
	captain := s.wards[0].stone
	foe, ok := s.nearest(captain)
	return Effect{Why: WhyMakeRoom, Stone: foe}, ok && grid.Around(captain).Has(s.from) && s.threats.Gap(s.from) > s.threats.Gap(captain)
}

func (s *situation) retreats() (Effect, bool) {
	predator := belief.Predator(s.is)
	foe, odds := s.likeliest(s.foes&grid.Around(s.from), predator)
	_, remaining := s.likeliest(s.foes&grid.Around(s.to), predator)
	return Effect{WhyRetreat, foe, predator, odds}, s.is.Fighter() && odds >= likely && remaining < likely
}

// beats looks among some foes for one that the figure probably beats.
func (s *situation) beats(why Why, foes grid.Stones) (Effect, bool) {
	foe, odds := s.likeliest(foes, belief.Prey(s.is))
	if odds < likely || !s.is.Fighter() {
		return Effect{}, false
	}
	wins, _ := s.at(foe).Prospects(s.is)
	return Effect{why, foe, belief.Prey(s.is), wins}, true
}

func (s *situation) hunts() (Effect, bool) { return s.beats(WhyHunt, s.neared(near)) }

func (s *situation) counters() (Effect, bool) {
	effect, ok := s.beats(WhyCounter, s.foes&within(s.to, near))
	return effect, ok && s.is != s.was
}

func (s *situation) huntsCaptain() (Effect, bool) {
	foe, odds := s.likeliest(s.neared(nearWay), engine.Captain)
	return Effect{WhyHuntCaptain, foe, engine.Captain, odds}, s.is.Fighter() && !s.stays && odds >= suspect
}

func (s *situation) baits() (Effect, bool) {
	foes := s.neared(1) & s.threats
	return Effect{Why: WhyBait, Stone: foes.First()}, s.is == engine.Dynamite && foes != 0
}

func (s *situation) covers() (Effect, bool) {
	comrades := s.comrades & s.threats.Reach() & grid.Around(s.to) &^ grid.Around(s.from)
	return Effect{Why: WhyCover, Stone: comrades.First()}, s.is.Fighter() && comrades != 0
}

func (s *situation) swaps() (Effect, bool) { return plain(WhySwap), s.is != s.was }

func (s *situation) pretends() (Effect, bool) {
	fallen := s.view.Fallen[s.view.You]
	return plain(WhyPretend), s.view.Phase == engine.PhaseSettle && s.is != engine.Captain && fallen.Len() > int(fallen[s.is])
}

func (s *situation) advances() (Effect, bool) {
	return plain(WhyAdvance), !s.stays && s.foes.Gap(s.to) < s.foes.Gap(s.from)
}
