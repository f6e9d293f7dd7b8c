package model

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/neural"
)

// How many inputs each description has.
const (
	targetInputs = 14
	swapInputs   = 8
	safetyInputs = 12
)

// describeTarget says what an attack on a stone would stake and gain.
func (c *Choice) describeTarget(node neural.Node, p *piece, stone engine.Stone) {
	owner, odds := c.At(stone).Seat(), &c.Odds[c.At(stone)]
	wins, loses, tie := beats(&p.known, odds), beats(odds, &p.known), ties(&p.known, odds)
	falls := loses + tie/2
	c.tape.Feed(node, targetMatrix, 1, 3*wins, 3*loses, 2*tie, 2*odds[engine.Dynamite], 5*odds[engine.Captain],
		5*p.known[engine.Captain]*(1-odds[engine.Captain]), 3*falls*flag(grid.Distance(stone, c.captain) == 1),
		3*falls*flag(grid.Distance(p.stone, c.captain) == 1), flag(c.movesUntilTurn(owner) > 1), float64(c.Camps[owner].Len())/4-1,
		3*wins*flag(c.Camps[c.seat].Len() == engine.FiguresPerSeat), 3*falls*flag(c.Camps[owner].Len() == engine.FiguresPerSeat),
		flag(c.seats[c.seat].doubled.Has(stone)))
}

// describeSwap says what the others could infer if the winner of a clash ends up with an item.
func (c *Choice) describeSwap(node neural.Node, item, won engine.Item, fallen engine.Tally) {
	fighter := item.Fighter()
	c.tape.Feed(node, swapMatrix, 1, flag(item == won), flag(fallen.Len() == int(fallen[won])),
		flag(fighter && fallen[belief.Prey(item)] > 0), flag(fighter && fallen[belief.Predator(item)] > 0), flag(fallen[engine.Dynamite] > 0),
		flag(c.movesUntilTurn(c.seat) == 0), flag(c.movesUntilTurn(c.seat) == 0 && fighter))
}

// describeSafety says how the side's captains would stand once a piece had gone to a stone.
// An entry is a free stone beside a captain that a foe can step on, and an exit is one that none can attack.
func (c *Choice) describeSafety(node neural.Node, p *piece, to engine.Stone) {
	v, captain := &c.seats[c.seat], c.captain
	if p.role == captainRole {
		captain = to
	}
	foes, free := v.foes&^grid.Of(to), (c.free|grid.Of(p.stone))&^grid.Of(to)
	before, after := grid.Around(c.captain)&c.free, grid.Around(captain)&free
	entries, exits := after&v.threatened, after&^v.threatened
	var partnerSaved, partnerEntries, partnerExits float64
	for stone := range (c.Camps.Taken() &^ v.foes &^ c.Camps[c.seat]).All() {
		odds, around := c.Odds[c.At(stone)][engine.Captain], grid.Around(stone)
		partnerSaved += odds * flag(around&v.foes != 0 && around&foes == 0)
		partnerEntries += odds * (count(around&free&v.threatened) - count(around&c.free&v.threatened))
		partnerExits += odds * (count(around&free&^v.threatened) - count(around&c.free&^v.threatened))
	}
	safe := 1.0
	for foe := range (foes & grid.Around(captain)).All() {
		safe *= c.Odds[c.At(foe)][engine.Dynamite]
	}
	style := &c.Styles[c.seat]
	c.tape.Feed(node, safetyMatrix, 4*(1-safe), count(entries)-count(before&v.threatened), count(exits)-count(before&^v.threatened),
		flag(entries != 0), 2*flag(entries != 0 && exits == 0), flag(entries != 0 && exits.Len() == 1), flag(entries&^v.doubled != 0),
		4*partnerSaved, 2*partnerEntries, 2*partnerExits, flag(style.LastFrom == to && style.Last == p.figure), flag(to == p.stone))
}
