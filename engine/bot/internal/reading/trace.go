package reading

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/neural"
)

// trace is how a figure has been played since it was last shown.
type trace struct {
	steps     float32
	behaviour [behaviourCount]float32
	tells     [engine.Scissors + 1][tellCount]float32 // by the fighter that it may be
}

// The counts of a figure's behaviour, which tell a fighter from the dynamite and the captain.
const (
	advancedTo1 = iota // it stepped up to a gap of 1 from the foes
	advancedTo2
	advancedFar
	retreatedFrom1
	retreatedFrom2
	retreatedFar
	sidesteppedAt1 // it stepped, and kept its gap
	sidesteppedAt2
	sidesteppedFar
	stoodAt1 // another figure moved
	stoodAt2
	stoodFree     // another figure moved while it had room, and nothing was urgent
	passedCaptain // the odds of the captains that it did not attack
	comradeCame   // a comrade stepped beside it
	comradeLeft   // a comrade stepped away from it
	shielded      // a comrade went for a foe within two steps of it
	neglected     // no comrade did
	wentFirst     // its steps, counted for less the later they came
	behaviourCount
)

// A tell is a sum that helps to say which fighter a figure is. A fighter's edge over a foe is its odds of beating that
// foe, less those of losing to it.
const (
	metPrey          = iota // the odds of beating the foes that it stepped up to, less those that it left
	metPredator             // the same for losing
	nearedEdge              // its edge over the farther foes, as it drew nearer to them
	lastEdge                // what its latest step did for its edge
	sparedPrey              // the odds of beating the neighbours that it did not attack
	stayedByPredator        // the odds of losing to the neighbours that it did not leave
	idleEdge                // its edge over the foes two steps away, when it stood still
	kept                    // 1 for the item that it won with
	countered               // 1 for the item that beats what would beat that
	settledPrey             // the odds of beating the neighbours that it settled by
	settledDanger           // the same for losing
	settledNear             // its edge over the farther foes then, by nearness
	settledAll              // its edge over all foes then
	settledTwins            // how many comrades held the same item then
	tellCount
)

// Nearness is how much a figure matters, by its distance.
var Nearness = [grid.Far + 1]float64{1, 1, 0.6, 0.38, 0.25, 0.17, 0.11, 0.07, 0.04}

// traceTurn notes a step or an attack, before it is made. What the seat's other
// figures did not do says as much as what this one did.
func (t *Table) traceTurn(mover engine.FigureID, from, to engine.Stone) {
	seat := mover.Seat()
	foes, m := t.Camps.Foes(t.Mode, seat), &t.Styles[seat]
	for stone := range (t.Camps[seat] &^ grid.Of(from)).All() {
		t.traceStanding(stone, from, to, foes)
	}
	before, after := foes.DistanceTo(from), foes.DistanceTo(to)
	m.turns++
	m.advances += neural.Flag(after < before)
	m.retreats += neural.Flag(after > before)
	m.repeats += neural.Flag(mover == m.Last)
	m.firstSteps += neural.Flag(t.traces[mover].steps == 0)
	m.backRow += neural.Flag(!inFrontRow(mover))
	m.Last, m.LastFrom = mover, from
	if after > 0 {
		t.traceStep(mover, from, to, foes)
	}
}

func (t *Table) traceStep(f engine.FigureID, from, to engine.Stone, foes grid.Stones) {
	tr := &t.traces[f]
	tr.steps++
	tr.behaviour[wentFirst] += float32(3 / (2 + t.Styles[f.Seat()].turns))
	switch before, after := foes.DistanceTo(from), foes.DistanceTo(to); {
	case after < before:
		tr.behaviour[advancedTo1+min(after, 3)-1]++
	case after > before:
		tr.behaviour[retreatedFrom1+min(before, 3)-1]++
	default:
		tr.behaviour[sidesteppedAt1+min(before, 3)-1]++
	}
	for item := engine.Rock; item <= engine.Scissors; item++ {
		tells := &tr.tells[item]
		tells[lastEdge] = 0
		for stone := range foes.All() {
			before, after := grid.Distance(from, stone), grid.Distance(to, stone)
			wins, loses := t.matchup(item, t.At(stone))
			gain := float32(3 * (Nearness[after] - Nearness[before]) * (wins - loses))
			tells[lastEdge] += gain
			if min(before, after) > 1 {
				tells[nearedEdge] += gain
			} else {
				tells[metPrey] += float32(float64(before-after) * wins)
				tells[metPredator] += float32(float64(before-after) * loses)
			}
		}
	}
}

