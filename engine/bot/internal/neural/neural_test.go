package neural

import (
	"math"
	"math/rand/v2"
	"testing"
)

// small is a network with a step of each kind.
type small struct {
	net                         *Net
	inputs, dense, gates, score Matrix
	tape                        Tape
	last                        Node
}

func newSmall(inputs int) *small {
	shape := new(Shape)
	s := &small{inputs: shape.Inputs(inputs), dense: shape.Dense(), gates: shape.Gates(2), score: shape.Outputs(1)}
	s.net = New(shape)
	s.net.Randomize(rand.New(rand.NewPCG(1, 1)))
	return s
}

func (s *small) run(inputs ...float64) float64 {
	t := &s.tape
	t.Start(s.net)
	first := t.Zero()
	t.Feed(first, s.inputs, inputs...)
	t.Rectify(first)
	message := t.Zero()
	t.Map(message, s.dense, first)
	s.last = t.Copy(first)
	t.Gather(s.last, s.gates, first, []Link{{Source: 1, Kind: 0, Weight: 1}, {Source: 0, Kind: 1, Weight: -0.5}})
	t.Rectify(s.last)
	return t.Output(s.last, s.score, 0)
}

func (s *small) learn(g *Gradient, slope float64) {
	g.Start(&s.tape)
	g.Output(s.last, s.score, 0, slope)
	g.Finish()
}

func TestTheGradientIsTheSlope(t *testing.T) {
	s := newSmall(3)
	gradient, before, steepest := NewAdam(s.net).NewGradient(), s.run(5, 0, -20), 0.0
	s.learn(gradient, 1)
	for row := range s.net.rows {
		for i, weight := range s.net.rows[row] {
			const nudge = 1e-4
			s.net.rows[row][i] += nudge
			want := (s.run(5, 0, -20) - before) / nudge
			s.net.rows[row][i], steepest = weight, max(steepest, want)
			if got := float64(gradient.rows[row][i]); math.Abs(got-want) > 0.003+0.01*math.Abs(want) {
				t.Fatalf("row %d, weight %d: got %v, want %v", row, i, got, want)
			}
		}
	}
	if steepest < 1 {
		t.Errorf("no slope is above %v", steepest)
	}
}

func TestLearnsWhatNoLineCan(t *testing.T) {
	s, worst := newSmall(3), 0.0
	adam := NewAdam(s.net)
	gradient := adam.NewGradient()
	for range 300 {
		worst = 0
		for bits := range 4 {
			miss := float64(bits&1^bits>>1) - s.run(1, float64(bits&1), float64(bits>>1))
			s.learn(gradient, miss)
			worst = max(worst, math.Abs(miss))
		}
		adam.Step(0.003)
	}
	if fitted := worst < 0.05; !fitted {
		t.Errorf("exclusive or is missed by %v", worst)
	}
}

func TestOverlapIsDividedOut(t *testing.T) {
	var o decorrelator
	gradient := []Layer{{3, 4}, {4, 3}, {0, 0, 2}, {}} // the first two are correlated by 24/25, and the last is idle
	o.see(gradient, sampleEvery)
	o.invert(len(gradient))
	correlations := [][]float32{{1 + damping, 0.96, 0, 0}, {0.96, 1 + damping, 0, 0}, {0, 0, 1 + damping, 0}, {0, 0, 0, 1 + damping}}
	for i := range correlations {
		for j, column := range correlations {
			product := 0.0
			for k, x := range column {
				product += float64(o.inverse[i][k] * x)
			}
			if near := math.Abs(product-Flag(i == j)) < 1e-4; !near {
				t.Errorf("the inverse times the correlations has %v at %d, %d", product, i, j)
			}
		}
	}
}
