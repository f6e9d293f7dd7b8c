// Package motive asks of a move which items would have made it a good one. It
// takes the mover for a player who judges as package tactics does, by the rules
// of thumb, and who is the likelier to make a move the better it scores.
package motive

import (
	"math"
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/tactics"
)

const (
	deals       = 8
	temperature = 0.2 // a move that scores this much more is e times as likely
	slips       = 0.2 // moves at random, for each one that is thought out
	// A figure less likely than this to be the captain is not looked into as one.
	faintest = 1e-3
)

// Weigh takes a move that the watcher has yet to see, after a run of quiet ones,
// and the naive odds that the mover is taken to have gone by. It returns the
// logarithm of how much likelier the move is with each item in each of the
// mover's figures, and of how much likelier it is than one at random.
func Weigh(w *belief.Watcher, naive *[engine.MaxFigures]belief.Odds, from, to engine.Stone, quiet int, rng *rand.Rand) (clues belief.Clues, fit float64) {
	seat := w.At(from).Seat()
	odds := w.Odds[seat.Figure(0):][:engine.FiguresPerSeat]
	var a appeal
	a.find(w, naive, from, to, quiet)
	var sums belief.Clues
	total := 0.0
	for range deals {
		deal := w.DealSeat(seat, rng)
		captain := slices.Index(deal[:], engine.Captain)
		total += a.likelihood(&deal, captain)
		a.vary(&sums, deal, captain, rival(odds, captain))
	}
	slip := slips / float64(max(a.moves, 1))
	overall := total/deals + slip
	for place := range clues {
		for item := engine.Rock; item <= engine.Captain; item++ {
			if odds[place][item] > 0 {
				clues[place][item] = math.Log((sums[place][item]/deals + slip) / overall)
			}
		}
	}
	return clues, math.Log(overall / slip * slips)
}

// rival returns the likeliest captain but for this one, if there is any.
func rival(odds []belief.Odds, captain int) int {
	best, bestOdds := captain, 0.0
	for place := range odds {
		if p := odds[place][engine.Captain]; place != captain && p > bestOdds {
			best, bestOdds = place, p
		}
	}
	return best
}

// appeal is how much the mover would like its moves. A move's score hangs on
// little but its own figure's item and the captain's place, so a small table
// gives its probability under any deal.
type appeal struct {
	all   [engine.FiguresPerSeat]belief.Clues // of a figure's moves together: by the captain's place, its own and its item
	made  [engine.FiguresPerSeat]belief.Odds  // of the move made: by the captain's place and the mover's item
	mover int
	moves int
}

func (a *appeal) find(w *belief.Watcher, naive *[engine.MaxFigures]belief.Odds, from, to engine.Stone, quiet int) {
	v := viewOf(w, w.At(from).Seat(), quiet)
	a.mover = belief.Place(w.At(from))
	var p tactics.Position
	start := v.Imagine([engine.MaxSeats]engine.Formation{})
	p.Set(&start, w.Camps, naive, &w.Habits)
	var buffer [tactics.MaxOptions]tactics.Option
	var items [engine.MaxSeats]engine.Formation
	for stone := range w.Camps[v.You].All() {
		captain, own := belief.Place(w.At(stone)), &items[v.You]
		if w.Odds[w.At(stone)][engine.Captain] < faintest {
			continue
		}
		for item := engine.Rock; item <= engine.Dynamite; item++ {
			*own = engine.Formation{item, item, item, item, item, item, item, item}
			own[captain] = engine.Captain
			p.State = v.Imagine(items)
			options := p.Judge(buffer[:0])
			a.moves = max(a.moves, len(options))
			for _, o := range options {
				mover := belief.Place(w.At(o.Action.From))
				if mover == captain && item != engine.Rock {
					continue // the captain's own moves count once
				}
				weight := neural.Exp(o.Score / temperature)
				a.all[captain][mover][own[mover]] += weight
				if o.Action.From == from && o.Action.To == to {
					a.made[captain][own[mover]] = weight
				}
			}
		}
	}
}

// viewOf returns as much of the seat's view at its turn as package tactics needs, without the items.
func viewOf(w *belief.Watcher, seat engine.Seat, quiet int) engine.View {
	v := engine.View{Mode: w.Mode, You: seat, Phase: engine.PhaseMove, Turn: seat, Waiting: engine.Seats(0).With(seat), Quiet: quiet}
	for f := range v.Figures {
		v.Figures[f].Stone = engine.NoStone
	}
	for stone := range w.Camps.Taken().All() {
		f := w.At(stone)
		shown, _ := w.Shown(f)
		v.Figures[f], v.Alive = engine.Figure{Stone: stone, LastSeen: shown}, v.Alive.With(f.Seat())
	}
	return v
}

// likelihood returns the probability of the move that was made, under a deal.
func (a *appeal) likelihood(deal *engine.Formation, captain int) float64 {
	total := math.SmallestNonzeroFloat32
	for place, item := range deal {
		total += a.all[captain][place][item]
	}
	return a.made[captain][deal[a.mover]] / total
}

// vary adds the likelihoods of the deals that differ from this one in one
// figure's item. Where that unseats the captain, its rival takes over.
func (a *appeal) vary(sums *belief.Clues, deal engine.Formation, captain, rival int) {
	for place := range deal {
		for item := engine.Rock; item <= engine.Captain; item++ {
			other, holder := deal, captain
			if item == engine.Captain {
				holder = place
			} else if place == captain {
				holder = rival
			}
			other[captain], other[holder] = other[holder], engine.Captain
			other[place] = item
			sums[place][item] += a.likelihood(&other, holder)
		}
	}
}
