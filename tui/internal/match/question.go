package match

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
)

// Click indexes above those of the stones.
const (
	firstOption = 100
	firstEntry  = 200
)

// question is a prompt with buttons. With none, it is only a prompt.
type question struct {
	text    string
	options []option
	index   int
	back    func() // what Esc does, if it does not open the menu
}

type option struct {
	label string
	do    func()
	key   string      // a shortcut
	item  engine.Item // whose letter is a shortcut too
}

func (q *question) add(label string, do func()) {
	q.options = append(q.options, option{label: label, do: do})
}

func (q *question) chosen() string { return q.options[q.index].label }

// choose keeps the cursor on a button when the ones beside it have changed.
func (q *question) choose(label string) {
	if i := slices.IndexFunc(q.options, func(o option) bool { return o.label == label }); i >= 0 {
		q.index = i
	}
}

// key reports whether the key was for the question.
func (q *question) key(k term.Key, letters *board.Letters) bool {
	count := len(q.options)
	switch {
	case k.Name == term.Esc && q.back != nil:
		q.back()
	case count == 0:
		return false
	case k.Name == term.Left || k.Name == term.Up || k.Name == term.BackTab:
		q.index = (q.index + count - 1) % count
	case k.Name == term.Right || k.Name == term.Down || k.Name == term.Tab:
		q.index = (q.index + 1) % count
	case k.Name == term.Enter || k.Name == term.Space:
		q.options[q.index].do()
	default:
		for i, o := range q.options {
			if o.answers(k, letters) || k.Name == strconv.Itoa(i+1) || k.Name == term.Click && k.Index == firstOption+i {
				q.index = i
				o.do()
				return true
			}
		}
		return false
	}
	return true
}

// answers takes an item's letter in the player's language, or else in English.
func (o option) answers(k term.Key, letters *board.Letters) bool {
	typed, size := utf8.DecodeRuneInString(k.Text)
	if o.item == engine.NoItem || size != len(k.Text) {
		return k.Name == o.key
	}
	return unicode.ToUpper(typed) == letters[o.item] || strings.EqualFold(k.Text, string(o.item.Letter()))
}

// draw writes the question above the keys line.
func (q *question) draw(c *draw.Canvas, p *plan) {
	width, indent := c.Bounds().W, draw.Width(q.text)+2
	if indent <= width && q.buttons(nil, width, indent, 0) == 1 {
		c.Text(p.raise(c, 1).After(1), q.text, draw.Strong)
		q.buttons(c, width, indent, p.top)
		return
	}
	if len(q.options) > 0 {
		q.buttons(c, width, 1, p.raise(c, q.buttons(nil, width, 1, 0)).Y)
	}
	p.say(c, q.text, draw.Strong)
}

// buttons lays the options out from x, y and counts their rows. Without a canvas it only counts.
func (q *question) buttons(c *draw.Canvas, width, x, y int) (rows int) {
	for i, o := range q.options {
		w := draw.Width(o.label) + 2
		if x+w > width && x > 1 {
			x, rows = 1, rows+1
		}
		if r := (draw.Rect{X: x, Y: y + rows, W: w, H: 1}); c != nil {
			style, left, right := draw.Style{Bg: draw.Stone}, " ", " "
			if i == q.index {
				style, left, right = c.Look.Selected(), "[", "]"
			}
			c.Pen(r).Put(left, style).Put(o.label, style).Put(right, style)
			c.Clickable(r, draw.Target{Index: firstOption + i})
		}
		x += w + 1
	}
	return rows + 1
}
