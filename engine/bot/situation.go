package bot

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
)

// situation is a move or a settle in its position. It holds what Describe asks about.
type situation struct {
	view                  *engine.View
	odds                  [engine.MaxFigures][engine.Captain + 1]float64
	from, to              engine.Stone // for a settle, from is the stone that it does not choose
	stays                 bool
	itemBefore, itemAfter engine.Item // the figure's item, before and after

	foes     grid.Stones
	threats  grid.Stones      // the foes that can probably attack
	comrades grid.Stones      // the side's other figures
	captains []guardedCaptain // the seat's own first
}

// guardedCaptain is a captain that another figure can protect, with the names for doing so.
type guardedCaptain struct {
	stone        engine.Stone
	block, guard Why
}

func newSituation(v *engine.View, a engine.Action) *situation {
	s, origin := &situation{view: v, odds: Odds(v), from: a.From, to: a.To}, a.From
	if a.Verb == engine.Settle {
		origin, s.stays = v.Clash.Winner().Stone, !a.Advance
		if s.from, s.to = origin, v.Clash.Loser().Stone; s.stays {
			s.from, s.to = s.to, s.from
		}
	}
	s.itemBefore = v.Figures[v.At(origin)].Item
	if s.itemAfter = a.Item; s.itemAfter == engine.NoItem {
		s.itemAfter = s.itemBefore
	}
	camps := grid.CampsOf(v)
	s.foes = camps.Foes(v.Mode, v.You)
	s.comrades = camps.Taken() &^ s.foes &^ grid.Of(origin)
	for foe := range s.foes.All() {
		if s.oddsAt(foe)[engine.Dynamite] < 0.9 {
			s.threats |= grid.Of(foe)
		}
	}
	if stone, odds := s.likeliest(s.comrades&camps[v.You], engine.Captain); odds > 0 {
		s.captains = append(s.captains, guardedCaptain{stone, WhyBlock, WhyGuardCaptain})
	}
	for stone := range (s.comrades &^ camps[v.You]).All() {
		if s.oddsAt(stone)[engine.Captain] >= possibleCaptainOdds {
			s.captains = append(s.captains, guardedCaptain{stone, WhyBlockPartner, WhyGuardPartner})
		}
	}
	return s
}

func (s *situation) oddsAt(stone engine.Stone) *belief.Odds {
	return (*belief.Odds)(&s.odds[s.view.At(stone)])
}

// likeliest returns the one of the stones that is likeliest to hold an item, or NoStone.
func (s *situation) likeliest(stones grid.Stones, item engine.Item) (best engine.Stone, odds float64) {
	return stones.Most(func(stone engine.Stone) float64 { return s.oddsAt(stone)[item] })
}

// approachedFoes returns the foes that the figure gets nearer to, and ends within some steps of.
func (s *situation) approachedFoes(steps int) (foes grid.Stones) {
	for distance := 1; distance <= steps; distance++ {
		foes |= grid.Ring(s.to, distance) &^ within(s.from, distance)
	}
	return foes & s.foes
}

func within(stone engine.Stone, steps int) (stones grid.Stones) {
	for distance := range steps + 1 {
		stones |= grid.Ring(stone, distance)
	}
	return stones
}

// nearestThreat returns the threat that is nearest to a stone, if one is within threatSteps.
func (s *situation) nearestThreat(stone engine.Stone) (foe engine.Stone, ok bool) {
	threats := s.threats & within(stone, min(s.threats.DistanceTo(stone), threatSteps))
	return threats.First(), threats != 0
}

// shortestAttackPath returns the threats with the shortest way over empty stones to a captain, and its
// length, with the figure on a stone. A way that is longer than threatSteps counts as Far.
func (s *situation) shortestAttackPath(captain, figure engine.Stone) (threats grid.Stones, steps int) {
	empty, reached := grid.Open(s.view.Mode)&^(s.foes|s.comrades|grid.Of(figure)), grid.Of(captain)
	for steps := 1; steps <= threatSteps; steps++ {
		if threats := reached.Neighbours() & s.threats; threats != 0 {
			return threats, steps
		}
		reached |= reached.Neighbours() & empty
	}
	return 0, grid.Far
}
