package tactics

import "tsuefa/engine/bot/internal/belief"

// style is how a seat is expected to play.
type style struct {
	attacks, swaps       float64 // how often it does, when it can
	attackBias, swapBias float64 // added to the scores of those actions
	headlong             float64 // the probability that it simply charges
}

// styleOf leaves our own seat's scores alone: it plays as well as it can, whatever it has done so far.
func styleOf(h belief.Habits, ours bool) style {
	s := style{attacks: h.Attack(), swaps: h.Swap()}
	if !ours {
		s.attackBias = styleAttack * beyond(s.attacks, 0.3, 0.7)
		s.swapBias = styleSwap * beyond(s.swaps, 0.4, 0.8)
		s.headlong = h.Headlong()
	}
	return s
}

// beyond returns how far a rate lies outside the usual range.
func beyond(rate, low, high float64) float64 { return rate - min(max(rate, low), high) }

// Cast decides, by their habits, which seats play headlong from here on.
func (p *Position) Cast(luck Luck) {
	p.headlong = 0
	for seat := range p.State.Alive().All() {
		if (luck.Mix(^uint64(seat)).noise()+1)/2 < p.styles[seat].headlong {
			p.headlong = p.headlong.With(seat)
		}
	}
}
