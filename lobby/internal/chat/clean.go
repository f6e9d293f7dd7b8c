package chat

import (
	"strconv"
	"unicode/utf8"

	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/words"
)

const maxText = 300 // characters

// Clean checks the length of what a user typed, and makes it harmless.
func Clean(text string) (string, error) {
	if utf8.RuneCountInString(text) > maxText {
		return "", refuse.TextTooLong.About(strconv.Itoa(maxText))
	}
	text = words.Clean(text)
	if text == "" {
		return "", refuse.NotText
	}
	return text, nil
}
