package solve

import (
	"math/bits"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/internal/deal"
)

// Stage says what a position waits for.
type Stage uint8

// The stages. A draw counts as Lost.
const (
	OwnMove Stage = iota
	OwnSettle
	FoeMove
	Won
	Lost
)

// stones is a set of stones.
type stones uint64

func (s stones) has(stone engine.Stone) bool { return s&(1<<stone) != 0 }

func (s stones) first() engine.Stone { return engine.Stone(bits.TrailingZeros64(uint64(s))) }

// around returns a stone's neighbours in a duel.
func around(stone engine.Stone) stones { return neighbours[stone] }

var neighbours = func() (all [engine.StoneCount + 1]stones) {
	for stone := range engine.NoStone {
		for _, next := range stone.Neighbours() {
			if engine.Duel.Open(next) {
				all[stone] |= 1 << next
			}
		}
	}
	return all
}()

// army is where one seat's figures stand.
type army struct {
	places [engine.FiguresPerSeat]engine.Stone
	stones stones
}

func (a *army) at(stone engine.Stone) int { return slices.Index(a.places[:], stone) }

func (a *army) put(place int, to engine.Stone) {
	a.stones = (a.stones&^(1<<a.places[place]) | 1<<to) &^ (1 << engine.NoStone)
	a.places[place] = to
}

// Position is a duel as one seat knows it. It is a plain value.
type Position struct {
	Deals deal.Set // of the foe's items
	Stage Stage

	own, foe army
	items    engine.Formation // the seat's own, fallen ones too
	quiet    uint8

	// What OwnSettle is about, and what follows it.
	winner      uint8
	loserStone  engine.Stone
	afterSettle Stage
}

// Foe returns the other seat of a duel.
func Foe(seat engine.Seat) engine.Seat { return engine.Red + engine.Blue - seat }

// NewPosition reads the view of a duel in which the viewer owes a move or a settle.
func NewPosition(v *engine.View) Position {
	p := Position{Deals: deal.All(v.Events, Foe(v.You)), quiet: uint8(v.Quiet)}
	for place := range engine.FiguresPerSeat {
		own := v.Figures[v.You.Figure(place)]
		p.items[place] = own.Item
		p.own.put(place, own.Stone)
		p.foe.put(place, v.Figures[Foe(v.You).Figure(place)].Stone)
	}
	if v.Phase == engine.PhaseSettle {
		p.Stage, p.winner, p.loserStone = OwnSettle, uint8(v.Clash.Winner().Figure.Place()), v.Clash.Loser().Stone
		if v.Turn == v.You {
			p.afterSettle = FoeMove
		}
	}
	return p
}

// lead returns how many more figures the seat has than its foe.
func (p *Position) lead() int {
	return bits.OnesCount64(uint64(p.own.stones)) - bits.OnesCount64(uint64(p.foe.stones))
}

// Actions appends what the side to act may do, in at least one deal.
func (p *Position) Actions(actions []engine.Action) []engine.Action {
	switch p.Stage {
	case OwnMove:
		for place, from := range p.own.places {
			targets := around(from) &^ p.own.stones
			if p.items[place] == engine.Dynamite {
				targets &^= p.foe.stones
			}
			actions = appendMoves(actions, from, targets)
		}
	case FoeMove:
		for place, from := range p.foe.places {
			targets := around(from) &^ p.foe.stones
			if targets&p.own.stones != 0 && p.Deals.Can(place) == 1<<engine.Dynamite {
				targets &^= p.own.stones
			}
			actions = appendMoves(actions, from, targets)
		}
	case OwnSettle:
		swaps := engine.ItemSet(1 << engine.NoItem)
		for place, item := range p.items {
			if p.own.places[place] == engine.NoStone && item != p.items[p.winner] {
				swaps |= 1 << item
			}
		}
		for item := range engine.Captain {
			if swaps.Has(item) {
				actions = append(actions,
					engine.Action{Verb: engine.Settle, Item: item, Advance: true}, engine.Action{Verb: engine.Settle, Item: item})
			}
		}
	}
	return actions
}

func appendMoves(actions []engine.Action, from engine.Stone, targets stones) []engine.Action {
	for ; targets != 0; targets &= targets - 1 {
		actions = append(actions, engine.Action{Verb: engine.Move, From: from, To: targets.first()})
	}
	return actions
}

// winsAtOnce reports whether the seat can attack a figure that must be the captain.
func (p *Position) winsAtOnce() bool {
	captain := slices.Index(p.Deals[0].Items[:], engine.Captain)
	for near := around(p.foe.places[captain]) & p.own.stones; near != 0; near &= near - 1 {
		if p.items[p.own.at(near.first())] != engine.Dynamite {
			return p.Deals.Can(captain) == 1<<engine.Captain
		}
	}
	return false
}
