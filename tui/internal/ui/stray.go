package ui

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"tsuefa/tui/internal/term"
)

// The keys that open a text field on a screen where other letters play.
const (
	TalkKey          = "t"
	MoveKey          = ":"
	UnshiftedMoveKey = ";"
)

const (
	linePause    = 500 * time.Millisecond  // ends a paste, or a text after its Enter
	wordPause    = 1500 * time.Millisecond // ends a sentence that is being typed
	strayLetters = 3                       // different ones in a row, besides the steps, make a word
)

// strayText recognises text that comes where no field is open: a paste, which
// not every terminal marks, or a sentence from somebody who believes the chat open.
// It keeps the letters from working as shortcuts. App.Confirmed guards the acts that count.
type strayText struct {
	letters  string // the different ones of the keys in a row so far
	dropping bool
	byHand   bool // the text is being typed, and has not reached its Enter
	last     time.Time
}

// pasteable reports whether a key can be part of a pasted text.
func pasteable(k term.Key) bool { return k.Text != "" || k.Name == term.Enter || k.Name == term.Tab }

func opensField(k term.Key) bool {
	return k.Name == TalkKey || k.Name == MoveKey || k.Name == UnshiftedMoveKey
}

// catches reports whether a key is part of a text.
func (s *strayText) catches(k term.Key, ahead []term.Key, layout *term.Layout, now time.Time) bool {
	if pause := now.Sub(s.last); pause >= wordPause || pause >= linePause && !s.byHand || !pasteable(k) {
		*s = strayText{}
	}
	s.last = now
	switch {
	case k.Name == term.Paste:
		return true
	case k.Text == "":
		s.letters, s.byHand = "", false
	case !s.dropping && strings.ContainsFunc(k.Text, unicode.IsLetter) && layout.Step(k) < 0 && !strings.Contains(s.letters, k.Text):
		s.letters += k.Text
	}
	if utf8.RuneCountInString(s.letters) >= strayLetters {
		s.expect(now)
	}
	s.dropping = s.dropping || pasteable(k) && pasted(append(append(make([]term.Key, 0, 16), k), ahead...), layout)
	return s.dropping
}

// expect drops the sentence that is about to be typed.
func (s *strayText) expect(now time.Time) { *s = strayText{dropping: true, byHand: true, last: now} }

// spill drops the rest of a paste whose first line has closed its field.
func (s *strayText) spill(rest []term.Key, now time.Time) {
	if len(rest) > 0 && pasteable(rest[0]) && !opensField(rest[0]) {
		*s = strayText{dropping: true, last: now}
	}
}

// pasted tells a text from keys that a slow link has bunched. Those are steps,
// Enters and a shortcut or two, or else a line for the field that the first opens.
func pasted(keys []term.Key, layout *term.Layout) bool {
	if end := slices.IndexFunc(keys, func(k term.Key) bool { return !pasteable(k) }); end >= 0 {
		keys = keys[:end]
	}
	if len(keys) > 0 && opensField(keys[0]) {
		end := slices.IndexFunc(keys, func(k term.Key) bool { return k.Name == term.Enter })
		return end >= 0 && pasted(keys[end+1:], layout)
	}
	var steps, others int
	for _, k := range keys {
		switch {
		case k.Name == term.Enter && others >= 2:
			return true
		case k.Text == "" || k.Name == term.Space:
		case layout.Step(k) >= 0:
			steps++
		default:
			others++
		}
	}
	return others > 0 && steps+others >= 3
}
