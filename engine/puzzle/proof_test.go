package puzzle_test

import (
	"runtime/debug"
	"slices"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/internal/norace"
	"tsuefa/engine/puzzle"
	"tsuefa/engine/record"
)

func TestMain(m *testing.M) { norace.Main(m) }

// The proof shares no code with the solver that found the puzzles. It knows the
// rules only through engine.State, and tries everything.
func TestEveryPuzzleIsProved(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	for _, p := range puzzle.All() {
		start, answer := p.Duel()
		prover, worlds := prover{seat: answer.Seat}, possibleWorlds(start.Plays, answer.Seat)
		for _, a := range worlds[0].Legal(answer.Seat, nil) {
			if wins := prover.winsAfter(worlds, a, p.Moves-1); wins != (a == answer.Action) {
				t.Errorf("%s: the answer is %s, but whether %s wins in %d is %t", p.ID, answer, a, p.Moves, wins)
			}
		}
		if prover.wins(worlds, p.Moves-1) {
			t.Errorf("%s can be won in fewer than %d moves", p.ID, p.Moves)
		}
	}
}

// worlds are states that the seat cannot tell apart.
type worlds []engine.State

// sight is what the seat learns from an action, beyond the action itself.
type sight struct {
	phase              engine.Phase
	attacker, defender engine.Item
}

// play applies a legal action, and returns what it showed.
func play(s *engine.State, seat engine.Seat, a engine.Action) (seen sight, legal bool) {
	if a.Verb == engine.Move && s.At(a.From) != engine.NoFigure && s.At(a.To) != engine.NoFigure {
		seen.attacker, seen.defender = s.Item(s.At(a.From)), s.Item(s.At(a.To))
	}
	err := s.Apply(seat, a)
	seen.phase = s.Phase()
	return seen, err == nil
}

// secretChoices returns the actions that look to others like this one.
func secretChoices(a engine.Action) (alike []engine.Action) {
	if a.Verb != engine.Settle {
		return []engine.Action{a}
	}
	for a.Item = engine.NoItem; a.Item < engine.Captain; a.Item++ {
		alike = append(alike, a)
	}
	return alike
}

var formations = func() []engine.Formation {
	var all []engine.Formation
	for n := range 5 * 5 * 5 * 5 * 5 * 5 * 5 * 5 {
		var f engine.Formation
		var count engine.Tally
		for i := range f {
			f[i], n = engine.Rock+engine.Item(n%5), n/5
			count[f[i]]++
		}
		if count == (engine.Tally{0, 2, 2, 2, 1, 1}) {
			all = append(all, f)
		}
	}
	return all
}()

// possibleWorlds replays the duel with every formation and every swap of the foe's,
// and keeps the states in which the seat has seen just what it really saw.
func possibleWorlds(plays []record.Play, seat engine.Seat) worlds {
	truth := engine.NewState(engine.Duel)
	all := worlds{truth}
	for _, p := range plays {
		want, _ := play(&truth, p.Seat, p.Action)
		choices := []engine.Action{p.Action}
		if p.Seat != seat {
			choices = secretChoices(p.Action)
		}
		if p.Seat != seat && p.Action.Verb == engine.Setup {
			choices = setups(plays, p)
		}
		var next worlds
		for _, before := range all {
			for _, a := range choices {
				s := before
				if seen, legal := play(&s, p.Seat, a); legal && seen == want && !sameAsPretence(&before, a) {
					next = append(next, s)
				}
			}
		}
		all = next
	}
	return all
}

func sameAsPretence(s *engine.State, a engine.Action) bool {
	return a.Verb == engine.Settle && a.Item == s.Clash().Winner().Item
}

// setups returns those that agree with the real one on the figures that later
// clashed, as a figure's first clash shows what it was set up with.
func setups(plays []record.Play, setup record.Play) (alike []engine.Action) {
	var end engine.Match
	for _, m := range (&record.Record{Plays: plays}).Replay() {
		end = *m
	}
	v := end.View(engine.NoSeat)
	figures := v.Figures[setup.Seat.Figure(0):]
	for _, f := range formations {
		agrees := true
		for i := 0; agrees && i < len(f); i++ {
			agrees = figures[i].LastSeen == engine.NoItem || f[i] == setup.Action.Formation[i]
		}
		if agrees {
			alike = append(alike, engine.Action{Verb: engine.Setup, Formation: f})
		}
	}
	return alike
}

