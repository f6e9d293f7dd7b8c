package blossom

import "slices"

// node is a vertex, or a blossom: an odd ring of nodes that acts as one vertex.
type node struct {
	base     int // the one vertex that is not matched inside the node
	vertices []int
	parent   *node

	children []*node // around the ring, from the one that holds the base
	ring     []edge  // ring[i] leads from children[i] to the next; the odd ones are matched
	price    int64   // the blossom's own share of its vertices' prices
	nearest  []int   // for a vertex outside, the one inside with the least slack to it

	label  label
	entry  edge // from its parent in the tree
	toEven edge // of an even node: its least slack to any that was even before it
}

func (b *node) nearestTo(v int) int {
	if b.children == nil {
		return b.base
	}
	return b.nearest[v]
}

// childAround returns the child of b that holds a vertex.
func (s *solver) childAround(b *node, v int) *node {
	child := s.leaves[v]
	for child.parent != b {
		child = child.parent
	}
	return child
}

// pathToBase returns the way round the ring from a child to the base that has an
// even number of edges. Its first edge is matched, its second is not, and so on.
func (b *node) pathToBase(child *node) (path []edge) {
	i := slices.Index(b.children, child)
	if i%2 == 1 {
		return b.ring[i:]
	}
	for _, e := range slices.Backward(b.ring[:i]) {
		path = append(path, e.reversed())
	}
	return path
}

// pathToRoot returns a node of the tree and all above it.
func (s *solver) pathToRoot(b *node) []*node {
	path := []*node{b}
	for b.entry.from != none {
		b = s.top[b.entry.from]
		path = append(path, b)
	}
	return path
}

// shrink makes a blossom of the ring that an edge between two even nodes closes.
func (s *solver) shrink(e edge) {
	down, up := s.pathToRoot(s.top[e.from]), s.pathToRoot(s.top[e.to])
	var fork *node
	for len(down) > 0 && len(up) > 0 && down[len(down)-1] == up[len(up)-1] {
		fork, down, up = down[len(down)-1], down[:len(down)-1], up[:len(up)-1]
	}
	b := &node{base: fork.base, children: []*node{fork}, nearest: make([]int, s.n)}
	for _, child := range slices.Backward(down) {
		b.children, b.ring = append(b.children, child), append(b.ring, child.entry)
	}
	b.ring = append(b.ring, e)
	for _, child := range up {
		b.children, b.ring = append(b.children, child), append(b.ring, child.entry.reversed())
	}
	for i, child := range b.children {
		child.parent, b.vertices = b, append(b.vertices, child.vertices...)
		for v := range s.n {
			if u := child.nearestTo(v); i == 0 || s.slack(edge{u, v}) < s.slack(edge{b.nearest[v], v}) {
				b.nearest[v] = u
			}
		}
	}
	s.putOnTop(b)
	s.makeEven(b, fork.entry)
}

// expand undoes an odd blossom. The tree keeps the children that lie between
// where it enters the blossom and the base.
func (s *solver) expand(b *node) {
	first := s.childAround(b, b.entry.to)
	for _, child := range b.children {
		child.parent, child.label = nil, outside
		s.putOnTop(child)
	}
	first.label, first.entry = odd, b.entry
	for i, e := range b.pathToBase(first) {
		if next := s.top[e.to]; i%2 == 0 {
			s.makeEven(next, e)
		} else {
			next.label, next.entry = odd, e
		}
	}
}

// rebase matches a node's vertices anew among themselves, so that v is left over.
func (s *solver) rebase(b *node, v int) {
	if b.base == v {
		return
	}
	first := s.childAround(b, v)
	s.rebase(first, v)
	for i, e := range b.pathToBase(first) {
		if i%2 == 1 {
			s.join(e, s.childAround(b, e.from), s.childAround(b, e.to))
		}
	}
	i := slices.Index(b.children, first)
	b.base, b.children, b.ring = v, slices.Concat(b.children[i:], b.children[:i]), slices.Concat(b.ring[i:], b.ring[:i])
}

func (s *solver) putOnTop(b *node) {
	for _, v := range b.vertices {
		s.top[v] = b
	}
}
