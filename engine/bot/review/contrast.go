package review

import (
	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
)

// contrast is two options side by side. Each method tests for one Why.
type contrast struct {
	*scene
	better, worse option
}

func (c *contrast) captainAttacks() (Reason, bool) {
	w := &c.worse
	if !w.attacks() || w.actor.Item != engine.Captain {
		return Reason{}, false
	}
	return Reason{Why: WhyCaptainAttacks, Stone: w.target, Odds: c.is(w.target, engine.Captain)}, true
}

func (c *contrast) captainExposed() (Reason, bool) {
	threat := func(o *option) (engine.Stone, float64) {
		return c.neighbours(o, o.captain).Most(func(foe engine.Stone) float64 { return 1 - c.is(foe, engine.Dynamite) })
	}
	stone, odds := threat(&c.worse)
	_, remaining := threat(&c.better)
	return Reason{Why: WhyCaptainExposed, Stone: stone}, odds > remaining+marked
}

// edge is how much likelier the option's attack is to win than to fall.
func (c *contrast) edge(o *option) (edge, wins, falls float64) {
	if o.attacks() {
		wins, falls = c.prospects(o.actor.Item, o.target)
	}
	return wins - falls, wins, falls
}

func (c *contrast) badAttack() (Reason, bool) {
	edge, _, falls := c.edge(&c.worse)
	if other, _, _ := c.edge(&c.better); edge >= min(other, 0) || falls < 0.4 {
		return Reason{}, false
	}
	foe := c.likelier(c.worse.target, belief.Predator(c.worse.actor.Item), engine.Dynamite)
	return Reason{Why: WhyBadAttack, Stone: c.worse.target, Item: foe, Odds: falls}, true
}

func (c *contrast) figureExposed() (reason Reason, ok bool) {
	threat := func(o *option, f engine.Figure) (engine.Stone, float64) {
		if f.Stone == engine.NoStone || !f.Item.Fighter() {
			return engine.NoStone, 0
		}
		return c.neighbours(o, f.Stone).Most(func(foe engine.Stone) float64 { return c.is(foe, belief.Predator(f.Item)) })
	}
	for place, f := range c.worse.figures {
		stone, odds := threat(&c.worse, f)
		if _, remaining := threat(&c.better, c.better.figures[place]); odds >= 0.4 && remaining < odds/2 && odds > reason.Odds {
			reason, ok = Reason{Why: WhyFigureExposed, Stone: stone, Item: f.Item, Odds: odds}, true
		}
	}
	return reason, ok
}

func (c *contrast) guardsCaptain() (Reason, bool) {
	nearest, _ := c.foes.Most(func(foe engine.Stone) float64 {
		return (1.1 - c.is(foe, engine.Dynamite)) / float64(grid.Distance(foe, c.worse.captain))
	})
	saved := c.worse.Falls - c.better.Falls
	return Reason{Why: WhyGuardCaptain, Stone: nearest, Odds: c.worse.Falls}, saved >= max(marked, c.better.Takes-c.worse.Takes)
}

func (c *contrast) huntsCaptain() (Reason, bool) {
	suspect, _ := c.foes.Most(func(foe engine.Stone) float64 { return c.is(foe, engine.Captain) })
	b := &c.better
	joins := b.attacks() || b.actor.Item != engine.Captain && b.actor.Stone.Distance(suspect) <= min(b.from.Distance(suspect), 3)
	return Reason{Why: WhyHuntCaptain, Stone: suspect, Odds: b.Takes}, joins && b.Takes-c.worse.Takes >= marked
}

// doesMore holds if the better option does something about a figure, and the worse one does not do that.
func (c *contrast) doesMore() (Reason, bool) {
	does, other := c.better.does, c.worse.does
	reason := Reason{Why: WhyEffect, Stone: does.Stone, Item: does.Item, Odds: does.Odds}
	switch does.Why {
	case bot.WhyTakeCaptain:
		reason.Why = WhyTakeCaptain
	case bot.WhyGoodOdds:
		reason.Why = WhyGoodAttack
	case bot.WhyCounter:
		reason.Why, reason.Item = WhySwap, c.better.actor.Item
	case bot.WhyHunt:
		reason.Why, reason.Item = WhyHunt, c.better.actor.Item
	}
	return reason, does.Stone != engine.NoStone && (does.Why != other.Why || does.Stone != other.Stone)
}

// counts compares the winner's two items against all the foes that are left.
func (c *contrast) counts() (Reason, bool) {
	share := func(item engine.Item) (sum float64) {
		for foe := range c.foes.All() {
			sum += c.is(foe, item) / float64(c.foes.Len())
		}
		return sum
	}
	edge := func(item engine.Item) float64 { return share(belief.Prey(item)) - share(belief.Predator(item)) }
	better, worse := c.better.actor.Item, c.worse.actor.Item
	if c.better.Action.Verb != engine.Settle || !better.Fighter() || !worse.Fighter() {
		return Reason{}, false
	}
	return Reason{Why: WhyCount, Stone: engine.NoStone, Item: better, Odds: share(belief.Predator(better))}, edge(better) >= edge(worse)+0.2
}

func (c *contrast) waits() (Reason, bool) {
	_, wins, _ := c.edge(&c.worse)
	return Reason{Why: WhyWait, Stone: c.worse.target, Odds: wins}, c.worse.attacks() && !c.better.attacks() && wins < likely
}