type prover struct {
	seat engine.Seat
	// The action that last decided a position, by moves left and seat. It is only tried first.
	decisive [5][2]engine.Action
}

// wins reports whether the seat takes the captain in all the worlds, with at most that many moves.
func (p *prover) wins(w worlds, moves int) bool {
	s, actor := &w[0], w[0].Waiting().First()
	switch {
	case s.Phase() == engine.PhaseOver:
		return s.Winners().Has(p.seat)
	case moves == 0:
		return false
	case s.Phase() == engine.PhaseTiebreak:
		return p.wins(throw(w, engine.Red, engine.Blue), moves) && p.wins(throw(w, engine.Blue, engine.Red), moves)
	case s.Phase() == engine.PhaseMove && actor == p.seat && moves == 1 && !touchesCaptain(s, p.seat):
		return false
	}
	// The seat needs one action that wins, and the foe one that does not.
	mine, left, first := actor == p.seat, moves, &p.decisive[moves][actor]
	if mine && s.Phase() == engine.PhaseMove {
		left--
	}
	actions := p.actions(w, left)
	if i := slices.Index(actions, *first); i > 0 {
		actions[0], actions[i] = actions[i], actions[0]
	}
	for _, a := range actions {
		if p.winsAfter(w, a, left) == mine {
			*first = a
			return mine
		}
	}
	return !mine
}

func touchesCaptain(s *engine.State, seat engine.Seat) bool {
	captain := (1 - seat).Figure(0)
	for s.Item(captain) != engine.Captain {
		captain++
	}
	around := s.Stone(captain).Neighbours()
	return slices.ContainsFunc(around[:], func(stone engine.Stone) bool { return s.At(stone).Seat() == seat })
}

// actions lists what is legal in any of the worlds, without the foe's secret choices.
// A last move has to be an attack.
func (p *prover) actions(w worlds, movesLeft int) []engine.Action {
	actor := w[0].Waiting().First()
	actions := w[0].Legal(actor, make([]engine.Action, 0, 32))
	for i := 1; i < len(w) && actor != p.seat; i++ {
		for _, a := range w[i].Legal(actor, make([]engine.Action, 0, 32)) {
			if !slices.Contains(actions, a) {
				actions = append(actions, a)
			}
		}
	}
	return slices.DeleteFunc(actions, func(a engine.Action) bool {
		return actor != p.seat && a.Item != engine.NoItem || movesLeft == 0 && w[0].At(a.To) == engine.NoFigure
	})
}

// winsAfter plays the action in every world, and needs a win whatever the seat then sees.
func (p *prover) winsAfter(w worlds, a engine.Action, moves int) bool {
	actor, choices := w[0].Waiting().First(), []engine.Action{a}
	if actor != p.seat {
		choices = secretChoices(a)
	} else if len(w) > 1 && !p.winsAfter(w[:1], a, moves) {
		return false // only a short cut: what wins in all worlds wins in the first
	}
	var sights []sight
	var groups []worlds
	for i := range w {
		for _, a := range choices {
			s := w[i]
			if seen, legal := play(&s, actor, a); legal && (actor == p.seat || !sameAsPretence(&w[i], a)) {
				if !slices.Contains(sights, seen) {
					sights, groups = append(sights, seen), append(groups, make(worlds, 0, len(w)))
				}
				group := &groups[slices.Index(sights, seen)]
				*group = append(*group, s)
			}
		}
	}
	return !slices.ContainsFunc(groups, func(group worlds) bool { return !p.wins(group, moves) })
}

func throw(w worlds, winner, loser engine.Seat) worlds {
	w = slices.Clone(w)
	for i := range w {
		play(&w[i], winner, engine.Action{Verb: engine.Throw, Item: engine.Scissors})
		play(&w[i], loser, engine.Action{Verb: engine.Throw, Item: engine.Paper})
	}
	return w
}
