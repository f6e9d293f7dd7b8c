package search

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/tactics"
)

// Prospect is how an action turns out over the next few rounds, on average.
type Prospect struct {
	Action engine.Action
	Chance float64 // of the seat's side's winning the match
	Falls  float64 // the probability that the seat's captain falls
	Takes  float64 // and that a foe's does
}

// Compare plays out moves or settles of the view's seat, all on the same deals with the same luck.
func (d Dealer) Compare(actions []engine.Action, rng *rand.Rand, deals int) []Prospect {
	v, prospects := d.view, make([]Prospect, len(actions))
	foes, share := v.Alive&^v.Mode.Side(v.You), 1/float64(deals)
	for range deals {
		dealt, luck := d.Deal(rng)
		for i, a := range actions {
			p, prospect := dealt, &prospects[i]
			p.Play(a, luck)
			prospect.Action = a
			prospect.Chance += share * playOut(&p, luck)[v.You]
			if !p.State.Alive().Has(v.You) {
				prospect.Falls += share
			}
			if foes&^p.State.Alive() != 0 {
				prospect.Takes += share
			}
		}
	}
	return prospects
}

// Chance is the chance of the view's side as things stand, on the scale of Compare.
func (d Dealer) Chance(rng *rand.Rand, deals int) (chance float64) {
	v := d.view
	if v.Phase == engine.PhaseOver {
		return EvenChances(v.Mode, v.Alive)[v.You]
	}
	for range deals {
		p, luck := d.Deal(rng)
		chance += playOut(&p, luck)[v.You] / float64(deals)
	}
	return chance
}

// Candidates returns the moves or settles of the view's seat that are worth playing out.
func (d Dealer) Candidates() (actions []engine.Action) {
	for _, c := range shortlist(d.position.Rate(nil, tactics.Luck(0), 0)) {
		actions = append(actions, c.Action)
	}
	return actions
}
