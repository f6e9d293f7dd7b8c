package term

import "tsuefa/tui/internal/draw"

// probe is how far the terminal has been asked about its ambiguous characters.
type probe uint8

const (
	unasked probe = iota
	asked
	answered
)

// askWidth draws an East Asian ambiguous character and asks where the cursor is.
// It uses the second row, since a report from the first looks like F3.
const askWidth = "\x1b[2;1H●\x1b[6n"

// measure appends the question, once. The first frame wipes it, and does not wait for the answer.
func (s *Screen) measure(out []byte) []byte {
	if s.probe != unasked || !s.windowed || s.guessed == draw.ASCII || s.guessed == draw.Console || !s.client.mayBeWide() {
		return out
	}
	s.probe = asked
	return append(out, askWidth...)
}

// measured takes a cursor report, and reports whether it has changed GuessedGlyphs.
func (s *Screen) measured(x, y int) (changed bool) {
	if s.probe != asked || y != 1 || x < 1 || x > 3 {
		return false
	}
	before := s.guessed
	switch s.probe = answered; x {
	case 1:
		s.guessed = s.client.narrowGlyphs()
	case 2:
		s.guessed = draw.Wide
	case 3: // a cell for each byte, as from plink in a Windows console with an old code page
		s.guessed = draw.ASCII
	}
	if s.guessed != before {
		s.frame.forget()
	}
	return s.guessed != before
}
