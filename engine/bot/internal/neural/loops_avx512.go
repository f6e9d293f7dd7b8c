//go:build goexperiment.simd && amd64

package neural

import (
	"math/bits"
	"simd/archsimd"
)

// These are the loops of loops.go for a processor with AVX-512. Only training and measuring are built with them.

func init() {
	if !archsimd.X86.AVX512() {
		panic("this processor has no AVX-512: build without GOEXPERIMENT=simd")
	}
}

type vector = archsimd.Float32x16

func (l *Layer) load() (a, b, c, d vector) {
	return archsimd.LoadFloat32x16((*[16]float32)(l[:16])), archsimd.LoadFloat32x16((*[16]float32)(l[16:32])),
		archsimd.LoadFloat32x16((*[16]float32)(l[32:48])), archsimd.LoadFloat32x16((*[16]float32)(l[48:]))
}

func (l *Layer) store(a, b, c, d vector) {
	a.Store((*[16]float32)(l[:16]))
	b.Store((*[16]float32)(l[16:32]))
	c.Store((*[16]float32)(l[32:48]))
	d.Store((*[16]float32)(l[48:]))
}

func (l *Layer) used() uint64 {
	var zero vector
	a, b, c, d := l.load()
	return uint64(a.NotEqual(zero).ToBits()) | uint64(b.NotEqual(zero).ToBits())<<16 |
		uint64(c.NotEqual(zero).ToBits())<<32 | uint64(d.NotEqual(zero).ToBits())<<48
}

func addRows(l *Layer, rows []Layer, inputs []float32, used uint64) {
	s0, s1, s2, s3 := l.load()
	for ; used != 0; used &= used - 1 {
		i := bits.TrailingZeros64(used)
		x := archsimd.BroadcastFloat32x16(inputs[i])
		w0, w1, w2, w3 := rows[i].load()
		s0, s1, s2, s3 = w0.MulAdd(x, s0), w1.MulAdd(x, s1), w2.MulAdd(x, s2), w3.MulAdd(x, s3)
	}
	l.store(s0, s1, s2, s3)
}

func addToRows(rows []Layer, inputs []float32, used uint64, l *Layer) {
	s0, s1, s2, s3 := l.load()
	for ; used != 0; used &= used - 1 {
		i := bits.TrailingZeros64(used)
		x, row := archsimd.BroadcastFloat32x16(inputs[i]), &rows[i]
		w0, w1, w2, w3 := row.load()
		row.store(s0.MulAdd(x, w0), s1.MulAdd(x, w1), s2.MulAdd(x, w2), s3.MulAdd(x, w3))
	}
}

func addLinks(l *Layer, gates, sources []Layer, links []Link) {
	s0, s1, s2, s3 := l.load()
	for _, link := range links {
		x := archsimd.BroadcastFloat32x16(link.Weight)
		a0, a1, a2, a3 := gates[link.Kind].load()
		b0, b1, b2, b3 := sources[link.Source].load()
		s0, s1, s2, s3 = a0.Mul(b0).MulAdd(x, s0), a1.Mul(b1).MulAdd(x, s1), a2.Mul(b2).MulAdd(x, s2), a3.Mul(b3).MulAdd(x, s3)
	}
	l.store(s0, s1, s2, s3)
}

func (l *Layer) add(m *Layer, times float32) {
	x := archsimd.BroadcastFloat32x16(times)
	s0, s1, s2, s3 := l.load()
	m0, m1, m2, m3 := m.load()
	l.store(m0.MulAdd(x, s0), m1.MulAdd(x, s1), m2.MulAdd(x, s2), m3.MulAdd(x, s3))
}

func (l *Layer) addProduct(a, b *Layer, times float32) {
	x := archsimd.BroadcastFloat32x16(times)
	s0, s1, s2, s3 := l.load()
	a0, a1, a2, a3 := a.load()
	b0, b1, b2, b3 := b.load()
	l.store(a0.Mul(b0).MulAdd(x, s0), a1.Mul(b1).MulAdd(x, s1), a2.Mul(b2).MulAdd(x, s2), a3.Mul(b3).MulAdd(x, s3))
}

func keepPositive(l, by *Layer) {
	var zero vector
	s0, s1, s2, s3 := l.load()
	b0, b1, b2, b3 := by.load()
	l.store(s0.Masked(b0.Greater(zero)), s1.Masked(b1.Greater(zero)), s2.Masked(b2.Greater(zero)), s3.Masked(b3.Greater(zero)))
}

func dot(a, b *Layer) float32 {
	a0, a1, a2, a3 := a.load()
	b0, b1, b2, b3 := b.load()
	sixteen := a0.MulAdd(b0, a1.Mul(b1)).Add(a2.MulAdd(b2, a3.Mul(b3)))
	eight := sixteen.GetLo().Add(sixteen.GetHi())
	var four [4]float32
	eight.GetLo().Add(eight.GetHi()).Store(&four)
	return four[0] + four[1] + four[2] + four[3]
}
