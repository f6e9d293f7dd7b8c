package board

import (
	"slices"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

var colourful = draw.Look{Depth: draw.TrueColour}

func TestNoTwoStonesShareACell(t *testing.T) {
	for _, s := range []*scale{&huge, &large, &medium, &small, &tiny} {
		var c draw.Canvas
		l, owners := Layout{Rect: draw.Rect{W: 9*s.pitch + 1, H: 9*s.rise + 1}, scale: s, radius: 4}, map[[2]int]engine.Stone{}
		for stone := range engine.NoStone {
			c.Reset(l.W, l.H, colourful, time.Time{})
			at := l.at(&c, 1, stone)
			at.fill(draw.Stone)
			for i := range (s.pitch + 3) * (s.rise + 2) {
				if cell := [2]int{at.x - s.pitch/2 - 1 + i%(s.pitch+3), at.y - 1 + i/(s.pitch+3)}; c.At(cell[0], cell[1]) != (draw.Cell{}) {
					if other, taken := owners[cell]; taken {
						t.Fatalf("at a pitch of %d, %s and %s share a cell", s.pitch, stone, other)
					}
					owners[cell] = stone
				}
			}
		}
	}
}

func TestEveryPictureFitsItsStoneAndHasItsLetter(t *testing.T) {
	for _, s := range []*scale{&huge, &large, &medium} {
		for _, glyphs := range []draw.Glyphs{draw.Ordinary, draw.Fine} {
			for item := engine.Rock; item <= engine.Captain; item++ {
				p := spot{c: &draw.Canvas{Glyphs: glyphs}, scale: s}.picture(item)
				all, reach := slices.Concat(p...), len(p[0])/2
				switch {
				case len(p) != s.body() || len(all) != len(p)*(2*reach+1) || reach > s.reach()-max(len(s.top), len(s.bottom)):
					t.Errorf("at a pitch of %d, the %s does not fit", s.pitch, item)
				case !slices.ContainsFunc(all, func(c draw.Cell) bool { return c.Rune == letter }):
					t.Errorf("at a pitch of %d, the %s has no letter", s.pitch, item)
				case slices.ContainsFunc(all, func(c draw.Cell) bool { return !glyphs.Has(c.Rune) }):
					t.Errorf("at a pitch of %d, the %s needs finer glyphs", s.pitch, item)
				}
			}
		}
	}
}
