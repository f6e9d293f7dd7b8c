package policy

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

// A fighter is described by its prey and its predator, never by its own name,
// so what is learned of one holds for all three.

func flag(truth bool) float64 { return neural.Flag(truth) }

func count(s grid.Stones) float64 { return float64(s.Len()) }

func near(a, b engine.Stone) float64 { return reading.Nearness[grid.Distance(a, b)] }

func (o *outlook) putSeat() {
	fighters, players, gap := count(o.fighters()), o.state.Alive().Len(), grid.Distance(o.captain, o.intruder)
	sides := float64(players - 1)
	if o.Mode == engine.Pairs {
		sides = 1
	}
	around := grid.Around(o.captain) & o.free
	o.in.Mark(modeBlock, int(o.Mode))
	o.in.Put(seatBlock, fighters/3-1, flag(fighters <= 1), neural.Squash(o.army.Fighter()/3)-1,
		neural.Squash((fighters+0.75*count(o.partner)-o.army.Fighter()/sides)/2), flag(sides > 1), flag(o.partner != 0),
		flag(o.holding[engine.Dynamite] != 0), o.army[engine.Dynamite]/float64(players-1), 2*reading.Lull(o.state),
		flag(gap == 1), flag(gap == 2), flag(gap == 3), 2*o.odds(o.captain)[engine.Captain], 2*o.Suspicion(o.At(o.captain)),
		count(around&o.threatened)/2, flag(around&^o.threatened == 0), 2*o.wardDanger(o.foes))
	o.PutManner(o.in, ownMannerBlock, o.seat)
	o.PutManner(o.in, foeMannerBlock, o.At(o.intruder).Seat())
}

// putPiece describes a figure: how it looks to the others, and what its item is good for.
func (o *outlook) putPiece(pc *piece) {
	f, looks := o.At(pc.stone), o.odds(pc.stone)
	naive := &o.Naive[f]
	shown, _ := o.Shown(f)
	o.in.Put(pieceBlocks+pc.role, 1, 2*looks[pc.item], 2*looks[pc.prey], 2*looks[pc.predator],
		2*looks[engine.Dynamite], 3*looks[engine.Captain], 3*o.Suspicion(f),
		flag(shown != engine.NoItem), flag(shown == pc.item), flag(o.Steps(f) == 0), neural.Squash(o.Steps(f)/3),
		flag(o.Manners[o.seat].Last == f), flag(o.holding[pc.item].Len() > 1),
		o.share(pc.prey), o.share(pc.predator), 2*naive[pc.item], 2*naive[pc.prey], 2*naive[pc.predator], 2*naive[engine.Dynamite])
}

// share returns how much of the foes' army an item makes up, with an even share as about 1.
func (o *outlook) share(item engine.Item) float64 { return 3 * o.army[item] / (o.army.Fighter() + 0.5) }

// putSwap describes a winner's ending up with the piece's item.
func (o *outlook) putSwap(pc *piece, won engine.Item, fallen engine.Tally) {
	wait, fighter := reading.Wait(o.state, o.seat), pc.item.Fighter()
	o.in.Put(swapBlock, flag(fighter), flag(pc.item == engine.Dynamite), flag(pc.item == won),
		flag(pc.prey == won), flag(pc.predator == won), flag(fallen.Len() == int(fallen[won])),
		flag(fallen[pc.prey] > 0), flag(fallen[pc.predator] > 0), flag(fallen[engine.Dynamite] > 0),
		flag(wait == 0), flag(wait == 0 && fighter), count(o.holding[pc.item]&^grid.Of(pc.stone)),
		o.share(pc.prey), o.share(pc.predator), flag(!fighter)/max(count(o.fighters()), 1))
}

