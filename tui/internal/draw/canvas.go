// Package draw paints a frame on a grid of cells. It knows no terminal: colours
// are roles in one palette, and whatever falls outside the grid is cut off.
package draw

import (
	"slices"
	"time"
)

// Rect is an area of the canvas, in cells.
type Rect struct{ X, Y, W, H int }

// Right returns the first column after the area.
func (r Rect) Right() int { return r.X + r.W }

// Bottom returns the first row below the area.
func (r Rect) Bottom() int { return r.Y + r.H }

// Has reports whether the cell lies in the area.
func (r Rect) Has(x, y int) bool { return x >= r.X && x < r.Right() && y >= r.Y && y < r.Bottom() }

// Inset shrinks the area by dx at each side and dy at the top and bottom.
func (r Rect) Inset(dx, dy int) Rect {
	return Rect{r.X + dx, r.Y + dy, max(r.W-2*dx, 0), max(r.H-2*dy, 0)}
}

// Centre returns an area of at most w by h in the middle of this one.
func (r Rect) Centre(w, h int) Rect {
	w, h = min(w, r.W), min(h, r.H)
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}

// Row returns the area's row i, which is empty if there is no such row.
func (r Rect) Row(i int) Rect {
	if i < 0 || i >= r.H {
		return Rect{r.X, r.Y + i, 0, 0}
	}
	return Rect{r.X, r.Y + i, r.W, 1}
}

// Below returns what is left of the area under its first n rows.
func (r Rect) Below(n int) Rect { return Rect{r.X, r.Y + n, r.W, max(r.H-n, 0)} }

// After returns what is left of the area right of its first n columns.
func (r Rect) After(n int) Rect { return Rect{r.X + n, r.Y, max(r.W-n, 0), r.H} }

// Cell is one column of one row. The zero Cell is blank.
type Cell struct {
	Rune  rune // 0 for a blank; below 0 for text that Canvas.Cluster spells
	Style Style
}

// Covered is the Rune of the right half of a wide character.
const Covered rune = -1

// Target is what a click on part of the screen means: a key, or else an index.
type Target struct {
	Key   string
	Index int
}

// Canvas is one frame in the making. Canvases are shared between sessions, so
// a screen must not keep one.
type Canvas struct {
	Look       Look
	Glyphs     Glyphs // Look.ASCII is set for every set that has no half blocks
	Now        time.Time
	Title      string // the window's title
	Selectable bool   // leave the mouse to the terminal, so that text can be selected
	HoldBell   bool   // the bell waits for a later frame

	w, h     int
	cells    []Cell
	clusters []string
	targets  []area
	next     time.Time
	clock    Clock
}

type area struct {
	Rect
	Target
}

// Reset makes the canvas a blank frame of w by h cells, with Ordinary or ASCII glyphs.
func (c *Canvas) Reset(w, h int, look Look, now time.Time) {
	cells := slices.Grow(c.cells[:0], w*h)[:w*h]
	clear(cells)
	*c = Canvas{Look: look, Now: now, w: w, h: h, cells: cells, clusters: c.clusters[:0], targets: c.targets[:0]}
	if look.ASCII {
		c.Glyphs = ASCII
	}
}

// Bounds returns the whole canvas.
func (c *Canvas) Bounds() Rect { return Rect{0, 0, c.w, c.h} }

// Row returns the cells of a row.
func (c *Canvas) Row(y int) []Cell { return c.cells[y*c.w : (y+1)*c.w] }

// Cluster spells a cell's Rune that is below Covered: a wide character, or
// one that is made of several runes.
func (c *Canvas) Cluster(r rune) string { return c.clusters[Covered-1-r] }

// HasClusters reports whether a row has a cell with a Rune below 0.
func (c *Canvas) HasClusters(y int) bool {
	return len(c.clusters) > 0 && slices.ContainsFunc(c.Row(y), func(cell Cell) bool { return cell.Rune < 0 })
}

// At returns a cell, or a blank one outside the canvas.
func (c *Canvas) At(x, y int) Cell {
	if uint(x) >= uint(c.w) || uint(y) >= uint(c.h) {
		return Cell{}
	}
	return c.cells[y*c.w+x]
}

// Set puts a narrow character of the program's own in a cell.
func (c *Canvas) Set(x, y int, r rune, s Style) {
	if uint(x) >= uint(c.w) || uint(y) >= uint(c.h) {
		return
	}
	i := y*c.w + x
	if c.cells[i].Rune < 0 {
		c.split(x, i)
	}
	c.cells[i] = c.cell(r, s)
}

func (c *Canvas) cell(r rune, s Style) Cell {
	switch {
	case r > ' ':
		return Cell{r, s}
	case s.Attr&(Reverse|Underline) == 0:
		return Cell{0, Style{Bg: s.Bg}} // blanks that look alike are alike, and need no redrawing
	}
	return Cell{0, s}
}

// span returns the part of a run of cells that is on the canvas, ready to be overwritten.
func (c *Canvas) span(x, y, w int) []Cell {
	from, to := max(x, 0), min(x+w, c.w)
	if uint(y) >= uint(c.h) || from >= to {
		return nil
	}
	if len(c.clusters) > 0 {
		c.split(from, y*c.w+from)
		c.split(to-1, y*c.w+to-1)
	}
	return c.cells[y*c.w+from : y*c.w+to]
}

// split blanks the other half of a wide character that is being overwritten.
func (c *Canvas) split(x, i int) {
	if c.cells[i].Rune == Covered {
		c.cells[i-1].Rune = 0
	} else if x+1 < c.w && c.cells[i+1].Rune == Covered {
		c.cells[i+1].Rune = 0
	}
}

// Fill repeats a character over an area.
func (c *Canvas) Fill(r Rect, char rune, s Style) {
	cell := c.cell(char, s)
	for y := r.Y; y < r.Bottom(); y++ {
		cells := c.span(r.X, y, r.W)
		for i := range cells {
			cells[i] = cell
		}
	}
}

// Box clears an area to the style's background, frames it, and returns the inside.
func (c *Canvas) Box(r Rect, title string, s Style) Rect {
	if r.W < 2 || r.H < 2 {
		return Rect{X: r.X, Y: r.Y}
	}
	c.Fill(r.Row(0), '─', s)
	c.Fill(r.Row(r.H-1), '─', s)
	c.Fill(r.Inset(1, 1), ' ', s)
	for y := r.Y + 1; y < r.Bottom()-1; y++ {
		c.Set(r.X, y, '│', s)
		c.Set(r.Right()-1, y, '│', s)
	}
	c.Set(r.X, r.Y, '╭', s)
	c.Set(r.Right()-1, r.Y, '╮', s)
	c.Set(r.X, r.Bottom()-1, '╰', s)
	c.Set(r.Right()-1, r.Bottom()-1, '╯', s)
	if title != "" {
		c.Pen(r.Row(0).Inset(2, 0)).Put(" ", s).Put(title, Heading).Put(" ", s)
	}
	return r.Inset(2, 1)
}

// Clickable gives an area a meaning. Later areas lie over earlier ones.
func (c *Canvas) Clickable(r Rect, t Target) { c.targets = append(c.targets, area{r, t}) }

// Modal forgets the clickable areas so far, for a box that lies over them.
func (c *Canvas) Modal() { c.targets = c.targets[:0] }

// TargetAt returns what a click on a cell means.
func (c *Canvas) TargetAt(x, y int) (Target, bool) {
	for i := len(c.targets) - 1; i >= 0; i-- {
		if c.targets[i].Has(x, y) {
			return c.targets[i].Target, true
		}
	}
	return Target{}, false
}
