package bot

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/internal/reading"
)

// leastGain is the rise in an item's odds that is worth naming.
const leastGain = 0.06

// Clues returns, by figure and item, the main reason to take the figure for that item. It reads
// only the view's events. There is no clue for an item that the figure cannot be.
//
// A network has no reasons to give. So Clues follows the odds from event to event,
// names each event by what happened in it, and picks the kind that raised the odds most.
func Clues(v *engine.View) (clues [engine.MaxFigures][engine.Captain + 1]Clue) {
	cf := clueFinder{mode: v.Mode, table: master.Trained().NewTable(v.Mode)}
	for i := range v.Events {
		cf.see(&v.Events[i])
	}
	for f := range engine.NoFigure {
		for item := engine.Rock; item <= engine.Captain; item++ {
			if stone := v.Figures[f].Stone; stone != engine.NoStone && cf.table.Odds[f][item] > 0 {
				clue := cf.mainClue(f, item)
				clue.Stone, clue.Item = stone, item
				clues[f][item] = clue
			}
		}
	}
	return clues
}

// clueFinder follows a match, and remembers what changed each figure's odds.
type clueFinder struct {
	mode    engine.Mode
	table   *reading.Table
	move    int
	figures [engine.MaxFigures]figureHistory
}

// figureHistory is what a figure has been seen to do.
type figureHistory struct {
	firstItem engine.Item // as its first clash showed
	shownOn   int         // the move of its latest clash
	moved     bool
	gains     [engine.Captain + 1][len(clueNames)]gain // since that clash, by item and kind of clue
}

// gain is what the events of one kind have added to an item's odds.
type gain struct {
	sum, most float64
	clue      Clue // of the event that added most
}

func (g *gain) add(clue Clue, rise float64) {
	if g.sum += rise; rise > g.most {
		g.most, g.clue = rise, clue
	}
}

func (cf *clueFinder) see(e *engine.Event) {
	attack := e.Kind == engine.EventClash && belief.IsAttack(e.Clash)
	if attack || e.Kind == engine.EventMove {
		cf.move++
	}
	before := *cf.table
	cf.table.See(e)
	for stone := range before.Camps.Taken().All() {
		f := before.At(stone)
		for item := engine.Rock; item <= engine.Captain; item++ {
			if rise := cf.table.Odds[f][item] - before.Odds[f][item]; rise != 0 {
				clue := cf.clueFor(&before, e, stone, item)
				clue.Move = cf.move
				cf.figures[f].gains[item][clue.Kind].add(clue, rise)
			}
		}
	}
	switch {
	case attack:
		cf.show(e.Clash.Attacker)
		cf.show(e.Clash.Defender)
	case e.Kind == engine.EventMove:
		cf.figures[e.Figure].moved = true
	}
}

// show forgets what a figure did before a clash, as the clash tells all that those events could.
func (cf *clueFinder) show(c engine.Combatant) {
	p := &cf.figures[c.Figure]
	if p.firstItem == engine.NoItem {
		p.firstItem = c.Item
	}
	*p = figureHistory{firstItem: p.firstItem, shownOn: cf.move}
	p.gains[c.Item][ClueCounted].add(Clue{Kind: ClueCounted}, 1)
}

// clueFor says what kind of clue an event is for the figure on a stone. The table is as it was before the event.
func (cf *clueFinder) clueFor(t *reading.Table, e *engine.Event, stone engine.Stone, item engine.Item) Clue {
	f := t.At(stone)
	foes, ownTurn := t.Camps.Foes(cf.mode, f.Seat()), e.Seat == f.Seat()
	switch {
	case e.Kind == engine.EventClash || e.Kind == engine.EventSettle:
		return Clue{Kind: ClueCounted} // this stands for all that the clashes say, and mainClue replaces it with provenClue
	case e.Kind == engine.EventSkip && ownTurn && foes.DistanceTo(stone) == 1:
		return Clue{Kind: ClueSkipped}
	case e.Kind != engine.EventMove || !ownTurn:
		return Clue{}
	case e.Figure == f:
		return clueForStep(t, foes, e, item)
	case foes.DistanceTo(stone) == 1:
		return Clue{Kind: CluePassed}
	}
	return Clue{Kind: ClueOthers}
}

