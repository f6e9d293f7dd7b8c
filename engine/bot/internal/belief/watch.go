package belief

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/grid"
)

// How well each item explains what a figure did, with a fighter as 1. The
// order is that of the items: none, rock, paper, scissors, dynamite, captain.
var (
	neutral         = Odds{0, 1, 1, 1, 1, 1}
	inFrontRow      = Odds{0, 1, 1, 1, 1, 0.15}
	advanced        = Odds{0, 1, 1, 1, 0.6, 0.4}
	madeContact     = Odds{0, 1, 1, 1, 0.6, 0.1}
	ranAway         = Odds{0, 1, 1, 1, 0.8, 2.5}
	stayedBesideFoe = Odds{0, 1, 1, 1, 1.3, 0.4}
)

const (
	// A fighter that walks up to a shown one is this much likelier to beat it,
	// and this much less likely to lose to it.
	approachFactor = 1.4
	// The bounds keep a figure's moves from ever proving or ruling out an item, because people bluff.
	leastLikelihood, greatestLikelihood = 0.01, 30
)

// Watcher follows a match event by event. Its Belief holds the facts at once,
// and a seat's odds after Weigh. It is a plain value: copy it to try something out.
type Watcher struct {
	Belief
	Mode  engine.Mode
	Camps grid.Camps

	figures      [engine.StoneCount]engine.FigureID // valid on the stones in Camps
	likelihoods  [engine.MaxSeats]Likelihoods       // by the rules of thumb above
	shown        [engine.MaxFigures]engine.Item
	maybeSwapped [engine.MaxFigures]bool // it may have become another item since it was shown
}

// NewWatcher returns a watcher of a match that has yet to start.
func NewWatcher(mode engine.Mode) *Watcher {
	w := &Watcher{Mode: mode}
	for seat := range mode.Seats().All() {
		w.seats[seat].seen.guesses = []guess{{weight: 1}}
		for place, stone := range mode.Home(seat) {
			w.put(seat.Figure(place), stone, stone)
			w.likelihoods[seat][place] = neutral
			if InFrontRow(place) {
				w.likelihoods[seat][place] = inFrontRow
			}
		}
	}
	return w
}

// At returns the figure on one of the stones in Camps.
func (w *Watcher) At(stone engine.Stone) engine.FigureID { return w.figures[stone] }

// Shown returns the item of a figure's latest clash, and whether it may have been swapped since.
func (w *Watcher) Shown(f engine.FigureID) (item engine.Item, maybeSwapped bool) {
	return w.shown[f], w.maybeSwapped[f]
}

// Weigh works out a seat's odds, giving each deal that the facts allow the
// product of its figures' likelihoods. Those must be above zero.
func (w *Watcher) Weigh(seat engine.Seat, likelihoods Likelihoods) {
	h, odds := &w.seats[seat], w.Odds[seat.Figure(0):][:engine.FiguresPerSeat]
	for place := range likelihoods {
		if w.likelihoods[seat][place][engine.Captain] == 0 {
			likelihoods[place] = Sure(engine.Dynamite) // a skipped turn has proved it
		}
	}
	clear(odds)
	h.likelihoods = likelihoods
	h.seen.weigh(&h.likelihoods, odds)
	h.unseen.weigh(&h.seen, &h.likelihoods, odds)
}

// SpreadCaptainOdds returns the belief with a share of each seat's odds of the captain spread
// evenly over the figures that can be it. A seat has one captain, so the result is exact.
func (w *Watcher) SpreadCaptainOdds(share float64) *Belief {
	spread := *w
	for seat := range w.Mode.Seats().All() {
		if w.Camps[seat] == 0 {
			continue
		}
		likelihoods, odds, suspects := w.seats[seat].likelihoods, w.Odds[seat.Figure(0):][:engine.FiguresPerSeat], 0.0
		for place := range odds {
			if odds[place][engine.Captain] > 0 {
				suspects++
			}
		}
		for place := range odds {
			if p := odds[place][engine.Captain]; p > 0 {
				likelihoods[place][engine.Captain] *= 1 - share + share/suspects/p
			}
		}
		spread.Weigh(seat, likelihoods)
	}
	return &spread.Belief
}

// WeighByHeuristics works out the seats' odds by the rules of thumb.
func (w *Watcher) WeighByHeuristics(seats engine.Seats) {
	for seat := range seats.All() {
		w.Weigh(seat, w.likelihoods[seat])
	}
}

