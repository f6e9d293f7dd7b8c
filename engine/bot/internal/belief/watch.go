package belief

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/grid"
)

// How well each item explains what a figure did, with a fighter as 1. The
// order is that of the items: none, rock, paper, scissors, dynamite, captain.
var (
	noClue      = Odds{0, 1, 1, 1, 1, 1}
	inFrontRow  = Odds{0, 1, 1, 1, 1, 0.15}
	advanced    = Odds{0, 1, 1, 1, 0.6, 0.4}
	madeContact = Odds{0, 1, 1, 1, 0.6, 0.1}
	ranAway     = Odds{0, 1, 1, 1, 0.8, 2.5}
	stoodFast   = Odds{0, 1, 1, 1, 1.3, 0.4}
)

const (
	// A fighter that walks up to a shown one is this much likelier to beat it,
	// and this much less likely to lose to it.
	purpose = 1.4
	// No run of soft clues rules an item out, or in: people bluff.
	weakestClue, strongestClue = 0.01, 30
)

// watcher follows the events, and turns them into a Belief's facts and clues.
type watcher struct {
	*Belief
	mode    engine.Mode
	camps   grid.Camps
	figures [engine.StoneCount]engine.FigureID // valid on the stones in camps
	shown   [engine.MaxFigures]engine.Item
	doubted [engine.MaxFigures]bool // it may have become another item since it was shown
}

func newWatcher(b *Belief, mode engine.Mode) watcher {
	w := watcher{Belief: b, mode: mode}
	for seat := range mode.Seats().All() {
		b.hands[seat].seen.guesses = []guess{{weight: 1}}
		for place, stone := range mode.Home(seat) {
			w.put(seat.Figure(place), stone, stone)
			b.hands[seat].clues[place] = noClue
			if place < engine.FiguresPerSeat/2 {
				b.hands[seat].clues[place] = inFrontRow
			}
		}
	}
	return w
}

func (w *watcher) see(e *engine.Event) {
	switch e.Kind {
	case engine.EventMove:
		w.step(e)
	case engine.EventClash:
		w.clash(e.Clash)
	case engine.EventSettle:
		w.settle(e)
	case engine.EventSkip:
		w.skip(e.Seat)
	case engine.EventOut:
		w.camps[e.Seat] = 0
	}
}

func (w *watcher) put(f engine.FigureID, from, to engine.Stone) {
	w.camps[f.Seat()] = w.camps[f.Seat()]&^grid.Of(from) | grid.Of(to)
	w.figures[to] = f
}

func (w *watcher) clue(f engine.FigureID, clue *Odds) {
	sum := &w.hands[f.Seat()].clues[place(f)]
	for item := engine.Rock; item <= engine.Captain; item++ {
		if sum[item] > 0 {
			sum[item] = min(max(sum[item]*clue[item], weakestClue), strongestClue)
		}
	}
}

func (w *watcher) step(e *engine.Event) {
	foes, habits := w.camps.Foes(w.mode, e.Seat), &w.Habits[e.Seat]
	inContact := w.camps[e.Seat] & foes.Reach()
	if inContact != 0 {
		habits.attacks.count(false)
	}
	for stone := range (inContact &^ grid.Of(e.From)).All() {
		w.clue(w.figures[stone], &stoodFast)
	}
	before, after := foes.Gap(e.From), foes.Gap(e.To)
	habits.acted(after < before && inContact == 0)
	switch {
	case after == 1:
		w.clue(e.Figure, &madeContact)
	case after < before:
		w.clue(e.Figure, &advanced)
	case after > before && before <= 2:
		w.clue(e.Figure, &ranAway)
	}
	for stone := range (foes & (grid.Around(e.From) ^ grid.Around(e.To))).All() {
		w.passBy(e.Figure, w.shown[w.figures[stone]], grid.Around(e.To).Has(stone))
	}
	w.put(e.Figure, e.From, e.To)
}

// passBy reads a step up to, or away from, a foe that has shown its item.
func (w *watcher) passBy(f engine.FigureID, foe engine.Item, toward bool) {
	clue := noClue
	for item := engine.Rock; item <= engine.Scissors; item++ {
		switch {
		case !foe.Fighter() || item == foe:
		case item.Beats(foe) == toward:
			clue[item] = purpose
		default:
			clue[item] = 1 / purpose
		}
	}
	w.clue(f, &clue)
}

func (w *watcher) clash(c engine.Clash) {
	if c.Outcome == engine.Tie || c.Attacker.Item.Against(c.Defender.Item) != engine.Tie {
		w.Habits[c.Attacker.Figure.Seat()].attacks.count(true)
		w.Habits[c.Attacker.Figure.Seat()].acted(true)
		w.show(c.Attacker)
		w.show(c.Defender)
	}
	switch c.Outcome {
	case engine.BothFall:
		w.fell(c.Attacker)
		w.fell(c.Defender)
	case engine.AttackerWins, engine.DefenderWins:
		w.fell(c.Loser())
	}
}

func (w *watcher) show(c engine.Combatant) {
	f, h := c.Figure, &w.hands[c.Figure.Seat()]
	if w.doubted[f] {
		w.Habits[f.Seat()].swaps.count(c.Item != w.shown[f])
	}
	w.shown[f], w.doubted[f] = c.Item, false
	h.seen.show(place(f), c.Item)
	h.clues[place(f)] = noClue
}

func (w *watcher) fell(c engine.Combatant) {
	w.camps[c.Figure.Seat()] &^= grid.Of(c.Stone)
	w.hands[c.Figure.Seat()].seen.put(place(c.Figure), engine.NoItem)
}

func (w *watcher) settle(e *engine.Event) {
	w.put(e.Figure, e.From, e.To)
	w.Habits[e.Seat].acted(e.From != e.To)
	if seen := &w.hands[e.Seat].seen; e.MaySwap {
		before := len(seen.guesses)
		seen.maySwap(place(e.Figure), w.Habits[e.Seat].Swap())
		w.doubted[e.Figure] = len(seen.guesses) > before
	}
}

// skip gives away a figure next to a foe: only the dynamite could not have attacked.
func (w *watcher) skip(seat engine.Seat) {
	for stone := range (w.camps[seat] & w.camps.Foes(w.mode, seat).Reach()).All() {
		w.hands[seat].clues[place(w.figures[stone])] = Sure(engine.Dynamite)
	}
}
