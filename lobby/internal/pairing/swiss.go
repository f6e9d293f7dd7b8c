package pairing

import (
	"cmp"
	"slices"

	"tsuefa/lobby/internal/pairing/blossom"
)

// Entrant numbers a player, or a pair that stays together, within a tournament. It is never zero.
type Entrant int

// Bye is the opponent of whoever sits a round out.
const Bye Entrant = 0

// Table is two sides that are to meet. A side is one entrant, or two who entered
// a tournament of pairs alone. For a bye the second side is empty.
type Table [2][]Entrant

// Contender is an entrant of a Swiss who is to be paired.
type Contender struct {
	Entrant    Entrant
	HalfPoints int
	Met        []Entrant // every opponent so far, and Bye for each bye
	Avoids     []Entrant
}

// What a Swiss pairing costs. Each outweighs those below it.
const (
	extraByeCost = 1 << 54 // a bye for one who has had more than another
	repeatCost   = 1 << 44
	blockCost    = 1 << 34
	scoreCost    = 1 << 16 // times the square of the difference
)

// NeedsSchedule reports whether pairing round by round could reach a dead end. It
// cannot while everybody has yet to meet half of the field, by Dirac's theorem.
func NeedsSchedule(entrants, rounds int) bool { return rounds > (entrants+1)/2 }

// ScheduleLength is the number of rounds in which everybody meets everybody.
func ScheduleLength(entrants int) int { return entrants - 1 + entrants%2 }

// Swiss pairs a round of the field, which comes strongest first. Equal scores
// meet, the upper half of them against the lower, and the bye goes to the last.
func Swiss(field []Contender) []Table {
	r := newRound(field)
	return r.tables(blossom.Match(r.size, r.cost))
}

// RoundRobin returns a round of the field's fixed schedule that has not been
// played: the one that suits blocks and scores best. If absences have spoilt all
// that are left, it pairs as Swiss does.
func RoundRobin(field []Contender) []Table {
	r := newRound(field)
	var best []int
	least := int64(repeatCost)
	for number := range r.size - 1 {
		mates, sum := r.scheduled(number), int64(0)
		for i, j := range mates {
			if i < j {
				sum += r.cost(i, j)
			}
		}
		if sum < least {
			best, least = mates, sum
		}
	}
	if best == nil {
		return Swiss(field)
	}
	return r.tables(best)
}

// round is a field by place, best score first. An odd field ends with a place for the bye.
type round struct {
	field      []Contender
	size       int
	history    []int64 // by two places: the cost of their repeats and blocks
	sameScore  map[int]int
	fewestByes int
}

func newRound(field []Contender) *round {
	r := &round{field: slices.Clone(field), size: len(field) + len(field)%2, sameScore: map[int]int{}}
	slices.SortStableFunc(r.field, func(a, b Contender) int { return b.HalfPoints - a.HalfPoints })
	r.history = make([]int64, r.size*r.size)
	places := map[Entrant]int{}
	for i, c := range r.field {
		places[c.Entrant] = i
		r.sameScore[c.HalfPoints]++
		if i == 0 || c.byes() < r.fewestByes {
			r.fewestByes = c.byes()
		}
	}
	for i, c := range r.field {
		for _, other := range c.Met {
			if j, ok := places[other]; ok && i < j {
				r.history[i*r.size+j] += repeatCost
			}
		}
		for _, other := range c.Avoids {
			if j, ok := places[other]; ok {
				r.history[min(i, j)*r.size+max(i, j)] |= blockCost
			}
		}
	}
	return r
}

func (c Contender) byes() (n int) {
	for _, other := range c.Met {
		if other == Bye {
			n++
		}
	}
	return n
}

// cost is for the places i < j.
func (r *round) cost(i, j int) int64 {
	upper, lower := r.field[i], r.field[min(j, len(r.field)-1)]
	gap := int64(upper.HalfPoints - lower.HalfPoints)
	cost := r.history[i*r.size+j] + gap*gap*scoreCost
	switch {
	case j == len(r.field) && upper.byes() > r.fewestByes:
		return cost + extraByeCost
	case j == len(r.field):
		return cost + int64((j-i)*r.size/8) // enough to outweigh the order within a score
	case gap == 0:
		return cost + int64(abs(j-i-r.sameScore[upper.HalfPoints]/2))
	}
	return cost + int64(j-i)
}

// scheduled returns each place's mate in a round of the circle method: one
// entrant stays put, and the others move round a ring.
func (r *round) scheduled(number int) []int {
	order := make([]int, r.size) // places in an order that scores do not change
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order[:len(r.field)], func(i, j int) int { return cmp.Compare(r.field[i].Entrant, r.field[j].Entrant) })
	mates, ring := make([]int, r.size), r.size-1
	for k := range ring {
		other := (number + ring - k) % ring
		if other == k {
			other = ring
		}
		mates[order[k]], mates[order[other]] = order[other], order[k]
	}
	return mates
}

func (r *round) tables(mates []int) (tables []Table) {
	for i, j := range mates {
		if i < j && j < len(r.field) {
			tables = append(tables, Table{{r.field[i].Entrant}, {r.field[j].Entrant}})
		}
	}
	if r.size > len(r.field) {
		tables = append(tables, Table{{r.field[mates[r.size-1]].Entrant}})
	}
	return tables
}

func abs(n int) int { return max(n, -n) }
