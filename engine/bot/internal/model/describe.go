package model

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

// A fighter is described by what it beats and what beats it, and a stone by its
// distances, never by their names. So what is learned of one holds for all.

// How many inputs each description has.
const (
	seatInputs   = 22
	figureInputs = 27
	siteInputs   = 24
)

// A link's kind is its distance, whether it is to a foe, and which of three weights it has.
const (
	maxLinkDistance = 3
	linkKinds       = (maxLinkDistance + 1) * 2 * 3
	minLinkWeight   = 0.03
)

func flag(truth bool) float64 { return neural.Flag(truth) }

func count(s grid.Stones) float64 { return float64(s.Len()) }

func (sc *scene) describeSeat(node neural.Node, m neural.Matrix, seat engine.Seat) {
	v, s, wait := &sc.seats[seat], sc.state, sc.movesUntilTurn(seat)
	ours, theirs, foes := v.sideItems.Fighter(), v.foeItems.Fighter(), s.Alive()&^sc.Mode.Side(seat)
	quietShare := float64(s.Quiet()) / float64(engine.QuietMovesPerPlayer*s.Alive().Len())
	sc.tape.Feed(node, m, 1, flag(wait == 0), flag(wait > 1), flag(sc.Mode != engine.Duel),
		flag(sc.Mode != engine.Pairs && foes.Len() > 1), flag((s.Alive()&^foes).Len() > 1), float64(foes.Len()-1),
		v.ownItems.Fighter()/3-1, 2/(1+ours), 2/(1+theirs), max(1-ours, 0), max(1-theirs, 0), 3*(ours-theirs)/(ours+theirs+1),
		v.ownItems[engine.Dynamite], v.foeItems[engine.Dynamite]/float64(foes.Len()), neural.Squash(beats(&v.sideItems, &v.foeItems)-beats(&v.foeItems, &v.sideItems)),
		flag(sc.Camps[seat].Len() == engine.FiguresPerSeat), flag(sc.Camps[sc.nextFoe(seat)].Len() == engine.FiguresPerSeat),
		2*quietShare, 2*quietShare*quietShare*quietShare, flag(sc.masters.Has(seat)), flag(foes&^sc.masters == 0))
}

// describeFigure says what a piece is, how it looks to the others, and what its item is good for.
func (sc *scene) describeFigure(node neural.Node, m neural.Matrix, p *piece) {
	v, f := &sc.seats[p.seat], p.figure
	known, looks, heuristic := &p.known, &sc.Odds[f], &sc.HeuristicOdds[f]
	shown, _ := sc.Shown(f)
	prey, predators, army := beats(known, &v.foeItems), beats(&v.foeItems, known), v.foeItems.Fighter()+0.5
	settling := sc.state.Phase() == engine.PhaseSettle && sc.state.Clash().Winner().Figure == f
	sc.tape.Feed(node, m, 1, 2*ties(known, looks), 2*beats(known, looks), 2*beats(looks, known), 2*ties(looks, looks),
		2*looks[engine.Dynamite], 3*looks[engine.Captain], neural.Squash(12*looks[engine.Captain]),
		2*ties(known, heuristic), 2*beats(known, heuristic), 2*beats(heuristic, known), 2*heuristic[engine.Dynamite], 3*heuristic[engine.Captain],
		flag(shown != engine.NoItem), flag(sc.Steps(f) == 0), neural.Squash(sc.Steps(f)/3), flag(sc.Styles[p.seat].Last == f), flag(settling),
		3*prey/army, 3*predators/army, 3*ties(known, &v.foeItems)/army, max(1-prey, 0), max(1-predators, 0),
		ties(known, &v.ownItems), beats(known, &v.ownItems), beats(&v.ownItems, known), flag(sc.masters.Has(p.seat) && p.role == hiddenRole))
}

// describeSite says what a stone is like for a piece. It returns the piece's links from there.
func (sc *scene) describeSite(node neural.Node, m neural.Matrix, p *piece, stone engine.Stone) []neural.Link {
	v, looks, start := &sc.seats[p.seat], &sc.Odds[p.figure], len(sc.links)
	room := (sc.free | grid.Of(p.stone)) &^ grid.Of(stone)
	escapes := room &^ (v.doubled | v.covered&^p.reach(p.stone) | p.reach(stone)) // for a foe
	var far struct{ prey, predators, fighters, captains, friends, ownCaptains float64 }
	var next struct{ prey, predators, fighters, tempted, deterred float64 }
	var trapped struct{ prey, captains, captainsSoon float64 }
	for i := range sc.standing {
		other := &sc.pieces[i]
		if other.figure == p.figure {
			continue
		}
		distance, foe := grid.Distance(stone, other.stone), v.foes.Has(other.stone)
		near, captain := reading.Nearness[distance], other.known[engine.Captain]
		sc.link(i, distance, foe, p.beats[i], p.loses[i])
		if !foe {
			far.friends, far.ownCaptains = far.friends+near, far.ownCaptains+near*captain
			continue
		}
		far.prey, far.predators = far.prey+near*p.beats[i], far.predators+near*p.loses[i]
		far.fighters, far.captains = far.fighters+near*other.known.Fighter(), far.captains+near*captain
		switch left := (grid.Around(other.stone) & escapes).Len(); distance {
		case 1:
			next.prey, next.predators, next.fighters = next.prey+p.beats[i], next.predators+p.loses[i], next.fighters+other.known.Fighter()
			next.tempted, next.deterred = next.tempted+beats(&other.known, looks), next.deterred+beats(looks, &other.known)
			trapped.prey, trapped.captains = trapped.prey+p.beats[i]*flag(left == 0), trapped.captains+captain*flag(left == 0)
			fallthrough
		case 2:
			trapped.captainsSoon += captain / float64(1+left*left)
		}
	}
	around, gap := grid.Around(stone), (v.foes &^ grid.Of(stone)).DistanceTo(stone)
	exits := around & room &^ v.threatened
	sc.tape.Feed(node, m, float64(grid.Distance(stone, grid.Centre))/2-1, float64(6-(around&grid.Open(sc.Mode)).Len())/3,
		flag(gap == 1), flag(gap == 2), flag(gap == 3), count(exits)/2, flag(exits == 0), flag(exits.Len() == 1), count(around&room&v.threatened)/2,
		2*far.prey-1, 2*far.predators-1, far.fighters-2, 5*far.captains-2, far.friends/2-1, 3*far.ownCaptains-1.5,
		2*next.prey, 2*next.predators, next.fighters, 2*next.tempted, 2*next.deterred, 3*next.fighters*looks[engine.Captain],
		2*trapped.prey, 4*trapped.captains, 4*trapped.captainsSoon)
	return sc.links[start:]
}

// link joins a piece to another that is near enough: once for being there, and once each for the odds of beating it and of losing to it.
func (sc *scene) link(source, distance int, foe bool, beats, loses float64) {
	if distance > maxLinkDistance || distance == maxLinkDistance && !foe {
		return
	}
	kind := 3 * int16(2*distance+int(flag(foe)))
	sc.links = append(sc.links, neural.Link{Source: int16(source), Kind: kind, Weight: 1})
	if distance == maxLinkDistance || distance == maxLinkDistance-1 && !foe {
		return
	}
	if beats > minLinkWeight {
		sc.links = append(sc.links, neural.Link{Source: int16(source), Kind: kind + 1, Weight: float32(2 * beats)})
	}
	if loses > minLinkWeight {
		sc.links = append(sc.links, neural.Link{Source: int16(source), Kind: kind + 2, Weight: float32(2 * loses)})
	}
}
