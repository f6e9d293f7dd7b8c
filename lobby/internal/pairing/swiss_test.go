package pairing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func contenders(n int) []Contender {
	field := make([]Contender, n)
	for i := range field {
		field[i].Entrant = Entrant(i + 1)
	}
	return field
}

// play gives the tables random results.
func play(random *rand.Rand, field []Contender, tables []Table) {
	find := func(e Entrant) *Contender {
		return &field[slices.IndexFunc(field, func(c Contender) bool { return c.Entrant == e })]
	}
	for _, table := range tables {
		a := find(table[0][0])
		if table[1] == nil {
			a.HalfPoints, a.Met = a.HalfPoints+2, append(a.Met, Bye)
			continue
		}
		b, result := find(table[1][0]), random.IntN(3)
		a.HalfPoints, a.Met = a.HalfPoints+result, append(a.Met, b.Entrant)
		b.HalfPoints, b.Met = b.HalfPoints+2-result, append(b.Met, a.Entrant)
	}
}

// faults of a round, worst first: unfair byes, repeats, blocks and squared differences in score.
type faults [4]int

func faultsOf(field []Contender, a Contender, b *Contender) (f faults) {
	if b == nil {
		for _, c := range field {
			if c.byes() < a.byes() {
				f[0] = 1
			}
			f[3] = max(f[3], max(a.HalfPoints-c.HalfPoints, 0)*(a.HalfPoints-c.HalfPoints))
		}
		return f
	}
	for _, met := range a.Met {
		if met == b.Entrant {
			f[1]++
		}
	}
	if slices.Contains(a.Avoids, b.Entrant) || slices.Contains(b.Avoids, a.Entrant) {
		f[2] = 1
	}
	f[3] = (a.HalfPoints - b.HalfPoints) * (a.HalfPoints - b.HalfPoints)
	return f
}

func (f faults) plus(g faults) faults {
	return faults{f[0] + g[0], f[1] + g[1], f[2] + g[2], f[3] + g[3]}
}

// fewestFaults tries every way to pair those who are left.
func fewestFaults(field, left []Contender) faults {
	if len(left) == 0 {
		return faults{}
	}
	var options []faults
	if len(left)%2 == 1 {
		options = append(options, faultsOf(field, left[0], nil).plus(fewestFaults(field, left[1:])))
	}
	for i := 1; i < len(left); i++ {
		options = append(options, faultsOf(field, left[0], &left[i]).plus(fewestFaults(field, slices.Concat(left[1:i], left[i+1:]))))
	}
	return slices.MinFunc(options, func(a, b faults) int { return slices.Compare(a[:], b[:]) })
}

func faultsOfRound(t *testing.T, field []Contender, tables []Table) (sum faults) {
	t.Helper()
	left := map[Entrant]*Contender{}
	for i, c := range field {
		left[c.Entrant] = &field[i]
	}
	take := func(side []Entrant) *Contender {
		if side == nil {
			return nil
		}
		defer delete(left, side[0])
		return left[side[0]]
	}
	for _, table := range tables {
		sum = sum.plus(faultsOf(field, *take(table[0]), take(table[1])))
	}
	if len(left) > 0 || len(tables) != (len(field)+1)/2 {
		t.Fatalf("%v does not pair the field of %d", tables, len(field))
	}
	return sum
}

func TestSwissIsAsGoodAsBruteForce(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		field := contenders(2 + random.IntN(8))
		for range random.IntN(4) {
			field[random.IntN(len(field))].Avoids = []Entrant{Entrant(1 + random.IntN(len(field)))}
		}
		for round := 0; round < 7 && len(field) > 1; round++ {
			tables := Swiss(field)
			if got, want := faultsOfRound(t, field, tables), fewestFaults(field, field); got != want {
				t.Fatalf("seed %d, round %d: %v has the faults %v, and the best has %v", seed, round+1, tables, got, want)
			}
			play(random, field, tables)
			if random.IntN(5) == 0 {
				field = field[1:] // a withdrawal
			}
		}
	}
}

func TestNobodyMeetsTwiceOrGetsTwoByes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for size := 2; size <= 14; size++ {
		for rounds := 1; rounds <= ScheduleLength(size); rounds++ {
			pair, field := Swiss, contenders(size)
			if NeedsSchedule(size, rounds) {
				pair = RoundRobin
			}
			for round := range rounds {
				tables := pair(field)
				if f := faultsOfRound(t, field, tables); f[0]+f[1] > 0 {
					t.Fatalf("%d entrants, round %d of %d: %v has the faults %v", size, round+1, rounds, tables, f)
				}
				play(random, field, tables)
			}
		}
	}
}

func TestAShortenedScheduleLeavesOutABlock(t *testing.T) {
	random, field := rand.New(rand.NewPCG(1, 0)), contenders(7)
	field[2].Avoids = []Entrant{5}
	for range 6 {
		play(random, field, RoundRobin(field))
	}
	if slices.Contains(field[2].Met, 5) {
		t.Errorf("3 avoids 5, and met %v", field[2].Met)
	}
}

func TestTheUpperHalfMeetsTheLower(t *testing.T) {
	if got, want := fmt.Sprint(Swiss(contenders(7))), "[[[1] [4]] [[2] [5]] [[3] [6]] [[7] []]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPartnersAreBalancedAndRespectBlocks(t *testing.T) {
	alone := contenders(6)
	if got, want := fmt.Sprint(Partners(alone)), "[[1 6] [2 5] [3 4]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	alone[5].Avoids = []Entrant{1}
	if got, want := fmt.Sprint(Partners(alone)), "[[1 5] [2 6] [3 4]]"; got != want {
		t.Errorf("with a block: got %s, want %s", got, want)
	}
}

func BenchmarkSwiss(b *testing.B) {
	for _, c := range []struct{ size, round int }{{500, 1}, {500, 2}, {500, 9}, {1000, 9}} {
		b.Run(fmt.Sprintf("%d/round%d", c.size, c.round), func(b *testing.B) {
			random, field := rand.New(rand.NewPCG(1, 0)), contenders(c.size)
			for range c.round - 1 {
				play(random, field, Swiss(field))
			}
			for b.Loop() {
				Swiss(field)
			}
		})
	}
}
