package neural

import "slices"

// Gradient sums up the derivatives of an objective by each of a network's weights. It serves one goroutine.
type Gradient struct {
	rows       table
	transposed table // the network's dense matrices, which Adam keeps up to date

	tape    *Tape
	slopes  []Layer // the objective's derivatives by each node of the tape
	reached []bool  // the node has a slope
}

// Start begins backpropagation through a run of the network. Call Output for each of its outputs, and then Finish.
func (g *Gradient) Start(t *Tape) {
	n := len(t.nodes)
	g.tape, g.slopes, g.reached = t, slices.Grow(g.slopes[:0], n)[:n], slices.Grow(g.reached[:0], n)[:n]
	clear(g.reached)
}

// Output takes the objective's derivative by one of the run's outputs.
func (g *Gradient) Output(node Node, m Matrix, row int, slope float64) {
	g.rows.of(m)[row].add(&g.tape.nodes[node], float32(slope))
	g.slope(node).add(&g.tape.net.rows.of(m)[row], float32(slope))
}

// Finish goes back over the run, and adds its share to the gradient.
func (g *Gradient) Finish() {
	t := g.tape
	for i := len(t.steps) - 1; i >= 0; i-- {
		s := &t.steps[i]
		if !g.reached[s.node] {
			continue
		}
		switch slope := &g.slopes[s.node]; s.operation {
		case copying:
			g.slope(s.from).add(slope, 1)
		case feeding:
			addToRows(g.rows.of(s.matrix), t.inputs[s.start:], s.used, slope)
		case mapping:
			addToRows(g.rows.of(s.matrix), t.nodes[s.from][:], s.used, slope)
			addRows(g.slope(s.from), g.transposed.of(s.matrix), slope[:], slope.used())
		case gathering:
			gates, gateSlopes := t.net.rows.of(s.matrix), g.rows.of(s.matrix)
			for _, link := range t.links[s.start:s.end] {
				source := s.from + Node(link.Source)
				gateSlopes[link.Kind].addProduct(&t.nodes[source], slope, link.Weight)
				g.slope(source).addProduct(&gates[link.Kind], slope, link.Weight)
			}
		case rectifying:
			keepPositive(slope, &t.nodes[s.node])
		}
	}
}

func (g *Gradient) slope(node Node) *Layer {
	if !g.reached[node] {
		g.reached[node], g.slopes[node] = true, Layer{}
	}
	return &g.slopes[node]
}
