// Package ladder is the rules that keep ratings honest: which matches count, for
// how much, and who has a rank. It is pure functions of plain values.
package ladder

import "tsuefa/engine"

// Course is how a match went, as far as the ratings care.
type Course string

// The courses.
const (
	// Fought: somebody lost their captain, or half of their figures.
	Fought Course = ""
	// Short: it was given up, lost on time or drawn before that. Such a result
	// costs nothing to arrange, so what it earns is limited.
	Short Course = "short"
	// Unplayed: somebody gave up, ran out of time or drew before their first move. It is not rated.
	Unplayed Course = "unplayed"
)

// CourseOf judges a finished match by what everybody saw of it.
func CourseOf(v *engine.View) Course {
	var moved engine.Seats
	var fallen [engine.MaxSeats]int
	course := Short
	for _, e := range v.Events {
		switch e.Kind {
		case engine.EventMove, engine.EventClash:
			moved = moved.With(e.Seat)
		case engine.EventResign:
			if !moved.Has(e.Seat) {
				return Unplayed
			}
		}
		for _, c := range losers(e) {
			seat := c.Figure.Seat()
			fallen[seat]++
			if c.Item == engine.Captain || fallen[seat] >= engine.FiguresPerSeat/2 {
				course = Fought
			}
		}
	}
	if v.Result == engine.Drawn && v.Alive&^moved != 0 {
		return Unplayed
	}
	return course
}

func losers(e engine.Event) []engine.Combatant {
	switch {
	case e.Kind != engine.EventClash || e.Clash.Outcome == engine.Tie:
		return nil
	case e.Clash.Outcome == engine.BothFall:
		return []engine.Combatant{e.Clash.Attacker, e.Clash.Defender}
	}
	return []engine.Combatant{e.Clash.Loser()}
}