// See takes in the next event.
func (w *Watcher) See(e *engine.Event) {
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
		w.Camps[e.Seat] = 0
		clear(w.Odds[e.Seat.Figure(0):][:engine.FiguresPerSeat])
	}
}

func (w *Watcher) put(f engine.FigureID, from, to engine.Stone) {
	w.Camps[f.Seat()] = w.Camps[f.Seat()]&^grid.Of(from) | grid.Of(to)
	w.figures[to] = f
}

func (w *Watcher) multiply(f engine.FigureID, likelihood *Odds) {
	sum := &w.likelihoods[f.Seat()][Place(f)]
	for item := engine.Rock; item <= engine.Captain; item++ {
		if sum[item] > 0 {
			sum[item] = min(max(sum[item]*likelihood[item], leastLikelihood), greatestLikelihood)
		}
	}
}

func (w *Watcher) step(e *engine.Event) {
	foes, habits := w.Camps.Foes(w.Mode, e.Seat), &w.Habits[e.Seat]
	inContact := w.Camps[e.Seat] & foes.Neighbours()
	if inContact != 0 {
		habits.attacks.count(false)
	}
	for stone := range (inContact &^ grid.Of(e.From)).All() {
		w.multiply(w.figures[stone], &stayedBesideFoe)
	}
	before, after := foes.DistanceTo(e.From), foes.DistanceTo(e.To)
	habits.noteAction(after < before && inContact == 0)
	switch {
	case after == 1:
		w.multiply(e.Figure, &madeContact)
	case after < before:
		w.multiply(e.Figure, &advanced)
	case after > before && before <= 2:
		w.multiply(e.Figure, &ranAway)
	}
	for stone := range (foes & (grid.Around(e.From) ^ grid.Around(e.To))).All() {
		w.noteStepNearShownFoe(e.Figure, w.shown[w.figures[stone]], grid.Around(e.To).Has(stone))
	}
	w.put(e.Figure, e.From, e.To)
}

// noteStepNearShownFoe reads a step up to, or away from, a foe that has shown its item.
func (w *Watcher) noteStepNearShownFoe(f engine.FigureID, foe engine.Item, toward bool) {
	likelihood := neutral
	for item := engine.Rock; item <= engine.Scissors; item++ {
		switch {
		case !foe.Fighter() || item == foe:
		case item.Beats(foe) == toward:
			likelihood[item] = approachFactor
		default:
			likelihood[item] = 1 / approachFactor
		}
	}
	w.multiply(f, &likelihood)
}

func (w *Watcher) clash(c engine.Clash) {
	if IsAttack(c) {
		w.Habits[c.Attacker.Figure.Seat()].attacks.count(true)
		w.Habits[c.Attacker.Figure.Seat()].noteAction(true)
		w.show(c.Attacker)
		w.show(c.Defender)
	}
	switch c.Outcome {
	case engine.BothFall:
		w.removeFallen(c.Attacker)
		w.removeFallen(c.Defender)
	case engine.AttackerWins, engine.DefenderWins:
		w.removeFallen(c.Loser())
	}
}

func (w *Watcher) show(c engine.Combatant) {
	f, h := c.Figure, &w.seats[c.Figure.Seat()]
	if w.maybeSwapped[f] {
		w.Habits[f.Seat()].swaps.count(c.Item != w.shown[f])
	}
	w.shown[f], w.maybeSwapped[f] = c.Item, false
	h.seen.show(Place(f), c.Item)
	w.likelihoods[f.Seat()][Place(f)] = neutral
}

func (w *Watcher) removeFallen(c engine.Combatant) {
	w.Camps[c.Figure.Seat()] &^= grid.Of(c.Stone)
	w.seats[c.Figure.Seat()].seen.put(Place(c.Figure), engine.NoItem)
}

func (w *Watcher) settle(e *engine.Event) {
	w.put(e.Figure, e.From, e.To)
	w.Habits[e.Seat].noteAction(e.From != e.To)
	if seen := &w.seats[e.Seat].seen; e.MaySwap {
		before := len(seen.guesses)
		seen.maySwap(Place(e.Figure), w.Habits[e.Seat].Swap())
		w.maybeSwapped[e.Figure] = len(seen.guesses) > before
	}
}

// skip gives away a figure next to a foe: only the dynamite could not have attacked.
func (w *Watcher) skip(seat engine.Seat) {
	for stone := range (w.Camps[seat] & w.Camps.Foes(w.Mode, seat).Neighbours()).All() {
		w.likelihoods[seat][Place(w.figures[stone])] = Sure(engine.Dynamite)
	}
}
