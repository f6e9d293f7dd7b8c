// Package engine holds the rules of Tsu-e-fa: the state of a match, the
// actions that change it, and what each seat may know of it. It has no I/O,
// clock, goroutine or randomness.
package engine

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// Seat is a player's place and colour.
type Seat uint8

// The seats, clockwise. NoSeat is a spectator's.
const (
	Red Seat = iota
	Blue
	Yellow
	Green
	NoSeat
)

// MaxSeats is the size of the largest table.
const MaxSeats = 4

var seatNames = []string{"red", "blue", "yellow", "green", ""}

func (s Seat) String() string { return seatNames[s] }

// MarshalText writes the seat's name.
func (s Seat) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// ParseSeat reads a seat's name, in any letter case.
func ParseSeat(word string) (Seat, error) {
	if i := indexFold(seatNames[:MaxSeats], word); i >= 0 {
		return Seat(i), nil
	}
	return NoSeat, errBadSeat.About(word)
}

// Seats is a set of seats.
type Seats uint8

// Has reports whether seat is in the set.
func (s Seats) Has(seat Seat) bool { return s&(1<<seat) != 0 }

// With returns the set with seat in it.
func (s Seats) With(seat Seat) Seats { return s | 1<<seat }

// Without returns the set with seat taken out.
func (s Seats) Without(seat Seat) Seats { return s &^ (1 << seat) }

// Len counts the seats.
func (s Seats) Len() int { return bits.OnesCount8(uint8(s)) }

// First returns the first seat clockwise from red, or NoSeat.
func (s Seats) First() Seat { return Seat(bits.TrailingZeros8(uint8(s.With(NoSeat)))) }

// All yields the seats clockwise from red.
func (s Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for seat := range Seat(MaxSeats) {
			if s.Has(seat) && !yield(seat) {
				return
			}
		}
	}
}

// Mode says how many play, and who is on whose side.
type Mode uint8

// The four modes.
const (
	Duel Mode = iota
	FFA3
	FFA4
	Pairs
)

var modeNames = []string{"duel", "ffa3", "ffa4", "pairs"}

// Modes lists every mode.
func Modes() []Mode { return []Mode{Duel, FFA3, FFA4, Pairs} }

func (m Mode) String() string { return modeNames[m] }

// MarshalText writes the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// ParseMode reads a mode's name, in any letter case.
func ParseMode(word string) (Mode, error) {
	if i := indexFold(modeNames, word); i >= 0 {
		return Mode(i), nil
	}
	return Duel, errBadMode.About(word)
}

// Seats returns the seats that play in this mode.
func (m Mode) Seats() Seats { return [...]Seats{0b11, 0b111, 0b1111, 0b1111}[m] }

// Side returns seat together with its partner, if it has one.
func (m Mode) Side(seat Seat) Seats {
	side := Seats(0).With(seat)
	if m == Pairs {
		side = side.With((seat + 2) % MaxSeats)
	}
	return side
}

// Partner returns the seat's partner, or NoSeat in a mode without partners.
func (m Mode) Partner(seat Seat) Seat { return m.Side(seat).Without(seat).First() }

func indexFold(names []string, word string) int {
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, word) })
}
