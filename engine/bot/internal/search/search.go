// Package search compares actions by playing them out on deals drawn from the belief.
package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/tactics"
)

var (
	playouts    = 600.0
	breadth     = 8.0
	horizon     = 6.0
	trust       = 0.05
	playoutBlur = 0.1
	rootBlur    = 0.03
	margin      = 1.5
	power       = 2.5
	base        = 1.0
	dyn         = 0.6
	hidden      = 0.15
	haste       = 0.0
)

// candidate is an action that is still in the running.
type candidate struct {
	tactics.Option
	total, playouts float64
}

// merit leans on the one-move score, which decides when the playouts see no difference.
func (c *candidate) merit() float64 { return c.total/c.playouts + trust*c.Score }

// Best returns the best move or settle of the view's seat, which must owe one.
//
// It takes the actions that look best one move ahead, and halves them round by
// round. Each round has the same share of the playouts, and tries all that are
// left on the same deals with the same luck.
func Best(v *engine.View, rng *rand.Rand, effort float64) engine.Action {
	b := belief.Read(v)
	root := tactics.New(v, b)
	candidates := shortlist(root.Rate(nil, tactics.Luck(rng.Uint64()), rootBlur))
	perRound := scale(playouts/math.Log2(breadth), effort)
	for len(candidates) > 1 {
		for range max(1, perRound/len(candidates)) {
			root.State = v.Imagine(b.Deal(v, rng))
			luck := tactics.Luck(rng.Uint64())
			for i := range candidates {
				c, p := &candidates[i], *root
				p.Play(v.You, c.Action, luck)
				c.total += playOut(&p, luck, int(horizon)*v.Alive.Len(), playoutBlur)[v.You]
				c.playouts++
			}
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.merit(), a.merit()) })
		candidates = candidates[:(len(candidates)+1)/2]
	}
	return candidates[0].Action
}

// scale returns the effort's share of a count: at least one, and at most all.
func scale(count, effort float64) int {
	if effort > 0 {
		return max(1, int(count*min(effort, 1)))
	}
	return 1
}

func shortlist(options []tactics.Option) (candidates []candidate) {
	slices.SortStableFunc(options, func(a, b tactics.Option) int { return cmp.Compare(b.Score, a.Score) })
	for _, option := range options[:min(len(options), int(breadth))] {
		if option.Score > options[0].Score-margin {
			candidates = append(candidates, candidate{Option: option})
		}
	}
	return candidates
}

// playOut plays on for some moves, and returns each seat's side's chance by then.
func playOut(p *tactics.Position, luck tactics.Luck, moves int, blur float64) [engine.MaxSeats]float64 {
	var buffer [tactics.MaxOptions]tactics.Option
	for s := &p.State; s.Phase() == engine.PhaseSettle || s.Phase() == engine.PhaseMove && moves > 0; {
		if s.Phase() == engine.PhaseMove {
			moves--
		}
		options := p.Rate(buffer[:0], luck.Mix(uint64(moves)), blur)
		p.Play(s.Waiting().First(), tactics.Best(options), luck)
	}
	return judge(p)
}

// judge shares a certain win among the sides by their strength.
func judge(p *tactics.Position) (chances [engine.MaxSeats]float64) {
	s := &p.State
	var strengths [engine.MaxSeats]float64
	sides := engine.MaxSeats
	if s.Mode() == engine.Pairs {
		sides = 2
	}
	for seat := range s.Alive().All() {
		strengths[int(seat)%sides] += strength(p, seat)
	}
	total := 0.0
	for side, strength := range strengths[:sides] {
		if strength > 0 {
			if s.Result() == engine.Drawn {
				strength = 1
			}
			strengths[side] = math.Pow(strength, power)
			total += strengths[side]
		}
	}
	for seat := range chances {
		chances[seat] = strengths[seat%sides] / total
	}
	return chances
}

func strength(p *tactics.Position, seat engine.Seat) float64 {
	sum := base
	for place := range engine.FiguresPerSeat {
		f := seat.Figure(place)
		switch item := p.State.Item(f); {
		case p.State.Stone(f) == engine.NoStone:
		case item.Fighter():
			sum += 1 - hidden*p.Odds(f)[item]
		case item == engine.Dynamite:
			sum += dyn
		}
	}
	return sum
}
