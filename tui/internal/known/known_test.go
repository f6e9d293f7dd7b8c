package known_test

import (
	"maps"
	"math/rand/v2"
	"testing"

	"tsuefa/engine"
	"tsuefa/tui/internal/known"
)

// play plays a seeded match that is full of clashes and swaps, and calls visit after each action.
func play(t *testing.T, seed int, visit func(m *engine.Match)) {
	rng, mode := rand.New(rand.NewPCG(uint64(seed), 7)), engine.Modes()[seed%4]
	m := engine.NewMatch(mode)
	for seat := range mode.Seats().All() {
		f := engine.Formation(engine.AllItems().Items())
		rng.Shuffle(len(f), func(i, j int) { f[i], f[j] = f[j], f[i] })
		if err := m.Apply(seat, engine.Action{Verb: engine.Setup, Formation: f}); err != nil {
			t.Fatal(err)
		}
	}
	for all := m.Revealed(engine.NoSeat); all.Phase != engine.PhaseOver; all = m.Revealed(engine.NoSeat) {
		visit(&m)
		seat := all.Waiting.First()
		legal := m.View(seat).Legal
		a := legal[rng.IntN(len(legal))]
		for range 6 { // seek a fight, but spare the captains
			if other := legal[rng.IntN(len(legal))]; a.Verb == engine.Move && appeal(&all, other) > appeal(&all, a) {
				a = other
			}
		}
		if err := m.Apply(seat, a); err != nil {
			t.Fatal(err)
		}
	}
}

func appeal(v *engine.View, a engine.Action) int {
	switch target := v.At(a.To); {
	case v.Figures[v.At(a.From)].Item == engine.Captain, target != engine.NoFigure && v.Figures[target].Item == engine.Captain:
		return -20
	case target != engine.NoFigure:
		return 1
	}
	return -a.To.Distance(engine.StoneAt(4, 4))
}

func TestTheTruthIsNeverRuledOutAndEverybodyProvesTheSame(t *testing.T) {
	doubts := 0
	for seed := range 40 {
		play(t, seed, func(m *engine.Match) {
			truth, public := m.Revealed(engine.NoSeat), m.View(engine.NoSeat)
			facts := known.From(&public)
			for seat := range truth.Alive.All() {
				own, standing := m.View(seat), engine.Tally{}
				for place := range engine.FiguresPerSeat {
					id := seat.Figure(place)
					if f := truth.Figures[id]; f.Stone != engine.NoStone {
						if standing[f.Item]++; !facts.Could[id].Has(f.Item) {
							t.Fatalf("seed %d: the %s on %s is ruled out", seed, f.Item, f.Stone)
						}
					}
				}
				army := facts.Army(&public, seat)
				for item, n := range standing {
					if n < army.Least[item] || n > army.Most[item] {
						t.Fatalf("seed %d: %s has %v, outside %v", seed, seat, standing, army)
					}
				}
				if army.Least != army.Most {
					doubts++
				}
				if known.From(&own) != facts || facts.Army(&own, seat) != (known.Army{Least: standing, Most: standing}) {
					t.Fatalf("seed %d: %s's own view gives other facts", seed, seat)
				}
			}
		})
	}
	if doubts == 0 {
		t.Fatal("no army was ever in doubt")
	}
}

// worlds is every way that a seat's eight figures, fallen ones too, can hold their items.
type worlds map[engine.Formation]bool

func allFormations() worlds {
	all := worlds{engine.Formation(engine.AllItems().Items()): true}
	for place := range engine.FiguresPerSeat {
		all = all.swap(place, func(int) bool { return true })
	}
	return all
}

func (w worlds) swap(place int, with func(other int) bool) worlds {
	next := maps.Clone(w)
	for f := range w {
		for other := range f {
			if g := f; with(other) {
				g[place], g[other] = g[other], g[place]
				next[g] = true
			}
		}
	}
	return next
}

