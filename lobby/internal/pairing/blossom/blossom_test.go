package blossom

import (
	"flag"
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"
)

var graphs = flag.Int("graphs", 600, "how many random graphs to check against brute force")

// cheapest tries every perfect matching, sharing the work on equal remainders.
func cheapest(costs [][]int64) int64 {
	best := make([]int64, 1<<len(costs))
	for set := 1; set < len(best); set++ {
		if bits.OnesCount(uint(set))%2 == 1 {
			continue
		}
		best[set] = math.MaxInt64
		i := bits.TrailingZeros(uint(set))
		for j := i + 1; j < len(costs); j++ {
			if set>>j&1 == 1 {
				best[set] = min(best[set], costs[i][j]+best[set&^(1<<i|1<<j)])
			}
		}
	}
	return best[len(best)-1]
}

// randomCosts has few values and so many ties, or many, or tiers up to MaxCost,
// or distances on a plane, whose clusters make blossoms inside blossoms.
func randomCosts(random *rand.Rand, n int) [][]int64 {
	kind, places := random.IntN(4), make([][2]float64, n)
	for i := range places {
		places[i] = [2]float64{math.Pow(random.Float64(), 2) * 1000, random.Float64() * 1000}
	}
	costs := make([][]int64, n)
	for i := range costs {
		costs[i] = make([]int64, n)
		for j := i + 1; j < n; j++ {
			costs[i][j] = []int64{
				random.Int64N(4),
				random.Int64N(1000),
				MaxCost>>(14*random.IntN(5)) - random.Int64N(2),
				int64(math.Hypot(places[i][0]-places[j][0], places[i][1]-places[j][1])),
			}[kind]
		}
	}
	return costs
}

func TestMatchIsAsCheapAsBruteForce(t *testing.T) {
	for seed := range uint64(*graphs) {
		random := rand.New(rand.NewPCG(seed, 0))
		n := 2 * random.IntN(8)
		costs := randomCosts(random, n)
		mates := Match(n, func(i, j int) int64 { return costs[i][j] })
		var sum int64
		for i, j := range mates {
			if j == i || j == none || mates[j] != i {
				t.Fatalf("seed %d: %v is no perfect matching", seed, mates)
			}
			sum += costs[i][j] // zero for j < i
		}
		if want := cheapest(costs); sum != want {
			t.Fatalf("seed %d: %v costs %d, and the cheapest %d", seed, mates, sum, want)
		}
	}
}

// Too large for brute force, but the order of the vertices must not matter.
func TestLargeGraphsCostTheSameInAnyOrder(t *testing.T) {
	for seed := range uint64(*graphs / 200) {
		random := rand.New(rand.NewPCG(seed, 1))
		costs := randomCosts(random, 100)
		var sums [2]int64
		for try := range sums {
			order := random.Perm(len(costs))
			cost := func(i, j int) int64 { return costs[min(order[i], order[j])][max(order[i], order[j])] }
			for i, j := range Match(len(costs), cost) {
				if i < j {
					sums[try] += cost(i, j)
				}
			}
		}
		if sums[0] != sums[1] {
			t.Fatalf("seed %d: the costs are %v", seed, sums)
		}
	}
}
