package engine

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

type turn struct {
	seat   Seat
	action Action
}

func randomFormation(rng *rand.Rand) Formation {
	f := Formation{Rock, Rock, Paper, Paper, Scissors, Scissors, Dynamite, Captain}
	rng.Shuffle(len(f), func(i, j int) { f[i], f[j] = f[j], f[i] })
	return f
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

// randomTurn is legal. Now and then it is an offer, the end of one, or a resignation.
func randomTurn(s *State, rng *rand.Rand) turn {
	seat := pick(rng, slices.Collect(s.alive.All()))
	switch roll := rng.IntN(400); {
	case roll == 0:
		return turn{seat, Action{Verb: Resign}}
	case roll < 6 && s.checkDraw(seat) == nil:
		return turn{seat, Action{Verb: Draw}}
	case roll < 12 && s.offers != 0:
		return turn{seat, Action{Verb: NoDraw}}
	}
	if seat = pick(rng, slices.Collect(s.waiting.All())); s.phase == PhaseSetup {
		return turn{seat, Action{Verb: Setup, Formation: randomFormation(rng)}}
	}
	return turn{seat, pick(rng, s.Legal(seat, nil))}
}

// randomMatch plays to the end, and calls visit before each action.
func randomMatch(t testing.TB, seed uint64, visit func(*Match)) (mode Mode, turns []turn) {
	t.Helper()
	// There are at most 31 clashes, and at most 120 quiet moves between two.
	const longest = 5000
	mode = Mode(seed % 4)
	m, rng := NewMatch(mode), rand.New(rand.NewPCG(seed, 0))
	for m.state.phase != PhaseOver {
		visit(&m)
		next := randomTurn(&m.state, rng)
		if err := m.Apply(next.seat, next.action); err != nil {
			t.Fatalf("seed %d: %s %s: %v", seed, next.seat, next.action, err)
		}
		if turns = append(turns, next); len(turns) > longest {
			t.Fatalf("seed %d: the match does not end", seed)
		}
	}
	visit(&m)
	return mode, turns
}

func TestEveryMatchEndsAndEachSeatKeepsItsEightFigures(t *testing.T) {
	for seed := range uint64(80) {
		randomMatch(t, seed, func(m *Match) {
			for seat := range m.state.mode.Seats().All() {
				count := m.state.Fallen(seat)
				for stone := range NoStone {
					if f := m.state.At(stone); f.Seat() == seat && m.state.Stone(f) == stone {
						count[m.state.Item(f)]++
					}
				}
				if setUp := m.state.Item(seat.Figure(0)) != NoItem; setUp && count != (Tally{0, 2, 2, 2, 1, 1}) {
					t.Fatalf("seed %d: %s has %v in %s", seed, seat, count, describe(m))
				}
			}
		})
	}
}

// everyAction is all throws and settles, and moves to near and far, well-formed or not.
func everyAction() (all []Action) {
	for item := range Captain + 2 {
		all = append(all, Action{Verb: Throw, Item: item}, Action{Verb: Settle, Item: item}, Action{Verb: Settle, Item: item, Advance: true})
	}
	for from := range NoStone {
		for _, to := range append(new(from.Neighbours())[:], from, (from+2)%NoStone, 255) {
			all = append(all, Action{Verb: Move, From: from, To: to})
		}
	}
	return append(all, Action{}, Action{Verb: Setup}, Action{Verb: Move, From: 255})
}

func TestLegalIsExactlyWhatIsAcceptedAndARefusalChangesNothing(t *testing.T) {
	all := everyAction()
	for seed := range uint64(8) {
		randomMatch(t, seed, func(m *Match) {
			if m.state.phase == PhaseMove && m.seq%5 != 0 {
				return
			}
			for seat := range NoSeat + 1 {
				legal, accepted := m.View(seat).Legal, 0
				for _, a := range all {
					trial := m.state
					switch err := trial.Apply(seat, a); {
					case err == nil && slices.Contains(legal, a):
						accepted++
					case err == nil:
						t.Fatalf("seed %d: %s %s is accepted but not listed in %s", seed, seat, a, describe(m))
					case trial != m.state:
						t.Fatalf("seed %d: refusing %s %+v changed the state", seed, seat, a)
					}
				}
				if accepted != len(legal) {
					t.Fatalf("seed %d: %d of %v are accepted in %s", seed, accepted, legal, describe(m))
				}
			}
		})
	}
}

// otherSecret returns the action with its secret part changed, if it has one.
func otherSecret(s *State, at turn, rng *rand.Rand) (Action, bool) {
	a := at.action
	switch a.Verb {
	case Setup:
		a.Formation = randomFormation(rng)
	case Throw:
		a.Item = a.Item%3 + 1
	case Settle:
		a.Item = pick(rng, s.Legal(at.seat, nil)).Item
	}
	return a, a != at.action
}

// shownDifference reports whether the rules have told two matches apart since
// an event: by a clash, by signs, by a skip, or by the end.
func shownDifference(a, b *Match, since int) bool {
	shown := func(m *Match) []Event {
		return slices.DeleteFunc(slices.Clone(m.history.events[since:]), func(e Event) bool {
			return e.Kind != EventClash && e.Kind != EventThrow && e.Kind != EventSkip
		})
	}
	return a.state.result.Reveals() || !slices.Equal(shown(a), shown(b))
}

func TestOneChangedSecretChangesNobodyElsesView(t *testing.T) {
	compared := map[Verb]int{}
	for seed := range uint64(24) {
		mode, turns := randomMatch(t, seed, func(*Match) {})
		before, rng := NewMatch(mode), rand.New(rand.NewPCG(seed, 1))
		for i, at := range turns {
			if changed, ok := otherSecret(&before.state, at, rng); ok {
				compared[changed.Verb] += compareFrom(t, before, turns[i:min(i+25, len(turns))], changed)
			}
			_ = before.Apply(at.seat, at.action)
		}
	}
	if compared[Setup] < 100 || compared[Throw] < 100 || compared[Settle] < 100 {
		t.Errorf("too few views were compared: %v", compared)
	}
}

func compareFrom(t *testing.T, a Match, turns []turn, changed Action) (compared int) {
	t.Helper()
	a.history.events = slices.Clip(a.history.events) // so that the two get histories of their own
	b, owner := a, turns[0].seat
	for i, at := range turns {
		since, other := len(a.history.events), at.action
		if i == 0 {
			other = changed
		}
		errA, errB := a.Apply(at.seat, at.action), b.Apply(at.seat, other)
		if errA != nil || errB != nil && at.seat != owner {
			t.Fatalf("%s %s is refused because of %s's secret: %v, %v", at.seat, at.action, owner, errA, errB)
		}
		if errB != nil || shownDifference(&a, &b, since) {
			break
		}
		for _, viewer := range append(slices.Collect(a.state.mode.Seats().Without(owner).All()), NoSeat) {
			viewA, viewB := a.View(viewer), b.View(viewer)
			if !reflect.DeepEqual(viewA, viewB) || i == 0 && encode(t, viewA) != encode(t, viewB) {
				t.Fatalf("%q can tell %s from %s:\n%s\n%s", viewer, turns[0].action, changed, encode(t, viewA), encode(t, viewB))
			}
			compared++
		}
	}
	return compared
}

func TestAnImaginedStateWithTheTrueItemsIsTheState(t *testing.T) {
	for seed := range uint64(12) {
		randomMatch(t, seed, func(m *Match) {
			var items [MaxSeats]Formation
			for seat := range items {
				items[seat] = Formation(m.state.items[seat*FiguresPerSeat:])
			}
			if v := m.View(NoSeat); m.state.throw.signs == (Signs{}) && v.Imagine(items) != m.state {
				t.Fatalf("seed %d: differs at %s", seed, describe(m))
			}
		})
	}
}
