package main

import (
	"bytes"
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
	fragment []byte // of a character or a sequence that a read cut in two
}

func (s *screen) write(data []byte) {
	if len(s.fragment) > 0 {
		data, s.fragment = append(s.fragment, data...), nil
	}
	for len(data) > 0 {
		size := s.take(data)
		if size == 0 {
			s.fragment = slices.Clone(data)
			return
		}
		data = data[size:]
	}
}

// take returns the size of the first character or sequence, or 0 if it is not whole.
func (s *screen) take(data []byte) int {
	const escape, bell = 0x1b, 0x07
	switch {
	case data[0] != escape && utf8.FullRune(data):
		c, size := utf8.DecodeRune(data)
		if c >= ' ' && s.x < width && s.y < height {
			s.cells[s.y][s.x] = c
			s.x++
		}
		return size
	case data[0] != escape || len(data) < 2:
		return 0
	case data[1] == ']': // a title
		return bytes.IndexByte(data, bell) + 1
	}
	for i := 2; i < len(data); i++ {
		if data[i] >= '@' {
			s.control(data[2:i], data[i])
			return i + 1
		}
	}
	return 0
}

func (s *screen) control(params []byte, command byte) {
	switch command {
	case 'H':
		row, column, _ := bytes.Cut(params, []byte{';'})
		s.y, s.x = max(number(row)-1, 0), max(number(column)-1, 0)
	case 'C':
		s.x += max(number(params), 1)
	case 'J':
		s.cells = [height][width]rune{}
	}
}

func number(digits []byte) (n int) {
	for _, digit := range digits {
		n = 10*n + int(digit-'0')
	}
	return n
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

var clockForm = regexp.MustCompile(`►[●■▲◆].* (\d+):(\d\d)\b`)

// awaitedClock reads the clock of the first seat that the list points at.
func (s *screen) awaitedClock() time.Duration {
	found := clockForm.FindStringSubmatch(s.String())
	if found == nil {
		return 0
	}
	left, _ := time.ParseDuration(found[1] + "m" + found[2] + "s")
	return left
}
