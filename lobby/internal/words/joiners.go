package words

import (
	"regexp"
	"unicode"
	"unicode/utf8"
)

const (
	nonJoiner = '\u200c'
	joiner    = '\u200d'
	blackFlag = '🏴'
)

// flagTags turn a black flag into that of a region, such as Scotland.
var flagTags = regexp.MustCompile(`^[\x{e0030}-\x{e0039}\x{e0061}-\x{e007a}]{3,6}\x{e007f}`)

// shaped are the scripts whose letters change with their neighbours and their marks.
var shaped = []*unicode.RangeTable{
	unicode.Arabic, unicode.Syriac, unicode.Nko, unicode.Mongolian, unicode.Hebrew,
	unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil, unicode.Telugu,
	unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Tibetan, unicode.Myanmar, unicode.Khmer, unicode.Thai, unicode.Lao,
}

func isJoiner(c rune) bool { return c == joiner || c == nonJoiner }

// joins reports whether the joiner c affects how base and the text after it are drawn.
func joins(base, c rune, rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest)
	return unicode.In(base, shaped...) || c == joiner && isPicture(base) && isPicture(next)
}

// isPicture reports whether c is an emoji or a skin tone. It is also true for some other symbols.
func isPicture(c rune) bool { return c >= '←' && c != unicode.ReplacementChar && unicode.IsSymbol(c) }
