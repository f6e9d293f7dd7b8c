package master

import (
	"math/rand/v2"

	"tsuefa/engine"
)

// Prospect is how an action turns out over the next few rounds. From there on, all seats are taken to play equally well.
type Prospect struct {
	Action engine.Action
	Chance float64 // of the seat's side's winning the match, with a draw shared among the sides still in
	Falls  float64 // the probability that the seat's captain falls
	Takes  float64 // and that a foe's does
}

// Try plays out moves or settles of the view's seat for some rounds, all on one deal with the same seed.
func (m *Mind) Try(actions []engine.Action, rounds int, rng *rand.Rand) []Prospect {
	v, d, prospects := m.view, m.deal(rng), make([]Prospect, len(actions))
	for i, a := range actions {
		p := m.startPlayout(&d)
		p.Play(a)
		m.playOut(d.seed, rounds*v.Alive.Len()-1, v.Alive)
		prospects[i] = Prospect{Action: a, Chance: m.chance(v.You)}
		if !p.State.Alive().Has(v.You) {
			prospects[i].Falls = 1
		}
		if v.Alive&^v.Mode.Side(v.You)&^p.State.Alive() != 0 {
			prospects[i].Takes = 1
		}
	}
	return prospects
}

// Candidates returns the moves or settles of the view's seat that are worth playing out, likeliest first.
func (m *Mind) Candidates(rng *rand.Rand) (actions []engine.Action) {
	for _, c := range m.shortlist(0, rng) {
		actions = append(actions, c.action)
	}
	return actions
}

// Chances returns each seat's side's chance as things stand, on the scale of a Prospect.
func (m *Mind) Chances(playouts int, rng *rand.Rand) (chances [engine.MaxSeats]float64) {
	v := m.view
	if v.Phase < engine.PhaseMove || v.Phase == engine.PhaseOver {
		for seat := range v.Mode.Seats().All() {
			chances[seat] = evenChance(v.Mode, v.Alive, seat)
		}
		return chances
	}
	for range playouts {
		d := m.deal(rng)
		m.startPlayout(&d)
		m.playOut(d.seed, v.Alive.Len(), v.Alive)
		for seat := range v.Mode.Seats().All() {
			chances[seat] += m.chance(seat) / float64(playouts)
		}
	}
	return chances
}

// chance returns a seat's side's chance where the latest playout ended.
func (m *Mind) chance(seat engine.Seat) float64 {
	s := &m.position.State
	return m.worth(s.Mode().Side(seat), evenChance(s.Mode(), s.Alive(), seat))
}

// evenChance returns a seat's side's part, if a certain win is shared among the sides still in.
func evenChance(mode engine.Mode, alive engine.Seats, seat engine.Seat) float64 {
	if mode.Side(seat)&alive == 0 {
		return 0
	}
	var sides engine.Seats
	for other := range alive.All() {
		sides = sides.With(mode.Side(other).First())
	}
	return 1 / float64(sides.Len())
}
