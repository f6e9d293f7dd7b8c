// Package neural is a small neural network: sparse inputs, one layer of
// rectifiers, and linear outputs. It is sized to run in well under a microsecond.
package neural

import "math"

// Width is the number of rectifiers.
const Width = 32

// Layer holds a number for each rectifier.
type Layer [Width]float32

// Net is a network's weights, or the gradient of something by them.
type Net struct {
	In  []Layer // by input
	Out []Layer // by output
}

// New returns a network of zeros.
func New(blocks, outputs int) Net {
	return Net{make([]Layer, blocks*blockSize), make([]Layer, outputs)}
}

// blank returns a network of zeros, of the same shape.
func (n *Net) blank() Net { return New(len(n.In)/blockSize, len(n.Out)) }

// Feed adds the inputs to a layer. Inputs that several cases share need only be
// fed once: copy the layer, and feed it the rest.
func (n *Net) Feed(l *Layer, inputs []Input) {
	// Eight sums at a time stay in registers.
	for at := 0; at < Width; at += 8 {
		sum := (*[8]float32)(l[at:])
		s0, s1, s2, s3, s4, s5, s6, s7 := sum[0], sum[1], sum[2], sum[3], sum[4], sum[5], sum[6], sum[7]
		for _, in := range inputs {
			w, x := (*[8]float32)(n.In[in.index][at:]), in.value
			s0, s1, s2, s3 = s0+x*w[0], s1+x*w[1], s2+x*w[2], s3+x*w[3]
			s4, s5, s6, s7 = s4+x*w[4], s5+x*w[5], s6+x*w[6], s7+x*w[7]
		}
		*sum = [8]float32{s0, s1, s2, s3, s4, s5, s6, s7}
	}
}

// Rectify zeroes a fed layer's negative sums, which readies it for Output.
func (l *Layer) Rectify() {
	for i := range l {
		bits := math.Float32bits(l[i]) // a branch here would be mispredicted half the time
		l[i] = math.Float32frombits(bits &^ uint32(int32(bits)>>31))
	}
}

// Output returns one of the outputs for a rectified layer.
func (n *Net) Output(l *Layer, output int) float64 {
	var s0, s1, s2, s3 float32
	w := &n.Out[output]
	for i := 0; i < Width-3; i += 4 {
		s0, s1, s2, s3 = s0+l[i]*w[i], s1+l[i+1]*w[i+1], s2+l[i+2]*w[i+2], s3+l[i+3]*w[i+3]
	}
	return float64(s0 + s1 + s2 + s3)
}

// Back takes the slopes of something by the outputs of a rectified layer. It
// adds to the gradient of their weights, and returns the slopes by the layer's sums.
func (n *Net) Back(gradient *Net, l *Layer, slopes ...float64) (back Layer) {
	for output, slope := range slopes {
		gradient.Out[output].Add(l, float32(slope))
		back.Add(&n.Out[output], float32(slope))
	}
	for i := range back {
		idle := uint32(int32(math.Float32bits(l[i])-1) >> 31)
		back[i] = math.Float32frombits(math.Float32bits(back[i]) &^ idle)
	}
	return back
}

// Credit adds what Back returned to a gradient, for inputs that the layer was fed.
func (n *Net) Credit(back *Layer, inputs []Input) {
	for _, in := range inputs {
		n.In[in.index].Add(back, in.value)
	}
}

// Add adds a multiple of another layer.
func (l *Layer) Add(m *Layer, x float32) {
	for i := 0; i < Width-3; i += 4 {
		l[i], l[i+1], l[i+2], l[i+3] = l[i]+x*m[i], l[i+1]+x*m[i+1], l[i+2]+x*m[i+2], l[i+3]+x*m[i+3]
	}
}

// Softmax turns scores into probabilities, in place.
func Softmax(scores []float64) {
	top, total := math.Inf(-1), 0.0
	for _, score := range scores {
		if score > top {
			top = score
		}
	}
	for i := range scores {
		scores[i] = math.Exp(scores[i] - top)
		total += scores[i]
	}
	for i := range scores {
		scores[i] /= total
	}
}
