package main

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/policy"
	"tsuefa/engine/bot/internal/reading"
)

// temper bends the policy into some other player: timid or rash, careful or sloppy.
type temper struct {
	care     float64 // scales the scores
	thumb    float64 // scales those of the rules of thumb, which are added
	attack   float64 // is added to a fighter's attack
	advance  float64 // is added to a fighter's step toward the foes; a rash player also prefers its foremost
	swap     float64 // is added to a swap
	orthodox bool    // it sets its captain up in the back row
}

// drawSeasoned returns a player who goes by the rules of thumb, and sees through some of their mistakes.
func drawSeasoned(rng *rand.Rand) temper {
	return temper{care: 0.2 + 0.8*rng.Float64(), thumb: 2 + 5*rng.Float64(), orthodox: true}
}

// drawQuirky returns a player of any boldness, who is seldom careful.
func drawQuirky(rng *rand.Rand) temper {
	boldness := 3*rng.Float64() - 1
	return temper{
		care:     rng.Float64() * rng.Float64(),
		attack:   3*boldness + rng.NormFloat64(),
		advance:  2*boldness + rng.NormFloat64()/2,
		swap:     5*rng.NormFloat64() - 2,
		orthodox: rng.IntN(3) > 0,
	}
}

func (m temper) bend(options []policy.Option, s *engine.State, t *reading.Table) {
	foes := t.Camps.Foes(t.Mode, s.Waiting().First())
	for i := range options {
		o := &options[i]
		thumb := m.thumb
		if o.Action.Verb == engine.Settle {
			thumb /= 4 // Normal and Hard blur their settles far more than their moves
		}
		o.Score = m.care*o.Score - thumb*o.Thumb
		switch a := o.Action; {
		case a.Verb == engine.Settle:
			o.Score += m.swap*neural.Flag(a.Item != engine.NoItem) + m.advance*neural.Flag(a.Advance)
		case a.Verb != engine.Move:
		case !s.Item(s.At(a.From)).Fighter():
			o.Score -= 4*max(m.advance, 0) + 5*neural.Flag(foes.Gap(a.To) <= 1 && m.thumb == 0)
		case foes.Has(a.To):
			o.Score += m.attack + max(m.advance, 0)
		default:
			before, after := foes.Gap(a.From), foes.Gap(a.To)
			o.Score += m.advance*float64(before-after) - max(m.advance, 0)*float64(after)/2
		}
	}
}
