package tactics

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
)

func (o *analysis) settles(options []Option) []Option {
	clash, fallen := o.state.Clash(), o.state.Fallen(o.seat)
	winner := clash.Winner()
	o.held[winner.Item]--
	swaps, others := o.swaps, float64(fallen.Len()-int(fallen[winner.Item]))
	for i, stone := range [...]engine.Stone{winner.Stone, clash.Loser().Stone} {
		pretend := engine.Action{Verb: engine.Settle, Advance: i == 1}
		if winner.Item == engine.Captain {
			options = append(options, Option{pretend, o.rateCaptainStone(stone)})
			continue
		}
		pc := piece{item: winner.Item, recognised: 1 - swaps, comrades: o.fighters &^ grid.Of(winner.Stone)}
		options = append(options, Option{pretend, o.settle(pc, stone)})
		for item := engine.Rock; item <= engine.Dynamite; item++ {
			if fallen[item] > 0 && item != winner.Item {
				swap := pretend
				swap.Item, pc.item, pc.recognised = item, item, swaps*float64(fallen[item])/others
				options = append(options, Option{swap, o.settle(pc, stone) + swapAny})
			}
		}
	}
	return options
}

// settle rates the winner's ending up as this piece on this stone.
func (o *analysis) settle(pc piece, stone engine.Stone) float64 {
	worth := settleStand*o.rateStone(pc, stone) + settleExpected*pc.recognised
	if pc.item == engine.Dynamite {
		return worth + swapDynamite/(float64(pc.comrades.Len())+0.5)
	}
	if o.held[pc.item] == 0 {
		worth += swapVariety
	}
	edge := 0.0
	for foe := range o.foes.All() {
		odds := &o.ratings[foe].odds
		edge += odds[belief.Prey(pc.item)] - odds[belief.Predator(pc.item)]
	}
	_, targetWorth := o.target(pc.item, stone)
	return worth + settleTarget*targetWorth + swapEdge*edge/float64(o.foes.Len())
}
