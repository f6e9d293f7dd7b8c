package neural

import (
	"math"
	"math/rand/v2"
	"testing"
)

func run(n *Net, inputs []Input) (l Layer, output float64) {
	n.Feed(&l, inputs)
	l.Rectify()
	return l, n.Output(&l, 0)
}

func randomNet() Net {
	n := New(2, 1)
	n.Randomize(rand.New(rand.NewPCG(1, 1)))
	return n
}

func TestTheGradientIsTheSlope(t *testing.T) {
	var in Inputs
	in.Put(0, 0.5, 0, -2)
	in.Mark(1, 3)
	n, inputs := randomNet(), in.Take()
	gradient := n.blank()
	l, before := run(&n, inputs)
	back := n.Back(&gradient, &l, 1)
	gradient.Credit(&back, inputs)
	for _, part := range [][2][]Layer{{n.In, gradient.In}, {n.Out, gradient.Out}} {
		for row := range part[0] {
			for i, weight := range part[0][row] {
				const nudge = 1e-4
				part[0][row][i] += nudge
				_, after := run(&n, inputs)
				part[0][row][i] = weight
				if got, want := float64(part[1][row][i]), (after-before)/nudge; math.Abs(got-want) > 0.002 {
					t.Fatalf("row %d, weight %d: got %v, want %v", row, i, got, want)
				}
			}
		}
	}
}

func TestLearnsWhatNoLineCan(t *testing.T) {
	n := randomNet()
	adam, gradient, worst := NewAdam(&n), n.blank(), 0.0
	for range 300 {
		worst = 0
		for bits := range 4 {
			var in Inputs
			in.Put(0, 1, float64(bits&1), float64(bits>>1))
			inputs := in.Take()
			l, got := run(&n, inputs)
			miss := float64(bits&1^bits>>1) - got
			back := n.Back(&gradient, &l, miss)
			gradient.Credit(&back, inputs)
			worst = max(worst, math.Abs(miss))
		}
		adam.Step(&gradient, 0.01)
	}
	if fitted := worst < 0.05; !fitted {
		t.Errorf("exclusive or is missed by %v", worst)
	}
}

// Plain Adam still misses by 0.2 after as many steps.
func TestLearnsFromInputsThatSayNearlyTheSame(t *testing.T) {
	n, rng := randomNet(), rand.New(rand.NewPCG(2, 2))
	adam, gradient, missed := NewAdam(&n), n.blank(), 0.0
	for range 1500 {
		missed = 0
		for range 16 {
			var in Inputs
			shared, own := 1+rng.Float64(), rng.Float64()
			in.Put(0, shared, shared, shared, shared, shared, shared, shared, shared+own/10)
			inputs := in.Take()
			l, got := run(&n, inputs)
			back := n.Back(&gradient, &l, own-got)
			gradient.Credit(&back, inputs)
			missed += math.Abs(own-got) / 16
		}
		adam.Step(&gradient, 0.003)
	}
	if fitted := missed < 0.02; !fitted {
		t.Errorf("their difference is missed by %v", missed)
	}
}

func TestExpIsCloseEnough(t *testing.T) {
	for x := -700.0; x <= 700; x += 0.37 {
		if near := math.Abs(Exp(x)/math.Exp(x)-1) < 0.001; !near {
			t.Fatalf("Exp(%v) = %v, not %v", x, Exp(x), math.Exp(x))
		}
	}
}
