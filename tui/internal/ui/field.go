package ui

import (
	"strings"
	"unicode/utf8"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
)

// LongestText is the most characters that the lobby takes in a line of chat, a report or a reason.
const LongestText = 300

// Field is one line of text being typed.
type Field struct {
	Limit         int    // in runes
	before, after string // the cursor is between them
}

// Text returns what was typed.
func (f *Field) Text() string { return f.before + f.after }

// Set replaces the text, and puts the cursor at its end.
func (f *Field) Set(text string) { f.before, f.after = text, "" }

// Key edits the text by whole characters, and reports whether the key was for that.
func (f *Field) Key(k term.Key) bool {
	switch k.Name {
	case term.Backspace:
		f.before = draw.DropLast(f.before)
	case term.Delete:
		f.after = draw.DropFirst(f.after)
	case term.Left:
		f.split(len(draw.DropLast(f.before)))
	case term.Right:
		f.split(len(f.Text()) - len(draw.DropFirst(f.after)))
	case term.Home:
		f.split(0)
	case term.End:
		f.Set(f.Text())
	case term.CtrlU:
		f.before = ""
	case term.CtrlW:
		f.before = f.before[:strings.LastIndexByte(strings.TrimRight(f.before, " "), ' ')+1]
	default:
		typed, room := []rune(k.Text), f.Limit-utf8.RuneCountInString(f.Text())
		f.before += string(typed[:max(min(len(typed), room), 0)])
		return k.Text != ""
	}
	return true
}

func (f *Field) split(at int) {
	text := f.Text()
	f.before, f.after = text[:at], text[at:]
}

// Draw shows the text around the cursor in the area's first row.
func (f *Field) Draw(c *draw.Canvas, r draw.Rect) {
	before := f.before
	for over := draw.Width(before) + 2 - r.W; over > 0 && before != ""; {
		rest := draw.DropFirst(before)
		before, over = rest, over-draw.Width(before[:len(before)-len(rest)])
	}
	rest := draw.DropFirst(f.after)
	under := f.after[:len(f.after)-len(rest)]
	if under == "" {
		under = " "
	}
	c.Pen(r).Put(before, draw.Plain).Put(under, draw.Style{Attr: draw.Reverse}).Put(rest, draw.Plain)
}
