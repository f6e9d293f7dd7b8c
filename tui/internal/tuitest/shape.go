package tuitest

import (
	"image"
	"image/color"
	"math"
	"slices"
	"unicode/utf8"
)

// quadrants are in the order of their bits, row by row from the top left.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

// shape draws blocks and lines edge to edge, as terminals do, and reports whether the character is one.
func shape(img *image.RGBA, box image.Rectangle, char string, c color.Color) bool {
	r, _ := utf8.DecodeRuneInString(char)
	mid := box.Min.Add(image.Pt(cellW/2, cellH/2))
	across := func(y, thick int) { fill(img, image.Rect(box.Min.X, y-thick/2, box.Max.X, y+thick/2), c) }
	down := func(thick int) { fill(img, image.Rect(mid.X-thick/2, box.Min.Y, mid.X+thick/2, box.Max.Y), c) }
	switch {
	case r >= '▁' && r <= '▇':
		box.Min.Y = box.Max.Y - int(r-'▁'+1)*cellH/8
		fill(img, box, c)
	case slices.Contains(quadrants, r):
		mosaic(img, box, slices.Index(quadrants, r), 2, c)
	case r >= '\U0001fb00' && r <= '\U0001fb3b':
		n := int(r - '\U0001fb00')
		mosaic(img, box, n+1+n/20, 3, c) // the two half blocks are left out of the range
	case r == '─':
		across(mid.Y, 2)
	case r == '═':
		across(mid.Y-3, 2)
		across(mid.Y+3, 2)
	case r == '│':
		down(2)
	case r == '┃':
		down(4)
	case r == '├':
		down(2)
		fill(img, image.Rect(mid.X, mid.Y-1, box.Max.X, mid.Y+1), c)
	case r == '┤':
		down(2)
		fill(img, image.Rect(box.Min.X, mid.Y-1, mid.X, mid.Y+1), c)
	case r >= '╭' && r <= '╰':
		corner(img, box, [...]image.Point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}[r-'╭'], c)
	default:
		return false
	}
	return true
}

// mosaic fills the parts of a cell, two to a row, whose bits are set.
func mosaic(img *image.RGBA, box image.Rectangle, bits, rows int, c color.Color) {
	part := image.Rect(0, 0, cellW/2, cellH/rows).Add(box.Min)
	for i := range 2 * rows {
		if bits>>i&1 != 0 {
			fill(img, part.Add(image.Pt(i%2*part.Dx(), i/2*part.Dy())), c)
		}
	}
}

// corner draws a round corner whose two arms lead toward a point.
func corner(img *image.RGBA, box image.Rectangle, toward image.Point, c color.Color) {
	const radius = cellW / 2
	for y := range cellH {
		for x := range cellW {
			dx, dy := (float64(x)+0.5-cellW/2)*float64(toward.X), (float64(y)+0.5-cellH/2)*float64(toward.Y)
			if math.Abs(math.Hypot(radius-dx, max(radius-dy, 0))-radius) < 1 {
				img.Set(box.Min.X+x, box.Min.Y+y, c)
			}
		}
	}
}
