// Package blossom finds the cheapest way to split a field into twos. It is
// Edmonds' primal-dual algorithm for a complete graph, and takes O(n³) time.
//
// Every vertex has a price, and no edge costs less than the prices of its ends.
// Only edges that cost exactly that are matched, so a perfect matching is a
// cheapest one. Each unmatched vertex in turn grows a tree of such edges, moving
// prices to gain more of them, until the tree reaches another unmatched vertex.
package blossom

import "math"

// MaxCost is the most that an edge may cost without prices overflowing.
const MaxCost = 1 << 56

const none = -1

// edge joins two vertices.
type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// label is a node's place in the tree.
type label int8

const (
	outside label = 0
	even    label = 1  // the root, or matched to its parent: its price rises
	odd     label = -1 // matched to its child: its price falls
)

type solver struct {
	n        int
	costs    []int64 // doubled, so that prices stay whole
	price    []int64 // of a vertex and all the blossoms around it
	mate     []int
	leaves   []*node
	top      []*node // the outermost node around a vertex
	fromEven []int   // for a vertex that is not even, the even one with the least slack to it
}

// Match returns each vertex's mate, such that the sum of the costs is least.
// n must be even. cost is asked once for each i < j.
func Match(n int, cost func(i, j int) int64) []int {
	s := &solver{
		n: n, costs: make([]int64, n*n), price: make([]int64, n), mate: make([]int, n),
		leaves: make([]*node, n), top: make([]*node, n), fromEven: make([]int, n),
	}
	for i := range n {
		s.mate[i], s.leaves[i] = none, &node{base: i, vertices: []int{i}}
		for j := i + 1; j < n; j++ {
			c := 2 * cost(i, j)
			s.costs[i*n+j], s.costs[j*n+i] = c, c
		}
	}
	copy(s.top, s.leaves)
	for v := range n {
		if s.mate[v] == none {
			s.search(v)
		}
	}
	return s.mate
}

// slack is how much more an edge between two outermost nodes costs than its ends' prices.
func (s *solver) slack(e edge) int64 {
	return s.costs[e.from*s.n+e.to] - s.price[e.from] - s.price[e.to]
}

// search grows a tree from an unmatched vertex until it is matched.
func (s *solver) search(root int) {
	for v := range s.n {
		s.top[v].label, s.fromEven[v] = outside, none
	}
	s.makeEven(s.top[root], edge{none, root})
	for {
		b, e, delta := s.nextEvent()
		s.movePrices(delta)
		switch {
		case b.label == even:
			s.shrink(e)
		case b.label == odd:
			s.expand(b)
		case s.mate[b.base] == none:
			s.augment(e)
			return
		default:
			b.label, b.entry = odd, e
			mate := s.mate[b.base]
			s.makeEven(s.top[mate], edge{b.base, mate})
		}
	}
}

// nextEvent returns how far prices can move until the tree must change, and
// where: an edge into b loses its slack, or the odd blossom b its own price.
func (s *solver) nextEvent() (at *node, by edge, delta int64) {
	delta = math.MaxInt64
	for v, b := range s.top {
		switch {
		case b.label == outside:
			// Among equals an unmatched vertex wins, since it ends the search.
			e := edge{s.fromEven[v], v}
			if d := s.slack(e); d < delta || d == delta && s.mate[v] == none {
				at, by, delta = b, e, d
			}
		case v != b.base:
		case b.label == even && b.toEven.from != none && s.slack(b.toEven)/2 < delta:
			at, by, delta = b, b.toEven, s.slack(b.toEven)/2
		case b.label == odd && b.children != nil && b.price < delta:
			at, delta = b, b.price
		}
	}
	return at, by, delta
}

func (s *solver) movePrices(delta int64) {
	if delta == 0 {
		return
	}
	for v, b := range s.top {
		s.price[v] += delta * int64(b.label)
		if v == b.base {
			b.price += delta * int64(b.label)
		}
	}
}

// makeEven puts a node in the tree, and notes the edges that it offers.
func (s *solver) makeEven(b *node, entry edge) {
	b.label, b.entry, b.toEven = even, entry, edge{none, none}
	for v, other := range s.top {
		switch e := (edge{b.nearestTo(v), v}); {
		case other == b:
		case other.label == even:
			if b.toEven.from == none || s.slack(e) < s.slack(b.toEven) {
				b.toEven = e
			}
		case s.fromEven[v] == none || s.slack(e) < s.slack(edge{s.fromEven[v], v}):
			s.fromEven[v] = e.from
		}
	}
}

// augment matches the edge to an unmatched vertex, and flips the path from it to the root.
func (s *solver) augment(e edge) {
	for {
		below := s.top[e.from]
		s.join(e, below, s.top[e.to])
		if below.entry.from == none {
			return
		}
		e = s.top[below.entry.from].entry
	}
}

// join matches an edge between the nodes that hold its ends.
func (s *solver) join(e edge, from, to *node) {
	s.rebase(from, e.from)
	s.rebase(to, e.to)
	s.mate[e.from], s.mate[e.to] = e.to, e.from
}
