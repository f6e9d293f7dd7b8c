//go:build !goexperiment.simd || !amd64

package neural

import (
	"math"
	"math/bits"
)

// Thinking and training spend most of their time in these loops.

// used has a bit for each number that is not zero. That is less than half of a rectified layer.
func (l *Layer) used() (used uint64) {
	for i, x := range l {
		used |= notZero(x) << i
	}
	return used
}

// addRows adds each used row to a layer, times its input. Four rows at a time save loads and stores of the layer.
func addRows(l *Layer, rows []Layer, inputs []float32, used uint64) {
	next := func() (*Layer, float32) {
		i := bits.TrailingZeros64(used)
		used &= used - 1
		return &rows[i], inputs[i]
	}
	for range bits.OnesCount64(used) % 4 {
		l.add(next())
	}
	for used != 0 {
		a, p := next()
		b, q := next()
		c, r := next()
		d, s := next()
		for i := 0; i < Width-3; i += 4 {
			l[i] += p*a[i] + q*b[i] + (r*c[i] + s*d[i])
			l[i+1] += p*a[i+1] + q*b[i+1] + (r*c[i+1] + s*d[i+1])
			l[i+2] += p*a[i+2] + q*b[i+2] + (r*c[i+2] + s*d[i+2])
			l[i+3] += p*a[i+3] + q*b[i+3] + (r*c[i+3] + s*d[i+3])
		}
	}
}

// addToRows adds a layer to each used row, times the row's input.
func addToRows(rows []Layer, inputs []float32, used uint64, l *Layer) {
	for ; used != 0; used &= used - 1 {
		i := bits.TrailingZeros64(used)
		rows[i].add(l, inputs[i])
	}
}

// addLinks adds each link's source to a layer, times its gates and its weight.
func addLinks(l *Layer, gates, sources []Layer, links []Link) {
	for _, link := range links {
		l.addProduct(&gates[link.Kind], &sources[link.Source], link.Weight)
	}
}

func (l *Layer) add(m *Layer, x float32) {
	for i := 0; i < Width-3; i += 4 {
		l[i], l[i+1], l[i+2], l[i+3] = l[i]+x*m[i], l[i+1]+x*m[i+1], l[i+2]+x*m[i+2], l[i+3]+x*m[i+3]
	}
}

func (l *Layer) addProduct(a, b *Layer, x float32) {
	for i := 0; i < Width-3; i += 4 {
		l[i], l[i+1] = l[i]+x*a[i]*b[i], l[i+1]+x*a[i+1]*b[i+1]
		l[i+2], l[i+3] = l[i+2]+x*a[i+2]*b[i+2], l[i+3]+x*a[i+3]*b[i+3]
	}
}

// keepPositive zeroes a layer wherever another one is not above zero.
func keepPositive(l, by *Layer) {
	for i := range l {
		sign := int32(math.Float32bits(by[i]))
		l[i] = math.Float32frombits(math.Float32bits(l[i]) &^ uint32((sign|(sign-1))>>31))
	}
}

func dot(a, b *Layer) float32 {
	var s0, s1, s2, s3 float32
	for i := 0; i < Width-3; i += 4 {
		s0, s1, s2, s3 = s0+a[i]*b[i], s1+a[i+1]*b[i+1], s2+a[i+2]*b[i+2], s3+a[i+3]*b[i+3]
	}
	return s0 + s1 + s2 + s3
}
