package ladder

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tsuefa/engine"
	"tsuefa/lobby/internal/rating"
)

func newcomers() (all [engine.MaxSeats]Record) {
	for seat := range all {
		all[seat].Rating = rating.New()
	}
	return all
}

// Red meets anybody, in any mode, and with any result.
func TestShortMatchesNeverEarnMoreThanTheLimit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mode := rapid.SampledFrom(engine.Modes()).Draw(t, "mode")
		records := newcomers()
		for range rapid.IntRange(1, 100).Draw(t, "matches") {
			for seat := range mode.Seats().Without(engine.Red).All() {
				records[seat].Rating = rating.Rating{Mu: rapid.Float64Range(0, 60).Draw(t, "mu"), Sigma: rapid.Float64Range(1, 9).Draw(t, "sigma")}
			}
			standing := rapid.SampledFrom([]engine.Seats{mode.Side(engine.Red), mode.Side(engine.Red), mode.Side(engine.Blue), mode.Seats()}).Draw(t, "standing")
			after := Rate(mode, standing, Short, records)
			for seat := range mode.Seats().All() {
				o, won := after[seat], standing == mode.Side(seat)
				if o.Change != o.Points()-records[seat].Points() || won && o.Change < 0 || !standing.Has(seat) && o.Change > 0 {
					t.Fatalf("%s, with %v standing: %+v became %+v", seat, standing, records[seat], o)
				}
			}
			if records[engine.Red] = after[engine.Red].Record; records[engine.Red].Points() > 1500+maxCredit {
				t.Fatalf("red has %+v", records[engine.Red])
			}
		}
	})
}

func TestADozenWinsOverOneFriendAllMoveBothRatings(t *testing.T) {
	for course, want := range map[Course]int{Fought: 2259, Short: 1789} {
		records := newcomers()
		for range 12 {
			after := Rate(engine.Duel, engine.Duel.Side(engine.Red), course, records)
			if after[engine.Red].Change <= 0 || after[engine.Blue].Change >= 0 || course == Fought && after[engine.Red].Capped {
				t.Fatalf("%q: %+v", course, after)
			}
			records[engine.Red], records[engine.Blue] = after[engine.Red].Record, after[engine.Blue].Record
		}
		if got := records[engine.Red].Points(); got != want {
			t.Errorf("%q: got %d, want %d", course, got, want)
		}
	}
}

func TestMatchesThatAreFoughtMakeRoomAgain(t *testing.T) {
	records := newcomers()
	records[engine.Red].Credit = maxCredit
	for range maxCredit / repayment {
		records[engine.Red].Credit = Rate(engine.Duel, engine.Duel.Side(engine.Blue), Fought, records)[engine.Red].Credit
	}
	if o := Rate(engine.Duel, engine.Duel.Side(engine.Red), Short, records)[engine.Red]; o.Capped || o.Change != 158 {
		t.Errorf("got %+v", o)
	}
}

func opened(t interface{ Fatal(...any) }, mode engine.Mode) (*engine.Match, func(engine.Seat, string)) {
	m := engine.NewMatch(mode)
	play := func(seat engine.Seat, line string) {
		a, err := engine.ParseAction(line)
		if line == "move" {
			a, err = m.View(seat).Legal[0], nil
		}
		if err == nil {
			err = m.Apply(seat, a)
		}
		if err != nil {
			t.Fatal(seat, line, err)
		}
	}
	for seat := range mode.Seats().All() {
		play(seat, "setup RPSRDCPS")
	}
	play(engine.Red, "throw rock")
	for seat := range mode.Seats().Without(engine.Red).All() {
		play(seat, "throw scissors")
	}
	return &m, play
}

func TestTheCourseOfAMatchThatEndsEarly(t *testing.T) {
	for _, c := range []struct {
		mode  engine.Mode
		plays string
		want  Course
	}{
		{engine.Duel, "red resign", Unplayed},
		{engine.Duel, "red move, blue resign", Unplayed},
		{engine.Duel, "red move, blue resign time", Unplayed},
		{engine.Duel, "red move, red draw, blue draw", Unplayed},
		{engine.Duel, "red move, red resign", Short},
		{engine.Duel, "red move, blue move, red draw, blue draw", Short},
		{engine.FFA3, "red move, blue move, yellow resign away, red resign", Unplayed},
		{engine.Pairs, "red move, blue move, yellow move, green resign, blue resign", Unplayed},
		{engine.Pairs, "red move, blue move, yellow move, green move, green resign, blue resign", Short},
	} {
		m, play := opened(t, c.mode)
		for line := range strings.SplitSeq(c.plays, ", ") {
			word, action, _ := strings.Cut(line, " ")
			seat, _ := engine.ParseSeat(word)
			play(seat, action)
		}
		if v := m.View(engine.NoSeat); v.Phase != engine.PhaseOver || CourseOf(&v) != c.want {
			t.Errorf("%s: %s: got %q in %s, want %q", c.mode, c.plays, CourseOf(&v), v.Phase, c.want)
		}
	}
}

func TestAMatchIsFoughtOnceACaptainOrHalfAnArmyHasFallen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, _ := opened(t, rapid.SampledFrom(engine.Modes()).Draw(t, "mode"))
		for v := m.View(engine.NoSeat); v.Phase != engine.PhaseOver && v.Seq < 150; {
			seat := v.Waiting.First()
			legal := m.View(seat).Legal
			a := rapid.SampledFrom(legal).Draw(t, "action")
			for _, other := range legal {
				for _, f := range v.Figures {
					if other.Verb == engine.Move && f.Stone == other.To {
						a = other // an attack
					}
				}
			}
			if err := m.Apply(seat, a); err != nil {
				t.Fatal(err)
			}
			v = m.View(engine.NoSeat)
			fought := v.Alive != v.Mode.Seats()
			for seat := range v.Alive.All() {
				fought = fought || v.Fallen[seat].Len() >= 4
			}
			if got := CourseOf(&v); fought != (got == Fought) {
				t.Fatalf("got %q with %v in, and %v fallen", got, v.Alive, v.Fallen)
			}
		}
	})
}
