package value

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

// scene describes a deal to the network, one seat after another.
type scene struct {
	*reading.Table
	state   *engine.State
	in      *neural.Inputs
	free    grid.Stones
	holding [engine.Captain + 1]grid.Stones // everybody's figures, by item
	armed   grid.Stones                     // the fighters among them

	// Of the seat that was put last.
	foes, friends, threatened grid.Stones
	captain                   engine.Stone
	moving                    float64 // 1 if it makes the next move
}

func flag(truth bool) float64 { return neural.Flag(truth) }

func count(s grid.Stones) float64 { return float64(s.Len()) }

func newScene(s *engine.State, t *reading.Table, in *neural.Inputs) scene {
	sc := scene{Table: t, state: s, in: in, free: grid.Open(t.Mode) &^ t.Camps.Taken()}
	for stone := range t.Camps.Taken().All() {
		sc.holding[s.Item(t.At(stone))] |= grid.Of(stone)
	}
	sc.armed = sc.holding[engine.Rock] | sc.holding[engine.Paper] | sc.holding[engine.Scissors]
	return sc
}

func (sc *scene) putSeat(seat engine.Seat, masters engine.Seats) {
	own, wait := sc.Camps[seat], reading.Wait(sc.state, seat)
	sc.foes = sc.Camps.Foes(sc.Mode, seat)
	sc.friends, sc.threatened = sc.Camps.Taken()&^sc.foes, (sc.foes & sc.armed).Reach()
	sc.captain, sc.moving = (own & sc.holding[engine.Captain]).First(), flag(wait == 0)
	ours, theirs, lull := count(sc.friends&sc.armed), count(sc.foes&sc.armed), reading.Lull(sc.state)
	sc.in.Mark(modeBlock, int(sc.Mode))
	sc.in.Put(seatBlock, sc.moving, flag(wait > 1), count(own&sc.armed)/3-1, 2/(1+ours), 2/(1+theirs), flag(ours == 0), flag(theirs == 0),
		2*(ours-theirs)/(ours+theirs+1), flag(sc.friends != own), count(sc.foes&sc.holding[engine.Captain])-1, lull, 2*lull*lull*lull,
		flag(masters.Has(seat)), flag(sc.state.Alive()&^sc.Mode.Side(seat)&^masters == 0))
	sc.PutManner(sc.in, mannerBlock, seat)
}

func (sc *scene) putFigure(stone engine.Stone) {
	f := sc.At(stone)
	item, looks, around := sc.state.Item(f), &sc.Odds[f], grid.Around(stone)
	role, room, guards := neural.Block(reading.Role(item)), around&sc.free, sc.friends&sc.armed
	exits := room &^ sc.threatened
	settling := flag(sc.state.Phase() == engine.PhaseSettle && sc.state.Clash().Winner().Figure == f)

	// The foes by their true items: all of them, and as far as they are recognised.
	var next, nextKnown, far, farKnown belief.Odds
	for foe := range sc.foes.All() {
		other := sc.At(foe)
		holds := sc.state.Item(other)
		if distance, known := grid.Distance(stone, foe), sc.Odds[other][holds]; distance == 1 {
			next[holds]++
			nextKnown[holds] += known
		} else {
			far[holds] += reading.Nearness[distance]
			farKnown[holds] += reading.Nearness[distance] * known
		}
	}
	second := grid.Ring(stone, 2) & sc.foes
	if !item.Fighter() {
		sc.in.Put(lookBlocks+role, 1, 2*looks[item], 2*looks[engine.Captain], 2*sc.Suspicion(f), settling,
			float64(grid.Distance(stone, grid.Centre))/2-1, count(around&guards)/2, count(grid.Ring(stone, 2)&guards)/2,
			flag(around&sc.friends&^sc.armed != 0), count(exits)/2, flag(exits == 0))
		sc.in.Put(sceneBlocks+role, next.Fighter(), 2*flag(next.Fighter() > 0)*(1-sc.moving), 2*flag(next.Fighter() > 0 && exits == 0),
			2*next.Fighter()*looks[engine.Captain], next[engine.Captain], nextKnown[engine.Captain], count(second&sc.armed)/2,
			far.Fighter(), 2*far.Fighter()*looks[engine.Captain], farKnown.Fighter(),
			count(room&sc.threatened)/2, flag(room&sc.threatened != 0 && exits == 0))
		return
	}
	prey, predator := belief.Prey(item), belief.Predator(item)
	army := count(sc.foes&sc.armed) + 0.5
	sc.in.Put(lookBlocks, 1, 2*looks[item], 2*looks[prey], 2*looks[engine.Captain], settling,
		settling*flag(sc.Camps[f.Seat()].Len() < engine.FiguresPerSeat), flag(sc.Camps[f.Seat()].Len() < engine.FiguresPerSeat),
		float64(grid.Distance(stone, grid.Centre))/2-1, count(around&guards)/2, flag(around&sc.friends&sc.holding[prey] != 0),
		reading.Nearness[grid.Distance(stone, sc.captain)], flag(exits == 0), count(sc.friends&sc.holding[item])-1,
		3*count(sc.foes&sc.holding[prey])/army, 3*count(sc.foes&sc.holding[predator])/army, flag(sc.foes&sc.holding[predator] == 0),
		2*sc.Naive[f][item], 2*sc.Naive[f][prey], 2*sc.Suspicion(f), 2*looks[item]*looks[item], flag(sc.foes&sc.holding[prey] == 0))
	sc.in.Put(sceneBlocks, next[prey], next[predator], next[item], next[engine.Dynamite], next[engine.Captain],
		2*nextKnown[prey], 2*nextKnown[predator], 2*nextKnown[engine.Captain], 2*next[predator]*looks[item],
		2*sc.moving*nextKnown[prey], 2*sc.moving*next[engine.Captain],
		far[prey], far[predator], 2*far[engine.Captain], 2*farKnown[prey], 2*farKnown[predator], 3*farKnown[engine.Captain],
		flag(second&sc.holding[engine.Captain] != 0), count(second&sc.holding[prey]), count(second&sc.holding[predator]),
		2*next[prey]*sc.Naive[f][predator], 2*next[predator]*sc.Naive[f][item], 2*next[prey]*looks[predator],
		sc.moving*next[prey], sc.moving*next[predator], sc.moving*next[engine.Dynamite], 2*nextKnown[engine.Dynamite])
}
