package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
)

// LongestText is the most characters that the lobby takes in a line of chat, a report or a reason.
const LongestText = 300

const keptLines = 20 // in a field's history

// Field is one line of text being typed, with the keys of readline.
type Field struct {
	Limit int // in runes
	line

	undo    line
	edit    edit     // what the last key did
	killed  string   // for Ctrl+Y
	history []string // the oldest first
	back    int      // how far into it Up has gone
	fresh   string   // the line that Up left
}

// line is a text with the cursor between its halves.
type line struct{ before, after string }

type edit uint8

const (
	otherEdit edit = iota
	typeEdit
	killEdit
)

// Text returns what was typed.
func (f *Field) Text() string { return f.before + f.after }

// Cursor returns the cursor's place in Text, in bytes.
func (f *Field) Cursor() int { return len(f.before) }

// Set replaces the text, and puts the cursor at its end.
func (f *Field) Set(text string) { f.line = line{before: text} }

// Finish empties the field, and keeps its line for Up.
func (f *Field) Finish() {
	if text := f.Text(); strings.TrimSpace(text) != "" {
		f.history = append(slices.DeleteFunc(f.history, func(old string) bool { return old == text }), text)
		f.history = slices.Delete(f.history, 0, max(len(f.history)-keptLines, 0))
	}
	f.line, f.undo, f.edit, f.back, f.fresh = line{}, line{}, otherEdit, 0, ""
}

// Key edits the text by whole characters, and reports whether the key was for that.
func (f *Field) Key(k term.Key) bool {
	old, last := f.line, f.edit
	f.edit = otherEdit
	if to, ok := f.motion(k); ok {
		f.moveTo(to)
		return true
	}
	switch to, kills := f.killing(k); {
	case kills:
		f.kill(to, last == killEdit)
	case k.Name == term.Backspace:
		f.before = draw.DropLast(f.before)
	case k.Name == term.Delete || k.Name == term.CtrlD:
		f.after = draw.DropFirst(f.after)
	case k.Name == term.Up || k.Name == "ctrl+p":
		f.recall(f.back + 1)
	case k.Name == term.Down || k.Name == "ctrl+n":
		f.recall(f.back - 1)
	case k.Name == "ctrl+y":
		f.insert(f.killed)
	case k.Name == "ctrl+t":
		f.transpose()
	case k.Name == "ctrl+_":
		f.line = f.undo
	case k.Text != "":
		f.insert(k.Text)
		f.edit = typeEdit
	default:
		return false
	}
	if f.line != old && (f.edit != typeEdit || last != typeEdit) {
		f.undo = old
	}
	return true
}

// motion returns where a key takes the cursor.
func (f *Field) motion(k term.Key) (to int, ok bool) {
	switch name := k.Name; {
	case name == "alt+b" || name == term.Left && k.ByWord:
		return f.wordStart(inWord), true
	case name == "alt+f" || name == term.Right && k.ByWord:
		return f.wordEnd(), true
	case name == term.Left || name == "ctrl+b":
		return len(draw.DropLast(f.before)), true
	case name == term.Right || name == "ctrl+f":
		return len(f.before) + len(first(f.after)), true
	case name == term.Home || name == "ctrl+a":
		return 0, true
	case name == term.End || name == "ctrl+e":
		return len(f.before) + len(f.after), true
	}
	return 0, false
}

// killing returns how far from the cursor a key cuts.
func (f *Field) killing(k term.Key) (to int, ok bool) {
	switch name := k.Name; {
	case name == "ctrl+u":
		return 0, true
	case name == "ctrl+k":
		return len(f.before) + len(f.after), true
	case name == "ctrl+w":
		return f.wordStart(func(char string) bool { return char != " " }), true
	case name == term.Backspace && k.ByWord:
		return f.wordStart(inWord), true
	case name == "alt+d" || name == term.Delete && k.ByWord:
		return f.wordEnd(), true
	}
	return 0, false
}

func first(text string) string { return text[:len(text)-len(draw.DropFirst(text))] }

func inWord(char string) bool {
	r, _ := utf8.DecodeRuneInString(char)
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

func (f *Field) wordStart(inWord func(char string) bool) (start int) {
	for at, inside := 0, false; at < len(f.before); {
		char := first(f.before[at:])
		if inWord(char) && !inside {
			start = at
		}
		at, inside = at+len(char), inWord(char)
	}
	return start
}

func (f *Field) wordEnd() int {
	rest := f.after
	for rest != "" && !inWord(rest) {
		rest = draw.DropFirst(rest)
	}
	for inWord(rest) {
		rest = draw.DropFirst(rest)
	}
	return len(f.before) + len(f.after) - len(rest)
}

func (f *Field) moveTo(at int) {
	text := f.Text()
	f.line = line{text[:at], text[at:]}
}

// kill cuts up to a place. Cuts in a row are yanked back as one.
func (f *Field) kill(to int, again bool) {
	text, at := f.Text(), f.Cursor()
	if !again && to != at {
		f.killed = ""
	}
	if to < at {
		f.killed = text[to:at] + f.killed
	} else {
		f.killed += text[at:to]
	}
	f.line, f.edit = line{text[:min(to, at)], text[max(to, at):]}, killEdit
}

// insert adds as many whole characters as there is room for.
func (f *Field) insert(text string) {
	room, end := f.Limit-utf8.RuneCountInString(f.before)-utf8.RuneCountInString(f.after), 0
	for end < len(text) {
		char := first(text[end:])
		if room -= utf8.RuneCountInString(char); room < 0 {
			break
		}
		end += len(char)
	}
	f.before += text[:end]
}

func (f *Field) transpose() {
	if f.after == "" {
		f.moveTo(len(draw.DropLast(f.before)))
	}
	rest, under := draw.DropLast(f.before), first(f.after)
	f.line = line{rest + under + f.before[len(rest):], f.after[len(under):]}
}

func (f *Field) recall(back int) {
	if back < 0 || back > len(f.history) {
		return
	}
	if f.back == 0 {
		f.fresh = f.Text()
	}
	if f.back = back; back == 0 {
		f.Set(f.fresh)
	} else {
		f.Set(f.history[len(f.history)-back])
	}
}

// Draw shows the text around the cursor in the area's first row.
func (f *Field) Draw(c *draw.Canvas, r draw.Rect) {
	before := f.before
	for over := draw.Width(before) + 2 - r.W; over > 0 && before != ""; {
		char := first(before)
		before, over = before[len(char):], over-draw.Width(char)
	}
	under := first(f.after)
	rest := f.after[len(under):]
	if under == "" {
		under = " "
	}
	c.Pen(r).Put(before, draw.Plain).Put(under, draw.Style{Attr: draw.Reverse}).Put(rest, draw.Plain)
}
