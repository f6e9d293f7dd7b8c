// Package solve finds forced wins in a duel: those that hold in every deal that
// a seat's view allows, against any defence and any throw. The seat learns only
// what clashes show, while the foe may know everything.
package solve

import (
	"slices"

	"tsuefa/engine"
)

// MaxMoves is the longest win that is quick to find.
const MaxMoves = 4

// Solver remembers which actions decided other lines, and tries those first.
// That makes it faster, and changes no answer. The zero value is ready.
type Solver struct {
	decisive [MaxMoves + 1][FoeMove + 1][2]engine.Action

	// Stacks that the whole search shares, so that it seldom allocates.
	actions  []engine.Action
	outcomes []Outcome
}

// Wins reports whether the seat wins by force with at most that many more
// moves, up to MaxMoves. Settles are not counted.
func (s *Solver) Wins(p Position, moves int) bool {
	switch {
	case p.Stage == Won:
		return true
	case p.Stage == Lost || moves == 0:
		return false
	case p.Stage == OwnMove && p.winsAtOnce():
		return true
	case p.Stage == OwnMove && moves == 1:
		return false
	}
	base := len(s.actions)
	s.actions = p.Actions(s.actions)
	actions, decisive := s.actions[base:], &s.decisive[moves][p.Stage]
	front := 0
	for _, a := range decisive {
		if i := slices.Index(actions[front:], a); i >= 0 {
			actions[front], actions[front+i] = a, actions[front]
			front++
		}
	}
	// The seat needs one action that wins, and the foe one that does not.
	wanted := p.Stage != FoeMove
	found := slices.IndexFunc(actions, func(a engine.Action) bool { return s.WinsAfter(&p, a, moves) == wanted })
	if found >= 0 && actions[found] != decisive[0] {
		decisive[0], decisive[1] = actions[found], decisive[0]
	}
	s.actions = s.actions[:base]
	return (found >= 0) == wanted
}

// WinsAfter is Wins for a given first action, however that turns out.
func (s *Solver) WinsAfter(p *Position, a engine.Action, moves int) bool {
	moves = p.MovesAfter(moves)
	if !p.attacks(a) {
		next := *p
		next.playQuiet(a)
		return s.Wins(next, moves)
	}
	base := len(s.outcomes)
	s.outcomes = p.clashes(s.outcomes, a)
	wins := true
	for i := base; wins && i < len(s.outcomes); i++ {
		wins = s.Wins(s.outcomes[i].Position, moves)
	}
	s.outcomes = s.outcomes[:base]
	return wins
}

// MovesAfter returns how many of the seat's moves are left after the next action.
func (p *Position) MovesAfter(moves int) int {
	if p.Stage == OwnMove {
		return moves - 1
	}
	return moves
}

// Fastest returns the fewest moves, up to the limit, in which the seat wins by force.
func (s *Solver) Fastest(p Position, limit int) (moves int, ok bool) {
	for moves := range limit + 1 {
		if s.Wins(p, moves) {
			return moves, true
		}
	}
	return 0, false
}

// Winning lists the actions after which the seat still wins in that many moves.
func (s *Solver) Winning(p Position, moves int) []engine.Action {
	return slices.DeleteFunc(p.Actions(nil), func(a engine.Action) bool { return !s.WinsAfter(&p, a, moves) })
}

// Suspects returns the stones of the foe's figures that were never in a clash.
// Any of them can be the captain, and no other.
func Suspects(v *engine.View) (suspects []engine.Stone) {
	for place := range engine.FiguresPerSeat {
		if f := v.Figures[Foe(v.You).Figure(place)]; f.Stone != engine.NoStone && f.LastSeen == engine.NoItem {
			suspects = append(suspects, f.Stone)
		}
	}
	return suspects
}

// Promising is a cheap guess at whether a search for a win in that many moves
// is worth making: there are few suspects, and each has an attacker in reach.
func Promising(v *engine.View, moves int) bool {
	suspects := Suspects(v)
	figures := v.Figures[v.You.Figure(0):][:engine.FiguresPerSeat]
	return len(suspects) <= min(moves, 3) && !slices.ContainsFunc(suspects, func(suspect engine.Stone) bool {
		return !slices.ContainsFunc(figures, func(f engine.Figure) bool {
			return f.Stone != engine.NoStone && f.Item != engine.Dynamite && f.Stone.Distance(suspect) <= min(moves, 3)
		})
	})
}
