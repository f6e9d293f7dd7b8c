package neural

import "slices"

// Tape runs a network and records each step, so that a Gradient can go back over them.
// Its buffers are reused for the next run.
//
// A step adds to a node. A node must be complete before another step reads it.
type Tape struct {
	net    *Net
	nodes  []Layer
	steps  []step
	inputs []float32
	links  []Link
}

// Node is one layer of a run. Nodes that are made one after another have consecutive numbers.
type Node int32

// Link brings one of a run of nodes to another node, through a row of gates.
type Link struct {
	Source, Kind int16
	Weight       float32
}

type step struct {
	operation  operation
	node, from Node
	matrix     Matrix
	start, end int32  // of its inputs or links
	used       uint64 // a bit for each input that is not zero
}

type operation uint8

const (
	copying operation = iota
	feeding
	mapping
	gathering
	rectifying
)

// Start begins a run.
func (t *Tape) Start(net *Net) {
	t.net, t.nodes, t.steps, t.inputs, t.links = net, t.nodes[:0], t.steps[:0], t.inputs[:0], t.links[:0]
}

// Zero returns a new node of zeros.
func (t *Tape) Zero() Node {
	t.nodes = append(t.nodes, Layer{})
	return Node(len(t.nodes) - 1)
}

// Copy returns a new node that starts as another one.
func (t *Tape) Copy(from Node) Node {
	node := Node(len(t.nodes))
	t.nodes = append(t.nodes, t.nodes[from])
	t.steps = append(t.steps, step{operation: copying, node: node, from: from})
	return node
}

// Feed adds each row of a matrix to a node, times its input.
func (t *Tape) Feed(node Node, m Matrix, inputs ...float64) {
	if len(inputs) != int(m.rows) {
		panic("neural: the inputs do not match the matrix")
	}
	start := len(t.inputs)
	t.inputs = slices.Grow(t.inputs, len(inputs))[:start+len(inputs)]
	kept, used := t.inputs[start:], uint64(0)
	for i, input := range inputs {
		kept[i] = float32(input)
		used |= notZero(kept[i]) << (uint(i) % Width)
	}
	addRows(&t.nodes[node], t.net.rows.of(m), kept, used)
	t.steps = append(t.steps, step{operation: feeding, node: node, matrix: m, start: int32(start), used: used})
}

// Map is Feed, with another node's numbers as the inputs.
func (t *Tape) Map(node Node, m Matrix, from Node) {
	used := t.nodes[from].used()
	addRows(&t.nodes[node], t.net.rows.of(m), t.nodes[from][:], used)
	t.steps = append(t.steps, step{operation: mapping, node: node, from: from, matrix: m, used: used})
}

// Gather adds each link's source to a node, times its gates and its weight. Source 0 is the node first.
func (t *Tape) Gather(node Node, gates Matrix, first Node, links []Link) {
	addLinks(&t.nodes[node], t.net.rows.of(gates), t.nodes[first:], links)
	start := int32(len(t.links))
	t.links = append(t.links, links...)
	t.steps = append(t.steps, step{operation: gathering, node: node, from: first, matrix: gates, start: start, end: int32(len(t.links))})
}

// Rectify zeroes a node's negative numbers.
func (t *Tape) Rectify(node Node) {
	keepPositive(&t.nodes[node], &t.nodes[node])
	t.steps = append(t.steps, step{operation: rectifying, node: node})
}

// Output returns the product of a node and one row of a matrix.
func (t *Tape) Output(node Node, m Matrix, row int) float64 {
	return float64(dot(&t.nodes[node], &t.net.rows.of(m)[row]))
}
