package lobby

import (
	"cmp"
	"slices"
	"time"

	"tsuefa/engine"
)

// How far apart two ratings may be, in points. One win from the start is worth about 160.
const (
	firstReach     = 350
	reachPerSecond = 100
)

func (k *seek) gap(other *seek) int { return max(k.points-other.points, other.points-k.points) }

// within reports whether the one who has waited longer reaches the other.
func within(a, b *seek) bool {
	waited := max(time.Since(a.since), time.Since(b.since))
	return a.gap(b) <= firstReach+int(waited.Seconds()*reachPerSecond)
}

func (k *seek) shuns(other *seek) bool {
	for _, s := range k.sessions {
		if slices.ContainsFunc(other.sessions, func(o *Session) bool { return s.player.blocks(o.player) || o.player.blocks(s.player) }) {
			return true
		}
	}
	return false
}

// findGroup returns seeks that fill a table, favouring whoever has waited longest.
func findGroup(seeks []*seek) []*seek {
	for _, k := range seeks {
		if group := gather(k, seeks, within); countPeople(group) == k.mode.Seats().Len() {
			return group
		}
	}
	return nil
}

// gather joins to first as many seeks as fit a table: pairs before people
// alone, so that the seats come out even, and then the closest in rating.
func gather(first *seek, seeks []*seek, suits func(first, other *seek) bool) []*seek {
	others := slices.DeleteFunc(slices.Clone(seeks), func(k *seek) bool { return k == first || !suits(first, k) })
	slices.SortStableFunc(others, func(a, b *seek) int {
		return cmp.Or(len(b.sessions)-len(a.sessions), first.gap(a)-first.gap(b))
	})
	group := []*seek{first}
	for _, k := range others {
		if countPeople(group)+len(k.sessions) <= first.mode.Seats().Len() && !slices.ContainsFunc(group, k.shuns) {
			group = append(group, k)
		}
	}
	return group
}

// seating puts a pair opposite each other. Of people alone in pairs, the
// strongest gets the weakest for a partner.
func seating(mode engine.Mode, group []*seek) (seats [engine.MaxSeats]*Session) {
	order := []engine.Seat{engine.Red, engine.Blue, engine.Yellow, engine.Green}
	if mode == engine.Pairs {
		slices.SortStableFunc(group, func(a, b *seek) int { return cmp.Or(len(b.sessions)-len(a.sessions), b.points-a.points) })
		order = []engine.Seat{engine.Red, engine.Blue, engine.Green, engine.Yellow}
		if len(group[0].sessions) == 2 {
			order = []engine.Seat{engine.Red, engine.Yellow, engine.Blue, engine.Green}
		}
	}
	for _, k := range group {
		for _, s := range k.sessions {
			seats[order[0]], order = s, order[1:]
		}
	}
	return seats
}
