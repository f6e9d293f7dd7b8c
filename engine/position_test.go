package engine

import (
	"errors"
	"strings"
	"testing"
)

// position builds a match in which red is to move. Each argument is one seat's
// figures, such as "Ce3 Re5"; the rest of its eight have fallen.
func position(t *testing.T, mode Mode, seats ...string) *Match {
	t.Helper()
	m := NewMatch(mode)
	s := &m.state
	for i, figures := range seats {
		seat := Seat(i)
		copy(s.items[seat.Figure(0):], []Item{Rock, Rock, Paper, Paper, Scissors, Scissors, Dynamite, Captain})
		for figure := range strings.FieldsSeq(figures) {
			stone, err := ParseStone(figure[1:])
			f := s.fallenWith(seat, Item(strings.IndexByte(itemLetters, figure[0])))
			if err != nil || f == NoFigure {
				t.Fatalf("bad figure %q", figure)
			}
			s.place(f, stone)
		}
	}
	s.giveTurn(Red, nil)
	return &m
}

// try plays a line of a record.
func try(m *Match, line string) error {
	who, what, _ := strings.Cut(strings.TrimSpace(line), " ")
	seat, errSeat := ParseSeat(who)
	action, errAction := ParseAction(what)
	if err := errors.Join(errSeat, errAction); err != nil {
		return err
	}
	return m.Apply(seat, action)
}

// play plays lines that are separated by semicolons.
func play(t testing.TB, m *Match, lines string) *Match {
	t.Helper()
	for line := range strings.SplitSeq(lines, ";") {
		if err := try(m, line); line != "" && err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return m
}

// describe writes the phase or result, who it concerns, and each seat's figures.
func describe(m *Match) string {
	s := &m.state
	parts := []string{s.phase.String() + " " + strings.Join(s.waiting.names(), ",")}
	if s.phase == PhaseOver {
		parts[0] = strings.TrimSpace(s.result.String() + " " + strings.Join(s.Winners().names(), ","))
	}
	for seat := range s.mode.Seats().All() {
		var figures []string
		for stone := range NoStone {
			if f := s.board[stone]; f.Seat() == seat {
				figures = append(figures, string(s.items[f].Letter())+stone.String())
			}
		}
		parts = append(parts, strings.Join(figures, " "))
	}
	return strings.Join(parts, "|")
}

func code(err error) string {
	if refused, ok := errors.AsType[*Refusal](err); ok {
		return refused.Code
	}
	return ""
}
