package tactics

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/grid"
)

func move(from, to engine.Stone, score float64) Option {
	return Option{engine.Action{Verb: engine.Move, From: from, To: to}, score}
}

// piece is one of the seat's own figures, other than the captain.
type piece struct {
	item       engine.Item
	recognised float64     // the odds that the table gives to its true item
	comrades   grid.Stones // the seat's other fighters
}

func (o *analysis) moves(options []Option) []Option {
	for from := range o.camps[o.seat].All() {
		if grid.Around(from)&(o.free|o.foes) == 0 {
			continue
		}
		item := o.item(from)
		switch pc := (piece{item, o.ratings[from].odds[item], o.fighters &^ grid.Of(from)}); item {
		case engine.Captain:
			options = o.captainMoves(options, from)
		case engine.Dynamite:
			options = o.dynamiteMoves(options, pc, from)
		default:
			options = o.fighterMoves(options, pc, from)
		}
	}
	return options
}

func (o *analysis) fighterMoves(options []Option, pc piece, from engine.Stone) []Option {
	here := o.rateStone(pc, from)
	for to := range (grid.Around(from) & o.foes).All() {
		options = append(options, move(from, to, o.attack(pc, from, to)-attackLeaves*here))
	}
	target, targetWorth := o.target(pc.item, from)
	distance := grid.Distance(from, target)
	gains := [...]float64{stepBack, 0, o.pace + paceTarget*targetWorth} // for a step away from the target, past it and toward it
	for to := range (grid.Around(from) & o.free).All() {
		options = append(options, move(from, to, o.rateStone(pc, to)-here+gains[distance-grid.Distance(to, target)+1]))
	}
	return options
}

// attack rates a fighter's clash by its odds, and by who else is near.
func (o *analysis) attack(pc piece, from, to engine.Stone) float64 {
	m, scene := &o.ratings[to].against[pc.item], (grid.Around(from)|grid.Around(to))&^grid.Of(to)
	return o.eagerness + m.attack + m.falls*o.threat[to] +
		attackKnown*pc.recognised +
		attackSupported*float64((grid.Around(to)&pc.comrades).Len()) +
		attackFoesNear*float64((scene&o.foes).Len())
}

// target returns the foe that a fighter on the stone does best to go after.
func (o *analysis) target(item engine.Item, from engine.Stone) (target engine.Stone, targetWorth float64) {
	targetWorth = -100
	for stone := range o.foes.All() {
		m := &o.ratings[stone].against[item]
		l := m.asTarget + targetThreat*m.falls*min(o.threat[stone], 1) + targetDistance*float64(grid.Distance(from, stone))
		if l += o.ratings[stone].tiebreak; l > targetWorth {
			target, targetWorth = stone, l
		}
	}
	return target, targetWorth
}

// rateStone rates a stone by the neighbours that the piece would have there.
func (o *analysis) rateStone(pc piece, stone engine.Stone) (worth float64) {
	around := grid.Around(stone)
	if around.Has(o.captain) {
		worth = o.guarding
	}
	if around&o.foes == 0 {
		return worth
	}
	for next := range (around & o.foes).All() {
		m := &o.ratings[next].against[pc.item]
		worth += m.facing + m.ifRecognised*pc.recognised
	}
	return worth + standSupported*float64(min((around&pc.comrades).Len(), 2))
}

// dynamiteMoves has the dynamite guard the captain, or step up to a foe as a fighter would.
func (o *analysis) dynamiteMoves(options []Option, pc piece, from engine.Stone) []Option {
	here := o.rateStone(pc, from)
	for to := range (grid.Around(from) & o.free).All() {
		options = append(options, move(from, to, o.rateStone(pc, to)-here+baitMove))
	}
	return options
}

func (o *analysis) captainMoves(options []Option, from engine.Stone) []Option {
	here := o.rateCaptainStone(from)
	for to := range (grid.Around(from) & o.foes).All() {
		wins := o.ratings[to].odds[engine.Captain]
		options = append(options, move(from, to, captainDuel*(2*wins-1)-here*wins))
	}
	for to := range (grid.Around(from) & o.free).All() {
		options = append(options, move(from, to, o.rateCaptainStone(to)-here+captainMove))
	}
	return options
}

// rateCaptainStone rates a stone for the captain: few foes near, guards about, room to run.
func (o *analysis) rateCaptainStone(stone engine.Stone) float64 {
	around := grid.Around(stone)
	worth := shelterGuard*float64((around&o.fighters).Len()) +
		shelterRoom*float64((around&(o.free|grid.Of(o.captain))).Len()) +
		dangerAt2*float64((o.foes&grid.Ring(stone, 2)).Len()) +
		dangerAt3*float64((o.foes&grid.Ring(stone, 3)).Len())
	safe := 1.0
	for next := range (around & o.foes).All() {
		safe *= 1 - o.ratings[next].canAttack
	}
	return worth + dangerNext*(1-safe)
}
