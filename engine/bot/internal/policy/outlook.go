package policy

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

// outlook is what one seat makes of a position, worked out once for all its options.
type outlook struct {
	*reading.Table
	state *engine.State
	seat  engine.Seat
	in    *neural.Inputs

	foes, free, partner grid.Stones
	holding             [engine.Captain + 1]grid.Stones // the seat's figures, by item
	threatened          grid.Stones                     // next to a foe
	covered, doubled    grid.Stones                     // next to one, and to two, of the side's attackers
	army                belief.Odds                     // how many of each item the foes are expected to have

	captain  engine.Stone
	intruder engine.Stone // the foe nearest to the captain
	ward     engine.Stone // the partner's likeliest captain, or NoStone
	wardOdds float64

	fields [engine.StoneCount]field
	known  grid.Stones // whose fields are worked out
}

// field sums up the odds of the foes as seen from a stone.
type field struct {
	next, second belief.Odds // of those one and two steps away
	top          belief.Odds // the highest of those one step away
	far          belief.Odds // of all beyond one step, by nearness
	gap          int
}

// piece is one of the seat's figures, with the item that it holds or may take.
type piece struct {
	stone          engine.Stone
	item           engine.Item
	prey, predator engine.Item // of a fighter
	role           neural.Block
	covered        grid.Stones // by the side's other attackers
}

func (o *outlook) survey() {
	taken := o.Camps.Taken()
	o.foes, o.free = o.Camps.Foes(o.Mode, o.seat), grid.Open(o.Mode)&^taken
	o.partner, o.threatened = taken&^o.foes&^o.Camps[o.seat], o.foes.Reach()
	for stone := range o.Camps[o.seat].All() {
		o.holding[o.state.Item(o.At(stone))] |= grid.Of(stone)
	}
	for stone := range (o.fighters() | o.partner).All() {
		o.doubled |= o.covered & grid.Around(stone)
		o.covered |= grid.Around(stone)
	}
	for stone := range o.foes.All() {
		for item, odds := range o.odds(stone) {
			o.army[item] += odds
		}
	}
	o.captain, o.ward = o.holding[engine.Captain].First(), engine.NoStone
	o.intruder = (o.foes & grid.Ring(o.captain, o.foes.Gap(o.captain))).First()
	for stone := range o.partner.All() {
		if odds := o.odds(stone)[engine.Captain]; odds > o.wardOdds {
			o.ward, o.wardOdds = stone, odds
		}
	}
}

func (o *outlook) odds(stone engine.Stone) *belief.Odds { return &o.Odds[o.At(stone)] }

func (o *outlook) fighters() grid.Stones {
	return o.holding[engine.Rock] | o.holding[engine.Paper] | o.holding[engine.Scissors]
}

func (o *outlook) piece(stone engine.Stone, item engine.Item) piece {
	pc := piece{stone: stone, item: item, role: neural.Block(reading.Role(item)), covered: o.covered}
	if item.Fighter() {
		pc.prey, pc.predator = belief.Prey(item), belief.Predator(item)
	}
	if o.fighters().Has(stone) {
		pc.covered = o.doubled | o.covered&^grid.Around(stone)
	}
	return pc
}

func (o *outlook) field(from engine.Stone) *field {
	f := &o.fields[from]
	if o.known.Has(from) {
		return f
	}
	o.known |= grid.Of(from)
	f.gap = grid.Far
	for stone := range (o.foes &^ grid.Of(from)).All() {
		odds, distance := o.odds(stone), grid.Distance(from, stone)
		f.gap = min(f.gap, distance)
		switch distance {
		case 1:
			f.next.Add(odds, 1)
			for item := engine.Rock; item <= engine.Scissors; item++ {
				f.top[item] = max(f.top[item], odds[item])
			}
		case 2:
			f.second.Add(odds, 1)
			fallthrough
		default:
			f.far.Add(odds, reading.Nearness[distance])
		}
	}
	return f
}

// danger returns the probability that one of these foes can attack a stone.
func (o *outlook) danger(stone engine.Stone, foes grid.Stones) float64 {
	safe := 1.0
	for foe := range (foes & grid.Around(stone)).All() {
		safe *= o.odds(foe)[engine.Dynamite]
	}
	return 1 - safe
}

// wardDanger returns the odds that the partner's captain stands next to one of these foes.
func (o *outlook) wardDanger(foes grid.Stones) (odds float64) {
	for stone := range (o.partner & o.threatened).All() {
		if grid.Around(stone)&foes != 0 {
			odds += o.odds(stone)[engine.Captain]
		}
	}
	return odds
}

// cornered sums up the odds of the foes that a fighter on the stone would leave
// with no safe step: those next to it, and those that it could step up to.
func (o *outlook) cornered(pc *piece, stone engine.Stone) (next, second belief.Odds) {
	exits := (o.free | grid.Of(pc.stone)) &^ (pc.covered | grid.Around(stone) | grid.Of(stone))
	for foe := range (o.foes & (grid.Around(stone) | grid.Ring(stone, 2))).All() {
		switch left := (grid.Around(foe) & exits).Len(); {
		case grid.Around(stone).Has(foe) && left == 0:
			next.Add(o.odds(foe), 1)
		case left <= 1:
			second.Add(o.odds(foe), 1/float64(1+left))
		}
	}
	return next, second
}
