package ui

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"tsuefa/tui/internal/term"
)

// The keys that open a text field on a screen where other letters play.
const (
	TalkKey = "t"
	MoveKey = ":"
)

const (
	strayPause   = 500 * time.Millisecond // ends a text
	strayLetters = 3                      // different ones in a row, besides the steps, make a word
	longestWalk  = 12                     // steps at once; more cross no board
)

// strayText recognises text that comes where no field is open: a paste, which
// not every terminal marks, or a sentence from somebody who believes the chat open.
type strayText struct {
	letters  string // the different ones of the keys in a row so far
	dropping bool
	last     time.Time
}

// pasteable reports whether a key can be part of a pasted text.
func pasteable(k term.Key) bool { return k.Text != "" || k.Name == term.Enter || k.Name == term.Tab }

func opensField(k term.Key) bool { return k.Name == TalkKey || k.Name == MoveKey || k.Name == ";" }

// catches reports whether a key is part of a text.
func (s *strayText) catches(k term.Key, layout *term.Layout, now time.Time) bool {
	if now.Sub(s.last) >= strayPause || !pasteable(k) {
		*s = strayText{}
	}
	s.last = now
	if k.Name == term.Paste {
		return true
	}
	if k.Text == "" {
		s.letters = ""
	} else if strings.ContainsFunc(k.Text, unicode.IsLetter) && layout.Step(k) < 0 && !strings.Contains(s.letters, k.Text) && !s.dropping {
		s.letters += k.Text
	}
	s.dropping = s.dropping || len([]rune(s.letters)) >= strayLetters || pasted(append([]term.Key{k}, k.Ahead...), layout)
	return s.dropping
}

// spill drops the rest of a text whose field has closed, or did not open.
func (s *strayText) spill(rest []term.Key, now time.Time) {
	if len(rest) > 0 && pasteable(rest[0]) && !opensField(rest[0]) {
		s.dropping, s.last = true, now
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
	return others > 0 && steps+others >= 3 || steps > longestWalk
}
