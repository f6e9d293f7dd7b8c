package menus

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// entry is a row that does something.
type entry struct {
	id    string // keeps the cursor on the row while others come and go; else the label does
	key   string // a shortcut
	label string
	value string
	about string // shown while the cursor is on the row
	hint  string // for the keys line, where Enter on other rows does what this one does
	loud  bool   // asks for attention
	quiet bool   // matters less than the rows around it

	tag    string // a word before the label, in a column of its own
	tone   draw.Style
	note   string // after the label, if there is room
	detail string // has a column of its own in a wide list, and else stands in for a missing value
	timer  timer  // in place of the value

	optional bool // the value is left out where it would be cut

	do   func()
	turn func(step int) // changes the value; Enter turns it forward unless there is a do
}

func (e entry) same(other entry) bool {
	return e.id == other.id && (e.id != "" || e.label == other.label)
}

// entries is a list of rows with a cursor.
type entries struct {
	ui.List
	rows []entry
}

func (m *entries) set(rows []entry) {
	if m.Index < len(m.rows) && (m.Index >= len(rows) || !m.current().same(rows[m.Index])) {
		if i := slices.IndexFunc(rows, m.current().same); i >= 0 {
			m.Index = i
		}
	}
	m.rows, m.Index = rows, max(min(m.Index, len(rows)-1), 0)
}

func (m *entries) current() entry {
	if m.Index >= len(m.rows) {
		return entry{}
	}
	return m.rows[m.Index]
}

// asking names the row that Enter would choose, for a ui.Asker.
func (m *entries) asking() string { return cmp.Or(m.current().id, m.current().label) }

func (m *entries) key(k term.Key) {
	if i := slices.IndexFunc(m.rows, func(e entry) bool { return e.key != "" && e.key == k.Name }); i >= 0 {
		m.Index, k = i, term.Key{Name: term.Enter}
	}
	chosen := m.Key(k, len(m.rows))
	switch e := m.current(); {
	case chosen && e.do != nil:
		e.do()
	case e.turn == nil:
	case chosen || k.Name == term.Right || k.Name == term.Space:
		e.turn(1)
	case k.Name == term.Left:
		e.turn(-1)
	}
}

func (m *entries) draw(c *draw.Canvas, r draw.Rect) {
	m.Draw(c, r, len(m.rows), func(i int, r draw.Rect, s draw.Style) { m.rows[i].draw(c, r, s, i == m.Index) })
}

// drawLit hides the cursor unless the list is where the keys go.
func (m *entries) drawLit(c *draw.Canvas, r draw.Rect, lit bool) {
	if lit {
		m.draw(c, r)
		return
	}
	m.Draw(c, r, len(m.rows), func(i int, r draw.Rect, _ draw.Style) {
		if i == m.Index {
			c.Set(r.X-2, r.Y, ' ', draw.Plain)
		}
		m.rows[i].draw(c, r, draw.Plain, false)
	})
}

var urgent = draw.Style{Fg: draw.Good, Attr: draw.Bold}

// The columns of a row.
const (
	tagWidth    = 10
	detailWidth = 23
	valueWidth  = 12
	wideRow     = 58
)

func (e entry) draw(c *draw.Canvas, r draw.Rect, s draw.Style, current bool) {
	quiet, wide := draw.Quiet, r.W >= wideRow
	switch {
	case current:
		quiet = draw.Plain
		highlight(c, r)
	case e.loud:
		s = urgent
	case e.quiet:
		s = draw.Quiet
	}
	if e.tag != "" {
		c.Text(column(&r, tagWidth+min(r.W/wideRow, 1)), e.tag, e.tone)
	}
	if e.timer != nil {
		e.value = e.timer(c)
	}
	if before := r.W - detailWidth - valueWidth; e.detail != "" && wide && draw.Width(e.label+e.note)+1 < before {
		c.Text(r.After(before), e.detail, quiet)
	} else {
		e.value = cmp.Or(e.value, e.detail)
	}
	width := max(r.W-draw.Width(e.label)-1, r.W/3) // the label matters more
	switch e.value = shorten(e.value, width); {
	case e.turn != nil:
		r = c.Right(r, "‹ "+e.value+" ›", quiet)
	case e.value == "" || e.optional && draw.Width(e.value) > r.W-draw.Width(e.label)-2:
	case e.timer != nil:
		r = c.Right(r, e.value, quiet)
	default:
		c.Right(r.After(r.W-width), e.value, quiet)
		r.W -= min(draw.Width(e.value), width) + 1
	}
	pen := c.Pen(r).Put(e.label, s).Skip(1)
	if note := shorten(e.note, pen.W); draw.Width(note) <= pen.W {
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

// count is a value that is shown only above zero.
func count(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// highlight lays a bar under the current row, which leads the eye from its label to its value.
func highlight(c *draw.Canvas, r draw.Rect) {
	if c.Look.Painted() {
		c.Fill(draw.Rect{X: r.X - 1, Y: r.Y, W: r.W + 2, H: min(r.H, 1)}, ' ', draw.Style{Bg: draw.Stone})
	}
}

// turned returns the option that lies a step from the current one, going round.
func turned[T comparable](options []T, current T, step int) T {
	return options[(max(slices.Index(options, current), 0)+step+len(options))%len(options)]
}

func (m *entries) hints(r base) []ui.Hint {
	if len(m.rows) == 0 {
		return nil
	}
	hints := []ui.Hint{ui.H(ui.UpDown, r.Lang.T("key.choose"))}
	if m.current().turn != nil {
		hints = append(hints, ui.H(ui.LeftRight, r.Lang.T("key.change")))
	}
	if m.current().do != nil {
		hints = append(hints, ui.H(term.Enter, r.Lang.T("key.go")))
	}
	return hints
}
