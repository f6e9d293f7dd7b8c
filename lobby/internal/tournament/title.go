package tournament

import (
	"strconv"
	"unicode/utf8"

	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/protocol"
)

// CleanTitle returns what somebody has typed as a title. Only empty text gives an empty one.
func CleanTitle(text string) (string, error) {
	title := words.Clean(text)
	switch {
	case title == "" && text != "":
		return "", refuse.NotText
	case utf8.RuneCountInString(title) > protocol.LongestTitle:
		return "", refuse.TitleTooLong.About(strconv.Itoa(protocol.LongestTitle))
	}
	return title, nil
}
