// Package words keeps what users type harmless, and their names apart.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// How many combining marks one character may carry: accents, which fit any letter,
// and those of all kinds, since Indic, Tibetan and Burmese spell with their own.
const (
	maxAccents = 2
	maxMarks   = 5
)

// blanks look like a space, but are letters or symbols, which nothing would trim.
const blanks = "\u115f\u1160\u2800\u3164\uffa0"

// Clean returns text as one line that is safe on a terminal: without control
// characters, broken UTF-8, towers of combining marks, or format characters other
// than those that a language or an emoji is spelled with.
func Clean(text string) string {
	var b strings.Builder
	var base, last rune // the character that marks sit on, and the last one kept
	var accents, marks int
	for i, c := range text {
		switch {
		case unicode.IsSpace(c) || strings.ContainsRune(blanks, c):
			c, base = ' ', 0
		case last == blackFlag && flagTags.MatchString(text[i:]):
			b.WriteString(flagTags.FindString(text[i:]))
			last = 0
			continue
		case isJoiner(c) && !isJoiner(last) && joins(base, c, text[i+utf8.RuneLen(c):]):
		case !unicode.IsPrint(c) || c == unicode.ReplacementChar:
			continue
		case !unicode.IsMark(c):
			base, accents, marks = c, 0, 0
		default:
			marks++
			if unicode.Is(unicode.Inherited, c) || !unicode.In(base, shaped...) {
				accents++
			}
			if base == 0 || accents > maxAccents || marks > maxMarks {
				continue
			}
		}
		b.WriteRune(c)
		last = c
	}
	return Compose(strings.Join(strings.Fields(b.String()), " "))
}

// Compose joins letters with their accents, as some keyboards send them apart.
func Compose(text string) string { return norm.NFC.String(text) }
