package ui

import (
	"slices"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
)

// Names for a Hint that stands for several keys.
const (
	Arrows    = "←↑↓→"
	UpDown    = "↑↓"
	LeftRight = "←→"
)

// Hint names a key, as term.Key does, and says what it does now.
type Hint struct{ Key, Does string }

// H makes a Hint.
func H(key, does string) Hint { return Hint{key, does} }

// Header draws the top line: the title, then details, and a note at the right.
func Header(c *draw.Canvas, note, title string, details ...string) {
	line := c.Bounds().Row(0)
	c.Fill(line, ' ', draw.Style{Bg: draw.Panel})
	line = line.Inset(1, 0)
	if draw.Width(note) <= line.W/2 {
		line = c.Right(line, note, draw.Quiet)
	}
	pen := c.Pen(line).Put(title, draw.Heading)
	for _, detail := range details {
		if detail != "" && draw.Width(detail)+3 <= pen.W {
			pen = pen.Put(" · ", draw.Quiet).Put(detail, draw.Plain)
		}
	}
}

// Keys draws the bottom line, which names the keys that work now and makes them
// clickable. Hints that do not fit are dropped from the end, except Enter and the last.
func Keys(c *draw.Canvas, hints ...Hint) {
	line := c.Bounds().Row(c.Bounds().H - 1)
	c.Fill(line, ' ', draw.Style{Bg: draw.Panel})
	if len(hints) == 0 {
		return
	}
	pen, last := c.Pen(line.Inset(1, 0)), hints[len(hints)-1]
	hints, reserved := hints[:len(hints)-1], last.width()
	if i := slices.IndexFunc(hints, func(h Hint) bool { return h.Key == term.Enter }); i >= 0 {
		reserved += hints[i].width() + 2
	}
	for _, h := range hints {
		if h.Key == term.Enter {
			reserved -= h.width() + 2
		}
		if h.Does != "" && h.width()+2+reserved <= pen.W {
			pen = h.draw(c, pen).Skip(2)
		}
	}
	last.draw(c, pen)
}

func (h Hint) width() int { return draw.Width(h.Key) + 1 + draw.Width(h.Does) }

func (h Hint) draw(c *draw.Canvas, pen draw.Pen) draw.Pen {
	if h.Does == "" {
		return pen
	}
	// Of two arrows the first leads back. The second and the words lead on.
	first, rest := h.Key, h.Key
	switch h.Key {
	case UpDown:
		first, rest = term.Up, term.Down
	case LeftRight:
		first, rest = term.Left, term.Right
	}
	c.Clickable(draw.Rect{X: pen.X, Y: pen.Y, W: 1, H: 1}, draw.Target{Key: first})
	c.Clickable(draw.Rect{X: pen.X + 1, Y: pen.Y, W: h.width() - 1, H: 1}, draw.Target{Key: rest})
	return pen.Put(h.Key, draw.Heading).Skip(1).Put(h.Does, draw.Quiet)
}

// Dialog draws a box in the middle of an area, over whatever is there, with w by
// h cells inside if there is room. It returns the inside.
func Dialog(c *draw.Canvas, over draw.Rect, title string, w, h int) draw.Rect {
	c.Modal()
	return c.Box(over.Centre(max(w, draw.Width(title)+2)+4, h+2), title, draw.Style{Fg: draw.Muted, Bg: draw.Panel})
}

// Clicked returns the index of what a key clicked, if it is one of the count
// that start at first.
func Clicked(k term.Key, first, count int) (int, bool) {
	return k.Index - first, k.Name == term.Click && k.Index >= first && k.Index < first+count
}
