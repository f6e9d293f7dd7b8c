package solve

import (
	"slices"

	"tsuefa/engine"
)

// Replies lists every outcome of every move of the foe.
func (p *Position) Replies() (replies []Outcome) {
	for _, a := range p.Actions(nil) {
		replies = p.Outcomes(replies, a)
	}
	return replies
}

// Toughest picks, of outcomes that all lose for the foe within that many moves,
// the one that lasts longest, and then leaves the seat the fewest ways to win.
func (s *Solver) Toughest(outcomes []Outcome, moves int) Outcome {
	return best(outcomes, func(o *Outcome) []int {
		lasts, _ := s.Fastest(o.Position, moves)
		if lasts == 0 {
			return []int{0}
		}
		return []int{lasts, -len(s.Winning(o.Position, lasts)), -o.lead()}
	})
}

// Refutation is a line in which an action fails to win in time.
type Refutation struct {
	Line []Outcome // from the action on, with the seat's best tries

	Gamble bool // the action does win in some other deal
	Throw  bool // the line needs a throw that goes against the seat

	// Guess is set if no single deal refutes the action: it fails only because
	// the seat must later choose without knowing which deal it is in.
	Guess bool
}

// maxRefutations bounds the refutations that are worked out to choose from.
const maxRefutations = 6

// Refute returns the plainest refutation of an action that does not win in that many moves.
func (s *Solver) Refute(p Position, a engine.Action, moves int) Refutation {
	var failing []Position
	for i := range p.Deals {
		known := p
		if known.Deals = p.Deals[i : i+1]; !s.WinsAfter(&known, a, moves) {
			failing = append(failing, known)
		}
	}
	if failing == nil {
		return Refutation{Line: s.failingLine(p, a, moves), Guess: true}
	}
	lines := make([][]Outcome, min(len(failing), maxRefutations))
	for i := range lines {
		lines[i] = s.failingLine(failing[i*len(failing)/len(lines)], a, moves)
	}
	line := best(lines, func(line *[]Outcome) []int {
		last := &(*line)[len(*line)-1]
		return []int{oneIf(!losesThrow(*line)), oneIf(last.Stage == Lost), -last.lead(), -len(*line)}
	})
	return Refutation{Line: line, Gamble: len(failing) < len(p.Deals), Throw: losesThrow(line)}
}

func losesThrow(line []Outcome) bool {
	return slices.ContainsFunc(line, func(o Outcome) bool { return o.Tied && o.FoeWon })
}

// failingLine goes on for as long as the seat has a try that threatens something.
func (s *Solver) failingLine(p Position, a engine.Action, moves int) (line []Outcome) {
	outcomes := p.Outcomes(nil, a)
	for {
		moves = p.MovesAfter(moves)
		o := s.escape(outcomes, moves)
		line, p = append(line, o), o.Position
		if p.Stage == Lost || p.Stage == FoeMove && moves == 0 && !p.captainCanBeTaken() {
			return line
		}
		if p.Stage == FoeMove {
			outcomes = p.Replies()
			continue
		}
		try, ok := s.bestTry(p, moves)
		if !ok {
			return line
		}
		outcomes = p.Outcomes(nil, try)
	}
}

func (p *Position) captainCanBeTaken() bool {
	return slices.ContainsFunc(p.Replies(), func(o Outcome) bool { return o.Stage == Lost })
}

// escape picks the most convincing outcome in which the seat does not win in time.
func (s *Solver) escape(outcomes []Outcome, moves int) Outcome {
	outcomes = slices.DeleteFunc(outcomes, func(o Outcome) bool { return s.Wins(o.Position, moves) })
	return best(outcomes, func(o *Outcome) []int {
		// Prefer an escape that still holds with one more move. Deeper checks would be slow.
		holds := !s.Wins(o.Position, min(moves+1, MaxMoves-1))
		return []int{oneIf(o.Stage == Lost), oneIf(holds), oneIf(!o.Tied), -o.lead(), o.distanceToFoeCaptain()}
	})
}

// distanceToFoeCaptain is the distance from the foe's captain, in the first deal, to the seat's nearest figure.
func (p *Position) distanceToFoeCaptain() int {
	captain, room := p.foe.places[slices.Index(p.Deals[0].Items[:], engine.Captain)], engine.StoneCount
	for rest := p.own.stones; rest != 0; rest &= rest - 1 {
		room = min(room, rest.first().Distance(captain))
	}
	return room
}

// bestTry returns the seat's action that wins against the most of what can
// follow it, or false if no move wins against anything.
func (s *Solver) bestTry(p Position, moves int) (engine.Action, bool) {
	actions := p.Actions(nil)
	if moves == 0 {
		return actions[0], p.Stage == OwnSettle
	}
	share := func(a *engine.Action) []int { return []int{s.winningPercentage(p, *a, moves)} }
	try := best(actions, share)
	return try, p.Stage == OwnSettle || s.winningPercentage(p, try, moves) > 0
}

// winningPercentage returns the percentage of an action's continuations, up to the foe's next move, in which the seat
// wins in time. It leaves out those in which the foe's captain attacks and so loses at once.
func (s *Solver) winningPercentage(p Position, a engine.Action, moves int) int {
	wins, all := 0, 0
	for _, o := range p.Outcomes(nil, a) {
		continuations := []Outcome{o}
		if o.Stage == FoeMove {
			continuations = slices.DeleteFunc(o.Replies(), func(o Outcome) bool { return o.Stage == Won })
		}
		for _, next := range continuations {
			wins += oneIf(s.Wins(next.Position, min(p.MovesAfter(moves), 2)))
			all++
		}
	}
	return 100 * wins / max(all, 1)
}

// best returns the first of the choices whose scores are highest, the first score counting most.
func best[T any](choices []T, score func(*T) []int) T {
	top, topScore := 0, score(&choices[0])
	for i := 1; i < len(choices); i++ {
		if s := score(&choices[i]); slices.Compare(s, topScore) > 0 {
			top, topScore = i, s
		}
	}
	return choices[top]
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
