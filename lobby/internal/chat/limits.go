package chat

import (
	"strconv"
	"time"
	"unicode/utf8"

	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/uptime"
	"tsuefa/lobby/internal/words"
)

const (
	maxText = 300 // characters
	burst   = 10  // lines
)

// Clean checks the length of what a user typed, and makes it harmless.
func Clean(text string) (string, error) {
	if utf8.RuneCountInString(text) > maxText {
		return "", refuse.TextTooLong.About(strconv.Itoa(maxText))
	}
	if text = words.Clean(text); text == "" {
		return "", refuse.NotText
	}
	return text, nil
}

// Allowance is how much one player may still say. It is full when it is zero. It is
// a plain value, so that a line that is taken back costs nothing.
type Allowance struct{ fullAt uptime.Time }

// Take counts a line against a limit for each minute, which is the same every time. 0 is none.
func (a *Allowance) Take(perMinute int, now uptime.Time) error {
	if perMinute == 0 {
		return nil
	}
	perLine := time.Minute / time.Duration(perMinute)
	fullAt := max(a.fullAt, now).Add(perLine)
	if fullAt.Sub(now) > perLine*time.Duration(min(perMinute, burst)) {
		return refuse.ChatTooFast.About(strconv.Itoa(perMinute))
	}
	a.fullAt = fullAt
	return nil
}
