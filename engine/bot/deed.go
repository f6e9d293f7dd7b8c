package bot

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
)

// deed is a move or a settle in its position. It holds what Describe asks about.
type deed struct {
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

func newDeed(v *engine.View, a engine.Action) *deed {
	d, origin := &deed{view: v, odds: Odds(v), from: a.From, to: a.To}, a.From
	if a.Verb == engine.Settle {
		origin, d.stays = v.Clash.Winner().Stone, !a.Advance
		if d.from, d.to = origin, v.Clash.Loser().Stone; d.stays {
			d.from, d.to = d.to, d.from
		}
	}
	d.was = v.Figures[v.At(origin)].Item
	if d.is = a.Item; d.is == engine.NoItem {
		d.is = d.was
	}
	camps := grid.CampsOf(v)
	d.foes = camps.Foes(v.Mode, v.You)
	d.comrades = camps.Taken() &^ d.foes &^ grid.Of(origin)
	for foe := range d.foes.All() {
		if d.at(foe)[engine.Dynamite] < 0.9 {
			d.threats |= grid.Of(foe)
		}
	}
	if stone, odds := d.likeliest(d.comrades&camps[v.You], engine.Captain); odds > 0 {
		d.wards = append(d.wards, ward{stone, WhyBlock, WhyGuardCaptain})
	}
	for stone := range (d.comrades &^ camps[v.You]).All() {
		if d.at(stone)[engine.Captain] >= possible {
			d.wards = append(d.wards, ward{stone, WhyBlockPartner, WhyGuardPartner})
		}
	}
	return d
}

func (d *deed) at(stone engine.Stone) *belief.Odds { return (*belief.Odds)(&d.odds[d.view.At(stone)]) }

// likeliest returns the one of the stones that is likeliest to hold an item, or NoStone.
func (d *deed) likeliest(stones grid.Stones, item engine.Item) (best engine.Stone, odds float64) {
	best = engine.NoStone
	for stone := range stones.All() {
		if d.at(stone)[item] > odds {
			best, odds = stone, d.at(stone)[item]
		}
	}
	return best, odds
}

// neared returns the foes that the figure gets nearer to, and ends within some steps of.
func (d *deed) neared(steps int) (foes grid.Stones) {
	for distance := 1; distance <= steps; distance++ {
		foes |= grid.Ring(d.to, distance) &^ within(d.from, distance)
	}
	return foes & d.foes
}

func within(stone engine.Stone, steps int) (stones grid.Stones) {
	for distance := range steps + 1 {
		stones |= grid.Ring(stone, distance)
	}
	return stones
}

// nearest returns the threat that is nearest to a stone, if one is within nearWay.
func (d *deed) nearest(stone engine.Stone) (foe engine.Stone, ok bool) {
	threats := d.threats & within(stone, min(d.threats.Gap(stone), nearWay))
	return threats.First(), threats != 0
}

// way returns the threats with the shortest way over empty stones to a captain, and its
// length, with the figure on a stone. A way that is longer than nearWay counts as Far.
func (d *deed) way(captain, figure engine.Stone) (threats grid.Stones, steps int) {
	empty, reached := grid.Open(d.view.Mode)&^(d.foes|d.comrades|grid.Of(figure)), grid.Of(captain)
	for steps := 1; steps <= nearWay; steps++ {
		if threats := reached.Reach() & d.threats; threats != 0 {
			return threats, steps
		}
		reached |= reached.Reach() & empty
	}
	return 0, grid.Far
}
