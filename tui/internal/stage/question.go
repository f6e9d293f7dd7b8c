package stage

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

// The indexes of what can be clicked, above those of the stones.
const (
	firstOption = 100
	FirstFree   = 200     // of a screen's own
	FirstEvent  = 1 << 20 // of the first event in the list of moves
)

// Question is a prompt with buttons. With none, it is only a prompt.
type Question struct {
	Text    string
	Options []Option
	Index   int
	Back    func() // what Esc does, if it does not open the menu
}

// Option is a button of a question, or an entry of a menu.
type Option struct {
	Label string
	Do    func()
	Key   string      // a shortcut
	Item  engine.Item // whose letter is a shortcut too
}

// Add appends a button.
func (q *Question) Add(label string, do func()) {
	q.Options = append(q.Options, Option{Label: label, Do: do})
}

// Chosen returns the label of the button under the cursor.
func (q *Question) Chosen() string { return q.Options[q.Index].Label }

// Choose keeps the cursor on a button when the ones beside it have changed.
func (q *Question) Choose(label string) {
	if i := slices.IndexFunc(q.Options, func(o Option) bool { return o.Label == label }); i >= 0 {
		q.Index = i
	}
}

// Key reports whether the key was for the question.
func (q *Question) Key(k term.Key, letters *board.Letters) bool {
	count := len(q.Options)
	switch {
	case k.Name == term.Esc && q.Back != nil:
		q.Back()
	case count == 0:
		return false
	case k.Name == term.Left || k.Name == term.Up || k.Name == term.BackTab:
		q.Index = (q.Index + count - 1) % count
	case k.Name == term.Right || k.Name == term.Down || k.Name == term.Tab:
		q.Index = (q.Index + 1) % count
	case k.Name == term.Enter || k.Name == term.Space:
		q.Options[q.Index].Do()
	default:
		i := q.shortcut(k, letters)
		if i < 0 {
			return false
		}
		q.Index = i
		q.Options[i].Do()
	}
	return true
}

// shortcut returns the index of the button that a letter, a digit or a click stands for, or -1.
func (q *Question) shortcut(k term.Key, letters *board.Letters) int {
	for i, o := range q.Options {
		if o.answers(k, letters) || k.Name == strconv.Itoa(i+1) || k.Name == term.Click && k.Index == firstOption+i {
			return i
		}
	}
	return -1
}

// answers takes an item's letter in the player's language, or else in English.
func (o Option) answers(k term.Key, letters *board.Letters) bool {
	typed, size := utf8.DecodeRuneInString(k.Text)
	if o.Item == engine.NoItem || size != len(k.Text) {
		return k.Name == o.Key
	}
	return unicode.ToUpper(typed) == letters[o.Item] || strings.EqualFold(k.Text, string(o.Item.Letter()))
}

// Draw writes the question above the keys line.
func (q *Question) Draw(c *draw.Canvas, layout *Layout) {
	width, indent := c.Bounds().W, draw.Width(q.Text)+2
	if indent <= width && q.buttons(nil, width, indent, 0) == 1 {
		c.Text(layout.Raise(c, 1).After(1), q.Text, draw.Strong)
		q.buttons(c, width, indent, layout.PromptTop)
		return
	}
	if len(q.Options) > 0 {
		q.buttons(c, width, 1, layout.Raise(c, q.buttons(nil, width, 1, 0)).Y)
	}
	layout.Say(c, q.Text, draw.Strong)
}

// buttons lays the options out from x, y and counts their rows. Without a canvas it only counts.
func (q *Question) buttons(c *draw.Canvas, width, x, y int) (rows int) {
	for i, o := range q.Options {
		w := draw.Width(o.Label) + 2
		if x+w > width && x > 1 {
			x, rows = 1, rows+1
		}
		if r := (draw.Rect{X: x, Y: y + rows, W: w, H: 1}); c != nil {
			style, left, right := draw.Style{Bg: draw.Stone}, " ", " "
			if i == q.Index {
				style, left, right = c.Look.Selected(), "[", "]"
			}
			c.Pen(r).Put(left, style).Put(o.Label, style).Put(right, style)
			c.Clickable(r, draw.Target{Index: firstOption + i})
		}
		x += w + 1
	}
	return rows + 1
}
