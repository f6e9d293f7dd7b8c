package neural

import "math"

// Thinking and training spend half of their time in these loops.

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

// mask zeroes the numbers of the rectifiers that are idle in another layer.
func (l *Layer) mask(rectified *Layer) {
	for i := range l {
		idle := uint32(int32(math.Float32bits(rectified[i])-1) >> 31)
		l[i] = math.Float32frombits(math.Float32bits(l[i]) &^ idle)
	}
}

// climb sets the layer to Adam's step for a row of weights, and updates the row's running means.
func (l *Layer) climb(gradient, mean, square *Layer, size float32) {
	for i, g := range gradient {
		g += 1e-12 // keeps an idle weight's means from decaying into slow subnormal numbers
		mean[i] += (1 - meanMemory) * (g - mean[i])
		square[i] += (1 - squareMemory) * (g*g - square[i])
		l[i] = size * mean[i] / (float32(math.Sqrt(float64(square[i]))) + 1e-3)
	}
}
