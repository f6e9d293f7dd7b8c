package outgoing

import (
	"regexp"
	"strings"
	"unicode"
)

// plainWord matches the words that inert leaves whole: a time such as 19:00, a name with underscores only between its
// letters, and a lone ampersand.
var plainWord = regexp.MustCompile(`^\(?(\d{1,2}:\d\d|[\pL\d]+(_[\pL\d]+)+|&)[).,;:]*$`)

// inert returns a sentence from which no chat or phone can make a mention, a link or markup, whatever a name or
// a title has put into it. Each service has its own markup, and its own way to escape it. So this keeps
// only the characters that mean nothing to any of them, and writes a space for the others.
func inert(sentence string) string {
	words := strings.Fields(sentence)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = inertWord(word)
		}
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func inertWord(word string) string {
	end := len(strings.TrimRight(word, `.:!?,;)"»`)) // a full stop or a colon at the end makes no address
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit, unicode.So) || strings.ContainsRune(`-+%,;!?()'’"«»№—–·…`, r) {
			return r
		}
		return ' '
	}, word[:end]) + word[end:]
}
