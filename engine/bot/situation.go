package bot

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
)

// situation is a move or a settle in its position. It holds what Describe asks about.
type situation struct {
	view     *engine.View
	odds     [engine.MaxFigures][engine.Captain + 1]float64
	from, to engine.Stone // for a settle, from is the stone that it turns down
	stays    bool
	was, is  engine.Item // the figure's item, before and after

	foes     grid.Stones
	threats  grid.Stones // the foes that can probably attack
	comrades grid.Stones // the side's other figures
	wards    []ward      // the seat's own first
}

// ward is a captain that another figure can protect, with the names for doing so.
type ward struct {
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
	s.was = v.Figures[v.At(origin)].Item
	if s.is = a.Item; s.is == engine.NoItem {
		s.is = s.was
	}
	camps := grid.CampsOf(v)
	s.foes = camps.Foes(v.Mode, v.You)
	s.comrades = camps.Taken() &^ s.foes &^ grid.Of(origin)
	for foe := range s.foes.All() {
		if s.at(foe)[engine.Dynamite] < 0.9 {
			s.threats |= grid.Of(foe)
		}
	}
	if stone, odds := s.likeliest(s.comrades&camps[v.You], engine.Captain); odds > 0 {
		s.wards = append(s.wards, ward{stone, WhyBlock, WhyGuardCaptain})
	}
	for stone := range (s.comrades &^ camps[v.You]).All() {
		if s.at(stone)[engine.Captain] >= possible {
			s.wards = append(s.wards, ward{stone, WhyBlockPartner, WhyGuardPartner})
		}
	}
	return s
}

func (s *situation) at(stone engine.Stone) *belief.Odds {
	return (*belief.Odds)(&s.odds[s.view.At(stone)])
}

// likeliest returns the one of the stones that is likeliest to hold an item, or NoStone.
func (s *situation) likeliest(stones grid.Stones, item engine.Item) (best engine.Stone, odds float64) {
	return stones.Most(func(stone engine.Stone) float64 { return s.at(stone)[item] })
}

// neared returns the foes that the figure gets nearer to, and ends within some steps of.
func (s *situation) neared(steps int) (foes grid.Stones) {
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

// nearest returns the threat that is nearest to a stone, if one is within nearWay.
func (s *situation) nearest(stone engine.Stone) (foe engine.Stone, ok bool) {
	threats := s.threats & within(stone, min(s.threats.Gap(stone), nearWay))
	return threats.First(), threats != 0
}

// way returns the threats with the shortest way over empty stones to a captain, and its
// length, with the figure on a stone. A way that is longer than nearWay counts as Far.
func (s *situation) way(captain, figure engine.Stone) (threats grid.Stones, steps int) {
	empty, reached := grid.Open(s.view.Mode)&^(s.foes|s.comrades|grid.Of(figure)), grid.Of(captain)
	for steps := 1; steps <= nearWay; steps++ {
		if threats := reached.Reach() & s.threats; threats != 0 {
			return threats, steps
		}
		reached |= reached.Reach() & empty
	}
	return 0, grid.Far
}
