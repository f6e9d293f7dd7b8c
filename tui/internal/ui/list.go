package ui

import (
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
)

const pageStep = 10

// List is a cursor in rows that the screen keeps. The zero List is ready.
type List struct {
	Index int
	First int // the click index of row 0, for a screen with several clickable things
	top   int
}

// Key moves the cursor in a list of count rows, and reports whether a row was
// chosen with Enter or a click.
func (l *List) Key(k term.Key, count int) (chosen bool) {
	if count == 0 {
		return false
	}
	l.Index = min(max(l.Index, 0), count-1)
	switch k.Name {
	case term.Up, term.BackTab:
		l.Index = (l.Index + count - 1) % count
	case term.Down, term.Tab:
		l.Index = (l.Index + 1) % count
	case term.WheelUp:
		l.Index--
	case term.WheelDown:
		l.Index++
	case term.PageUp:
		l.Index -= pageStep
	case term.PageDown:
		l.Index += pageStep
	case term.Home:
		l.Index = 0
	case term.End:
		l.Index = count - 1
	}
	l.Index = min(max(l.Index, 0), count-1)
	if i, ok := Clicked(k, l.First, count); ok {
		l.Index = i
		return true
	}
	return k.Name == term.Enter
}

// Draw scrolls the cursor into the area, marks it, and has each visible row
// drawn in the room and the style that it is given.
func (l *List) Draw(c *draw.Canvas, r draw.Rect, count int, row func(i int, r draw.Rect, s draw.Style)) {
	l.Index = max(min(l.Index, count-1), 0)
	l.top = max(min(l.top, l.Index, count-r.H), l.Index-r.H+1, 0)
	for i := l.top; i < min(count, l.top+r.H); i++ {
		line, style := r.Row(i-l.top), draw.Plain
		c.Clickable(line, draw.Target{Index: l.First + i})
		switch {
		case i == l.Index:
			style = draw.Heading
			c.Text(line, "►", style)
		case i == l.top && i > 0:
			c.Text(line, "↑", draw.Quiet)
		case i == l.top+r.H-1 && i < count-1:
			c.Text(line, "↓", draw.Quiet)
		}
		row(i, line.After(2), style)
	}
}