// Starting from all 5,040 formations and trying every swap must leave exactly what From says.
func TestNothingProvableIsMissed(t *testing.T) {
	start := allFormations()
	if len(start) != 5040 {
		t.Fatalf("%d formations", len(start))
	}
	for seed := range 16 {
		w, seen, promised := maps.Clone(start), 0, engine.ItemSet(0)
		play(t, seed, func(m *engine.Match) {
			v, news := m.View(engine.NoSeat), false
			fallen := func(place int) bool { return v.Figures[place].Stone == engine.NoStone } // red's come first
			for _, e := range v.Events[seen:] {
				for _, c := range [...]engine.Combatant{e.Clash.Attacker, e.Clash.Defender} {
					if e.Kind == engine.EventClash && c.Figure.Seat() == engine.Red {
						maps.DeleteFunc(w, func(f engine.Formation, _ bool) bool { return f[c.Figure] != c.Item })
						news = true
					}
				}
				if e.Kind == engine.EventSettle && e.MaySwap && e.Seat == engine.Red {
					w, news = w.swap(int(e.Figure), fallen), true
				}
				if e.Kind == engine.EventSettle && known.From(&v).Could[e.Figure] != promised {
					t.Fatalf("seed %d: AfterSettle promised %b", seed, promised)
				}
			}
			if seen = len(v.Events); v.Phase == engine.PhaseSettle {
				promised = known.AfterSettle(&v)
			}
			if !news || !v.Alive.Has(engine.Red) {
				return
			}
			got := known.From(&v)
			if could, army := w.facts(fallen); [engine.FiguresPerSeat]engine.ItemSet(got.Could[:]) != could || got.Armies[engine.Red] != army {
				t.Fatalf("seed %d: got %b and %v, want %b and %v", seed, got.Could, got.Armies[engine.Red], could, army)
			}
		})
	}
}

func (w worlds) facts(fallen func(place int) bool) (could [engine.FiguresPerSeat]engine.ItemSet, army known.Army) {
	army.Least = engine.AllItems()
	for f := range w {
		var standing engine.Tally
		for place, item := range f {
			if !fallen(place) {
				could[place] |= 1 << item
				standing[item]++
			}
		}
		for item, n := range standing {
			army.Least[item], army.Most[item] = min(army.Least[item], n), max(army.Most[item], n)
		}
	}
	return could, army
}

func TestStepsStopAtEveryMoveBothWays(t *testing.T) {
	for seed := range 12 {
		var v engine.View
		turns := 0
		play(t, seed, func(m *engine.Match) {
			if v.Phase == engine.PhaseMove {
				turns++
			}
			v = m.View(engine.NoSeat)
		})
		if got := known.Moves(v.Events); got != turns {
			t.Fatalf("seed %d: %d moves in %d turns", seed, got, turns)
		}
		for n, moves := known.Start(&v), 1; moves <= turns; moves++ {
			next := known.Next(&v, n, known.IsMove)
			if known.Moves(v.Events[:next]) != moves || known.Previous(&v, next, known.IsMove) != n {
				t.Fatalf("seed %d: from %d events to %d, which is not move %d", seed, n, next, moves)
			}
			n = next
		}
	}
}

func TestThePastIsWhatWasSeenThen(t *testing.T) {
	for seed := range 24 {
		var views []engine.View
		you := [...]engine.Seat{engine.Red, engine.Blue, engine.NoSeat}[seed%3]
		play(t, seed, func(m *engine.Match) { views = append(views, m.View(you)) })
		for _, then := range views {
			past := known.Past(&views[len(views)-1], len(then.Events))
			for id, f := range then.Figures {
				if f.Stone == engine.NoStone { // which fallen figure holds which item is never shown
					past.Figures[id].Item = f.Item
				}
			}
			if past.Figures != then.Figures || past.Fallen != then.Fallen || past.Alive != then.Alive {
				t.Fatalf("seed %d, after %d events:\n%v %v, want\n%v %v", seed, len(then.Events), past.Figures, past.Fallen, then.Figures, then.Fallen)
			}
		}
	}
}
