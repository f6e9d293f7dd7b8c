package widget

import (
	"cmp"
	"slices"
	"strings"

	"tsuefa/tui/internal/draw"
)

// Entry is a row that does something.
type Entry struct {
	ID    string // keeps the cursor on the row while others come and go; else the label does
	Key   string // a shortcut
	Label string
	Value string
	About string // shown while the cursor is on the row
	Hint  string // for the keys line, where Enter on other rows does what this one does
	Loud  bool   // asks for attention
	Quiet bool   // matters less than the rows around it

	Tag    string     // a word before the label, in a column of its own
	Tone   draw.Style // of the tag
	Note   string     // after the label, if there is room
	Detail string     // has a column of its own in a wide list, and else stands in for a missing value
	Timer  Timer      // in place of the value

	HideCutValue bool // the value is left out where it would be cut

	Do   func()
	Turn func(step int) // changes the value; Enter turns it forward unless there is a Do
}

// Timer spells a time as of a frame, and asks for another when that changes.
type Timer func(*draw.Canvas) string

func (e Entry) same(other Entry) bool {
	return e.ID == other.ID && (e.ID != "" || e.Label == other.Label)
}

// Choice is a row that turns through some values.
func Choice[T comparable](label, about string, value *T, values []T, name func(T) string) Entry {
	return Entry{Label: label, About: about, Value: name(*value), Turn: func(step int) { *value = Turned(values, *value, step) }}
}

// Turned returns the option that lies a step from the current one, going round.
func Turned[T comparable](options []T, current T, step int) T {
	return options[(max(slices.Index(options, current), 0)+step+len(options))%len(options)]
}

// Urgent is the style of what asks for attention.
var Urgent = draw.Style{Fg: draw.Good, Attr: draw.Bold}

// The columns of a row.
const (
	tagWidth    = 10
	detailWidth = 23
	valueWidth  = 12
	wideRow     = 58
)

// Draw fits the columns into a row, the label first.
func (e Entry) Draw(c *draw.Canvas, r draw.Rect, s draw.Style, current bool) {
	quiet, wide := draw.Quiet, r.W >= wideRow
	switch {
	case current:
		quiet = draw.Plain
		Highlight(c, r)
	case e.Loud:
		s = Urgent
	case e.Quiet:
		s = draw.Quiet
	}
	if e.Tag != "" {
		c.Text(Column(&r, tagWidth+min(r.W/wideRow, 1)), e.Tag, e.Tone)
	}
	if e.Timer != nil {
		e.Value = e.Timer(c)
	}
	if before := r.W - detailWidth - valueWidth; e.Detail != "" && wide && draw.Width(e.Label+e.Note)+1 < before {
		c.Text(r.After(before), e.Detail, quiet)
	} else {
		e.Value = cmp.Or(e.Value, e.Detail)
	}
	width := max(r.W-draw.Width(e.Label)-1, r.W/3) // the label matters more
	switch e.Value = shorten(e.Value, width); {
	case e.Turn != nil:
		r = c.Right(r, "‹ "+e.Value+" ›", quiet)
	case e.Value == "" || e.HideCutValue && draw.Width(e.Value) > r.W-draw.Width(e.Label)-2:
	case e.Timer != nil:
		r = c.Right(r, e.Value, quiet)
	default:
		c.Right(r.After(r.W-width), e.Value, quiet)
		r.W -= min(draw.Width(e.Value), width) + 1
	}
	pen := c.Pen(r).Put(e.Label, s).Skip(1)
	if note := shorten(e.Note, pen.W); draw.Width(note) <= pen.W {
		pen.Put(note, quiet)
	}
}

// shorten drops the last parts of a dotted text until it fits, or only the first is left.
func shorten(text string, width int) string {
	for draw.Width(text) > width && strings.Contains(text, " · ") {
		text = text[:strings.LastIndex(text, " · ")]
	}
	return text
}

// Highlight lays a bar under the current row, which leads the eye from its label to its value.
func Highlight(c *draw.Canvas, r draw.Rect) {
	if c.Look.Painted() {
		c.Fill(draw.Rect{X: r.X - 1, Y: r.Y, W: r.W + 2, H: min(r.H, 1)}, ' ', draw.Style{Bg: draw.Stone})
	}
}

// Column cuts a column of a width from the left of a row, and leaves a gap after it.
func Column(r *draw.Rect, width int) draw.Rect {
	cut := draw.Rect{X: r.X, Y: r.Y, W: min(width, r.W), H: 1}
	*r = r.After(width + 1)
	return cut
}
