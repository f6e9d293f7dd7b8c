package chat

import (
	"strconv"
	"time"
	"unicode/utf8"

	"golang.org/x/time/rate"

	"tsuefa/lobby/internal/refuse"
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

// Allowance is how much one player may still say. It is full when it is zero.
type Allowance struct{ lines *rate.Limiter }

// Take counts a line against a limit for each minute, which is the same every time. 0 is none.
func (a *Allowance) Take(perMinute int) error {
	if perMinute == 0 {
		return nil
	}
	if a.lines == nil {
		a.lines = rate.NewLimiter(rate.Every(time.Minute/time.Duration(perMinute)), min(perMinute, burst))
	}
	if !a.lines.Allow() {
		return refuse.ChatTooFast.About(strconv.Itoa(perMinute))
	}
	return nil
}