// traceStanding notes that the figure on a stone stood by while a comrade moved.
func (t *Table) traceStanding(stone, from, to engine.Stone, foes grid.Stones) {
	tr, around, gap := &t.traces[t.At(stone)], grid.Around(stone), foes.DistanceTo(stone)
	if around.Has(to) && !around.Has(from) {
		tr.behaviour[comradeCame]++
	} else if around.Has(from) && !around.Has(to) {
		tr.behaviour[comradeLeft]++
	}
	if gap > 1 && around&grid.Open(t.Mode)&^t.Camps.Taken() != 0 && !foes.Has(to) {
		tr.behaviour[stoodFree] += 0.3
	}
	if gap > 2 {
		return
	}
	tr.behaviour[stoodAt1+gap-1]++
	nearest := foes & grid.Ring(stone, gap)
	if nearest.DistanceTo(to) < nearest.DistanceTo(from) {
		tr.behaviour[shielded]++
	} else {
		tr.behaviour[neglected] += 0.5
	}
	for foe := range nearest.All() {
		if gap == 1 {
			tr.behaviour[passedCaptain] += float32(2 * t.Odds[t.At(foe)][engine.Captain])
		}
		for item := engine.Rock; item <= engine.Scissors; item++ {
			if wins, loses := t.matchup(item, t.At(foe)); gap == 1 {
				tr.tells[item][sparedPrey] += float32(wins * wins)
				tr.tells[item][stayedByPredator] += float32(loses * loses)
			} else {
				tr.tells[item][idleEdge] += float32(wins-loses) / 2
			}
		}
	}
}

// reveal starts a figure's trace afresh, and notes whether its item was foreseen.
func (t *Table) reveal(c engine.Combatant) {
	odds := &t.Odds[c.Figure]
	if c.Item.Fighter() {
		t.Styles[c.Figure.Seat()].predictability += odds[c.Item] - (odds[engine.Rock]*odds[engine.Rock] +
			odds[engine.Paper]*odds[engine.Paper] + odds[engine.Scissors]*odds[engine.Scissors])
	}
	t.traces[c.Figure] = trace{}
}

// traceSettle notes how good a swap for each fighter would have been.
func (t *Table) traceSettle(e *engine.Event) {
	won, _ := t.Shown(e.Figure)
	foes := t.Camps.Foes(t.Mode, e.Seat)
	for item := engine.Rock; item <= engine.Scissors; item++ {
		tells := &t.traces[e.Figure].tells[item]
		tells[kept], tells[countered] = float32(neural.Flag(item == won)), float32(neural.Flag(item == belief.Prey(won)))
		for stone := range foes.All() {
			wins, loses := t.matchup(item, t.At(stone))
			tells[settledAll] += float32(2*(wins-loses)) / float32(foes.Len())
			if distance := grid.Distance(e.To, stone); distance > 1 {
				tells[settledNear] += float32(2 * Nearness[distance] * (wins - loses))
			} else {
				tells[settledPrey] += float32(wins)
				tells[settledDanger] += float32(loses)
			}
		}
		for stone := range (t.Camps[e.Seat] &^ grid.Of(e.From)).All() {
			tells[settledTwins] += float32(t.Odds[t.At(stone)][item])
		}
	}
}

func inFrontRow(f engine.FigureID) bool { return belief.InFrontRow(belief.Place(f)) }