func clueForStep(t *reading.Table, foes grid.Stones, e *engine.Event, item engine.Item) Clue {
	for foe := range foes.All() {
		seen, _ := t.Shown(t.At(foe))
		switch before, after := grid.Distance(e.From, foe), grid.Distance(e.To, foe); {
		case after < before && after <= nearSteps && item.Beats(seen):
			return Clue{Kind: ClueChased, Seen: seen}
		case after > before && before <= nearSteps && seen.Beats(item):
			return Clue{Kind: ClueFled, Seen: seen}
		}
	}
	switch before, after := foes.DistanceTo(e.From), foes.DistanceTo(e.To); {
	case after < before:
		return Clue{Kind: ClueAdvanced}
	case after > before:
		return Clue{Kind: ClueRetreated}
	case before == 1:
		return Clue{Kind: CluePassed}
	}
	return Clue{Kind: ClueSidestepped}
}

// mainClue prefers what the clashes prove to what a figure's moves suggest.
func (cf *clueFinder) mainClue(f engine.FigureID, item engine.Item) Clue {
	p, fact := &cf.figures[f], cf.provenClue(f, item)
	gains, unseen := p.gains[item], p.firstItem == engine.NoItem
	if unseen { // A comrade's clash also sharpens what the moves suggest. The count gets only its own part of that.
		gains[ClueCounted] = gain{sum: float64(fact.Count)/float64(fact.Of) - float64(copiesOf(item))/engine.FiguresPerSeat, clue: fact}
	}
	best := gain{sum: leastGain, clue: Clue{Kind: ClueUnseen}}
	for _, g := range gains {
		if g.sum > best.sum && g.clue.Kind != NoClue {
			best = g
		}
	}
	vague := best.clue.Kind == ClueUnseen || best.clue.Kind == ClueOthers
	switch {
	case best.clue.Kind == ClueCounted, fact.Kind == ClueShown, unseen && fact.Count == fact.Of, !unseen && vague:
		return fact
	case vague && !p.moved && !item.Fighter() && !belief.InFrontRow(belief.Place(f)):
		return Clue{Kind: ClueBackRow}
	case best.clue.Kind == ClueAdvanced && unseen && item.Fighter() &&
		cf.countClue(f.Seat(), belief.Prey(item)).Count+cf.countClue(f.Seat(), belief.Predator(item)).Count == 0:
		return Clue{Kind: ClueOnlyFighter, Move: best.clue.Move}
	}
	return best.clue
}

// provenClue returns what the clashes say of a figure's being an item.
func (cf *clueFinder) provenClue(f engine.FigureID, item engine.Item) Clue {
	switch seen, maybeSwapped := cf.table.Shown(f); {
	case seen == engine.NoItem:
		return cf.countClue(f.Seat(), item)
	case !maybeSwapped:
		return Clue{Kind: ClueShown, Move: cf.figures[f].shownOn}
	case seen == item:
		return Clue{Kind: ClueKept, Move: cf.figures[f].shownOn}
	default:
		return Clue{Kind: ClueSwapped, Move: cf.figures[f].shownOn, Seen: seen}
	}
}

// countClue counts the seat's figures that have been in no clash, and how many of them are the item. That is exact,
// because such a figure has had no chance to swap.
func (cf *clueFinder) countClue(seat engine.Seat, item engine.Item) Clue {
	clue := Clue{Kind: ClueCounted, Count: copiesOf(item)}
	for place := range engine.FiguresPerSeat {
		switch cf.figures[seat.Figure(place)].firstItem {
		case engine.NoItem:
			clue.Of++
		case item:
			clue.Count--
		}
	}
	return clue
}

// copiesOf returns how many of an item a formation has.
func copiesOf(item engine.Item) int {
	if item.Fighter() {
		return 2
	}
	return 1
}
