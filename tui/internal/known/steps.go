package known

import (
	"slices"

	"tsuefa/engine"
)

// IsMove reports whether an event is a turn's step or attack. A tied clash comes
// again once a throw has decided it, and is a move only the first time.
func IsMove(e engine.Event) bool {
	c := e.Clash
	decidedTie := c.Outcome != engine.Tie && c.Attacker.Item == c.Defender.Item && c.Attacker.Item.Fighter()
	return e.Kind == engine.EventMove || e.Kind == engine.EventClash && !decidedTie
}

// Moves counts the moves among events, which numbers the last of them.
func Moves(events []engine.Event) (count int) {
	for i := range events {
		if IsMove(events[i]) {
			count++
		}
	}
	return count
}

// Told reports whether a list of moves has a line for the event.
func Told(e engine.Event) bool { return e.Kind != engine.EventSetup && e.Kind != engine.EventEnd }

// IsClash reports whether an event is an attack.
func IsClash(e engine.Event) bool { return e.Kind == engine.EventClash && IsMove(e) }

// Start returns how many events it took for everybody to set up: the least that Past takes.
func Start(v *engine.View) int { return min(v.Mode.Seats().Len(), len(v.Events)) }

// Next returns the first count of events above n that ends with a wanted one, or else all of them.
func Next(v *engine.View, n int, wanted func(engine.Event) bool) int {
	for n++; n < len(v.Events) && !wanted(v.Events[n-1]); {
		n++
	}
	return min(n, len(v.Events))
}

// Previous returns the last count of events below n that ends with a wanted one, or else Start.
func Previous(v *engine.View, n int, wanted func(engine.Event) bool) int {
	for n--; n > Start(v) && !wanted(v.Events[n-1]); {
		n--
	}
	return max(n, Start(v))
}

// LastClash returns the index of the latest clash among the events, or -1.
func LastClash(v *engine.View) int {
	for i, e := range slices.Backward(v.Events) {
		if e.Kind == engine.EventClash {
			return i
		}
	}
	return -1
}
