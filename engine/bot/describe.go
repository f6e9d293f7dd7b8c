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
	d := newDeed(v, a)
	if d.foes.Has(d.to) {
		return d.attack()
	}
	for _, test := range [...]func() (Effect, bool){
		d.savesCaptain, d.blocks, d.counters, d.swaps, d.retreats, d.guards, d.hunts, d.huntsCaptain,
		d.makesRoom, d.baits, d.covers, d.pretends, d.advances,
	} {
		if effect, ok := test(); ok {
			return effect
		}
	}
	return plain(WhyRegroup)
}

func plain(why Why) Effect { return Effect{Why: why, Stone: engine.NoStone} }

func (d *deed) attack() Effect {
	odds := d.at(d.to)
	wins, falls := odds.Prospects(d.is)
	takes := Effect{WhyTakeCaptain, d.to, engine.Captain, odds[engine.Captain]}
	if d.is == engine.Captain || takes.Odds >= likely {
		return takes
	}
	if guard, ok := d.guard(grid.Of(d.to), 1); ok {
		return guard
	}
	if takes.Odds >= possible {
		return takes
	}
	if wins > falls+0.1 && wins >= odds[d.is] {
		return Effect{WhyGoodOdds, d.to, belief.Prey(d.is), wins}
	}
	if guard, ok := d.guard(grid.Of(d.to), near); ok {
		return guard
	}
	if odds[d.is] > falls {
		return Effect{WhyTie, d.to, d.is, odds[d.is]}
	}
	return Effect{Why: WhyProbe, Stone: d.to, Odds: falls}
}

// guard looks among some foes for a threat within some steps of a captain.
func (d *deed) guard(foes grid.Stones, steps int) (Effect, bool) {
	for _, w := range d.wards {
		if threats := foes & d.threats & within(w.stone, steps); threats != 0 {
			return Effect{Why: w.guard, Stone: threats.First()}, d.is.Fighter()
		}
	}
	return Effect{}, false
}

func (d *deed) guards() (Effect, bool) { return d.guard(d.neared(1), near) }

func (d *deed) savesCaptain() (Effect, bool) {
	foe, ok := d.nearest(d.from)
	return Effect{Why: WhySaveCaptain, Stone: foe}, ok && d.is == engine.Captain && d.threats.Gap(d.to) > d.threats.Gap(d.from)
}

// blocks leaves out the captain, which is not there to shield a partner's.
func (d *deed) blocks() (Effect, bool) {
	for _, w := range d.wards {
		blocked, before := d.way(w.stone, d.from)
		remaining, after := d.way(w.stone, d.to)
		if after == before {
			blocked &^= remaining
		}
		if blocked != 0 && after >= before && d.is != engine.Captain {
			return Effect{Why: w.block, Stone: blocked.First()}, true
		}
	}
	return Effect{}, false
}

func (d *deed) makesRoom() (Effect, bool) {
	if len(d.wards) == 0 || d.wards[0].guard != WhyGuardCaptain || d.view.Phase != engine.PhaseMove {
		return Effect{}, false
	}
	captain := d.wards[0].stone
	foe, ok := d.nearest(captain)
	return Effect{Why: WhyMakeRoom, Stone: foe}, ok && grid.Around(captain).Has(d.from) && d.threats.Gap(d.from) > d.threats.Gap(captain)
}

func (d *deed) retreats() (Effect, bool) {
	predator := belief.Predator(d.is)
	foe, odds := d.likeliest(d.foes&grid.Around(d.from), predator)
	_, remaining := d.likeliest(d.foes&grid.Around(d.to), predator)
	return Effect{WhyRetreat, foe, predator, odds}, d.is.Fighter() && odds >= likely && remaining < likely
}

// beats looks among some foes for one that the figure probably beats.
func (d *deed) beats(why Why, foes grid.Stones) (Effect, bool) {
	foe, odds := d.likeliest(foes, belief.Prey(d.is))
	if odds < likely || !d.is.Fighter() {
		return Effect{}, false
	}
	wins, _ := d.at(foe).Prospects(d.is)
	return Effect{why, foe, belief.Prey(d.is), wins}, true
}

func (d *deed) hunts() (Effect, bool) { return d.beats(WhyHunt, d.neared(near)) }

func (d *deed) counters() (Effect, bool) {
	effect, ok := d.beats(WhyCounter, d.foes&within(d.to, near))
	return effect, ok && d.is != d.was
}

func (d *deed) huntsCaptain() (Effect, bool) {
	foe, odds := d.likeliest(d.neared(nearWay), engine.Captain)
	return Effect{WhyHuntCaptain, foe, engine.Captain, odds}, d.is.Fighter() && !d.stays && odds >= suspect
}

func (d *deed) baits() (Effect, bool) {
	foes := d.neared(1) & d.threats
	return Effect{Why: WhyBait, Stone: foes.First()}, d.is == engine.Dynamite && foes != 0
}

func (d *deed) covers() (Effect, bool) {
	comrades := d.comrades & d.threats.Reach() & grid.Around(d.to) &^ grid.Around(d.from)
	return Effect{Why: WhyCover, Stone: comrades.First()}, d.is.Fighter() && comrades != 0
}

func (d *deed) swaps() (Effect, bool) { return plain(WhySwap), d.is != d.was }

func (d *deed) pretends() (Effect, bool) {
	fallen := d.view.Fallen[d.view.You]
	return plain(WhyPretend), d.view.Phase == engine.PhaseSettle && d.is != engine.Captain && fallen.Len() > int(fallen[d.is])
}

func (d *deed) advances() (Effect, bool) {
	return plain(WhyAdvance), !d.stays && d.foes.Gap(d.to) < d.foes.Gap(d.from)
}
