package main

import (
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"tsuefa/engine"
)

const (
	width  = 80
	height = 24
)

// screen follows just the sequences that the server's frames use. A whole
// emulator for each of ten thousand clients would cost more than the server does.
type screen struct {
	cells    [height][width]rune
	x, y     int
	state    byte // 0, or the last byte that opened a sequence
	params   [2]int
	param    int
	fragment []byte // of a character that a read cut in two
}

func (s *screen) write(data []byte) {
	if len(s.fragment) > 0 {
		data, s.fragment = append(s.fragment, data...), nil
	}
	for len(data) > 0 {
		c, size := rune(data[0]), 1
		if c >= utf8.RuneSelf {
			if !utf8.FullRune(data) {
				s.fragment = slices.Clone(data)
				return
			}
			c, size = utf8.DecodeRune(data)
		}
		s.take(c)
		data = data[size:]
	}
}

func (s *screen) take(c rune) {
	const escape, bell = 0x1b, 0x07
	switch {
	case s.state == '[':
		s.control(c)
	case s.state == ']': // a title
		if c == bell {
			s.state = 0
		}
	case s.state == escape:
		s.state, s.params, s.param = byte(c), [2]int{}, 0
	case c == escape:
		s.state = escape
	case c >= ' ' && s.x < width && s.y < height:
		s.cells[s.y][s.x] = c
		s.x++
	}
}

func (s *screen) control(c rune) {
	switch {
	case '0' <= c && c <= '9':
		s.params[s.param] = 10*s.params[s.param] + int(c-'0')
	case c == ';':
		s.param = 1
	case c == 'H':
		s.y, s.x = max(s.params[0]-1, 0), max(s.params[1]-1, 0)
	case c == 'C':
		s.x += s.params[0]
	case c == 'J':
		s.cells = [height][width]rune{}
	}
	if c >= '@' {
		s.state = 0
	}
}

func (s *screen) String() string {
	var b strings.Builder
	for _, row := range &s.cells {
		for _, c := range &row {
			b.WriteRune(max(c, ' '))
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// waiting reads which seats the list of players points at.
func (s *screen) waiting() (seats engine.Seats) {
	const listRows, listColumn = 12, 55 // the board has pointers of its own
	badges := []rune("●■▲◆")
	for y := range listRows {
		row := s.cells[y][listColumn:]
		if x := slices.Index(row[:len(row)-1], '►'); x >= 0 && slices.Contains(badges, row[x+1]) {
			seats = seats.With(engine.Seat(slices.Index(badges, row[x+1])))
		}
	}
	return seats
}

var clockForm = regexp.MustCompile(`►[●■▲◆].* (\d+):(\d\d) `)

// awaitedClock reads the clock of the first seat that the list points at.
func (s *screen) awaitedClock() time.Duration {
	found := clockForm.FindStringSubmatch(s.String())
	if found == nil {
		return 0
	}
	left, _ := time.ParseDuration(found[1] + "m" + found[2] + "s")
	return left
}