// putSite describes a stone as a place for the piece.
func (o *outlook) putSite(first neural.Block, pc *piece, stone engine.Stone) {
	f, around, others := o.field(stone), grid.Around(stone), ^grid.Of(pc.stone)
	room, guards := around&(o.free|grid.Of(pc.stone)), o.fighters()&others
	exits, centre := room&^o.threatened, float64(grid.Distance(stone, grid.Centre))/2-1
	back := flag(o.Manners[o.seat].LastFrom == stone && o.Manners[o.seat].Last == o.At(pc.stone))
	if !pc.item.Fighter() {
		o.in.Put(first+pc.role, 1, back, flag(f.gap == 1), flag(f.gap == 2), flag(f.gap == 3), centre,
			f.next.Fighter(), f.second.Fighter()/2, f.far.Fighter()-1, 2*f.next[engine.Captain], 2*f.second[engine.Captain],
			count(around&guards)/2, count(grid.Ring(stone, 2)&guards)/2, count(around&o.partner)/2,
			flag(around&others&(o.holding[engine.Dynamite]|o.holding[engine.Captain]) != 0),
			count(exits)/2, flag(exits == 0), count(room&o.threatened)/2, count(room&o.threatened&^pc.covered)/2,
			near(stone, o.captain), near(stone, o.intruder)*near(o.intruder, o.captain))
		return
	}
	next, second := o.cornered(pc, stone)
	intruder, alarm := o.odds(o.intruder), 2*near(stone, o.intruder)*near(o.intruder, o.captain)
	o.in.Put(first, 1, back, flag(f.gap == 1), flag(f.gap == 2), centre,
		f.next[pc.prey], f.next[pc.predator], f.next[pc.item], f.next[engine.Dynamite], 3*f.next[engine.Captain],
		2*f.top[pc.prey]*f.top[pc.prey], 2*f.top[pc.predator]*f.top[pc.predator],
		f.second[pc.prey], f.second[pc.predator], 2*f.second[engine.Captain],
		2*(f.far[pc.prey]-f.far[pc.predator]), f.far.Fighter()-1, 5*f.far[engine.Captain]-1,
		3*next[engine.Captain], next[pc.prey], 3*second[engine.Captain],
		count(around&guards)/2, flag(around&others&o.holding[pc.prey] != 0), count(around&o.partner)/2,
		flag(exits == 0), flag(around.Has(o.captain)), near(stone, o.captain),
		alarm, alarm*(intruder[pc.prey]-intruder[pc.predator]), 2*o.wardOdds*near(stone, o.ward))
	o.putThreat(first, pc, stone)
}

// putThreat describes what the foes next to a stone would make of attacking the fighter there.
func (o *outlook) putThreat(first neural.Block, pc *piece, stone engine.Stone) {
	f := o.field(stone)
	if f.gap > 1 || first == attackBlocks {
		return
	}
	// A foe attacks if it takes the fighter for its prey, or for the captain.
	naive := &o.Naive[o.At(pc.stone)]
	lure := func(foe engine.Item) float64 {
		return f.next[foe] * (2*naive[belief.Prey(foe)] - naive[belief.Predator(foe)] + 3*naive[engine.Captain])
	}
	o.in.Put(threatBlocks+(first-fromBlocks)/reading.Roles, 2*lure(pc.prey), 2*lure(pc.predator), 2*lure(pc.item),
		count(grid.Around(stone)&o.foes)-1, f.next[pc.predator]*flag(grid.Around(stone)&o.holding[pc.prey] != 0))
}

// putTarget describes the foe that the piece would attack.
func (o *outlook) putTarget(pc *piece, stone engine.Stone) {
	f, odds := o.At(stone), o.odds(stone)
	shown, _ := o.Shown(f)
	wins, loses := odds[pc.prey], odds[pc.predator]
	around := o.field(pc.stone).next // the other foes at hand
	around.Add(odds, -1)
	falls, toCaptain := loses+odds[pc.item]/2, grid.Distance(stone, o.captain)
	o.in.Put(targetBlock, 3*wins, 3*loses, 2*odds[pc.item], 2*odds[engine.Dynamite], 5*odds[engine.Captain], 2*wins*wins,
		flag(shown != engine.NoItem), flag(toCaptain == 1), flag(toCaptain == 2), 3*falls*flag(toCaptain == 1),
		3*falls*flag(grid.Around(pc.stone).Has(o.captain)), flag(o.Camps[o.seat].Len() == engine.FiguresPerSeat),
		count(o.Camps[f.Seat()])/4-1, flag(o.Camps[f.Seat()].Len() == engine.FiguresPerSeat), flag(reading.Wait(o.state, f.Seat()) > 1),
		flag(pc.covered.Has(stone)), flag(o.Manners[f.Seat()].Last == f),
		5*flag(pc.item == engine.Captain)*(1-odds[engine.Captain]),
		3*wins*around[pc.predator], 3*wins*around[pc.prey], 3*loses*around.Fighter(),
		3*loses*flag(grid.Around(stone)&o.holding[pc.prey] != 0), 2*odds[pc.item]*flag(pc.covered.Has(stone)),
		3*wins*flag(o.Camps[o.seat].Len() == engine.FiguresPerSeat), 3*loses*flag(o.Camps[f.Seat()].Len() == engine.FiguresPerSeat))
}

// putSafety describes how the side's captains would stand once the piece had gone to a stone.
func (o *outlook) putSafety(pc *piece, to engine.Stone) {
	captain, foes := o.captain, o.foes&^grid.Of(to)
	if pc.item == engine.Captain {
		captain = to
	}
	before, after := grid.Around(o.captain)&o.free, grid.Around(captain)&(o.free|grid.Of(pc.stone))&^grid.Of(to)
	entries, exits := after&o.threatened, after&^o.threatened
	o.in.Put(safetyBlock, 4*o.danger(captain, foes), 4*(o.wardDanger(o.foes)-o.wardDanger(foes)),
		count(entries)-count(before&o.threatened), count(exits)-count(before&^o.threatened),
		flag(entries != 0 && exits == 0), flag(entries != 0 && exits.Len() == 1), flag(entries != 0))
}
