// Package words keeps what users type harmless, and their names apart.
package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxMarks is how many combining marks one character may carry.
const maxMarks = 2

// Clean returns text as one line that is safe on a terminal: without control
// and format characters, broken UTF-8, or towers of combining marks.
func Clean(text string) string {
	var b strings.Builder
	marks := maxMarks // a mark needs a character to sit on
	for _, c := range text {
		switch {
		case unicode.IsSpace(c):
			b.WriteByte(' ')
			marks = maxMarks
		case !unicode.IsPrint(c) || c == unicode.ReplacementChar:
		case !unicode.IsMark(c):
			b.WriteRune(c)
			marks = 0
		case marks < maxMarks:
			b.WriteRune(c)
			marks++
		}
	}
	return Compose(strings.Join(strings.Fields(b.String()), " "))
}

// Compose joins letters with their accents, as some keyboards send them apart.
func Compose(text string) string { return norm.NFC.String(text) }
