package store

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/uptime"
)

// Action is an accepted action, with the clocks as they stood after it.
type Action struct {
	Seq int
	record.Play
	Clocks Clocks
	At     uptime.Time // when the clocks were read
}

// Clocks is the time that each seat has left; all zero without a clock.
type Clocks [engine.MaxSeats]time.Duration

func (c Clocks) String() string {
	if c == (Clocks{}) {
		return ""
	}
	text := make([]byte, 0, 64)
	for _, left := range c {
		text = append(strconv.AppendInt(text, left.Milliseconds(), 10), ' ')
	}
	return string(text[:len(text)-1])
}

func parseClocks(text string) (c Clocks, err error) {
	fields := strings.Fields(text)
	if len(fields) != 0 && len(fields) != len(c) {
		return c, errors.New("clocks are missing")
	}
	for seat, field := range fields {
		ms, err := strconv.ParseInt(field, 10, 64)
		if err != nil {
			return c, err
		}
		c[seat] = time.Duration(ms) * time.Millisecond
	}
	return c, nil
}

// parseAction does not quote a damaged action in its error, because an action may be a secret.
func parseAction(text string) (engine.Action, error) {
	a, err := engine.ParseAction(text)
	if err != nil {
		return a, errors.New("not an action")
	}
	return a, nil
}

// AddAction stores the next action of a match.
func (s *Store) AddAction(match int64, a Action) {
	s.exec(`INSERT INTO actions (match, seq, seat, action, clocks, at) VALUES (?, ?, ?, ?, ?, ?)`,
		match, a.Seq, a.Seat.String(), a.Action.String(), a.Clocks.String(), a.At)
}

// SaveClocks brings the clocks of a match's latest action up to date.
func (s *Store) SaveClocks(match int64, seq int, clocks Clocks, at uptime.Time) {
	s.exec(`UPDATE actions SET clocks = ?, at = ? WHERE match = ? AND seq = ?`, clocks.String(), at, match, seq)
}

// Actions loads a match's actions in order.
func (s *Store) Actions(match int64) ([]Action, error) {
	return tryList(s, func(a *Action) []any {
		return []any{&a.Seq, parsed(&a.Seat, engine.ParseSeat), parsed(&a.Action, parseAction), parsed(&a.Clocks, parseClocks), &a.At}
	}, `SELECT seq, seat, action, clocks, at FROM actions WHERE match = ? ORDER BY seq`, match)
}

// Plays loads a match's actions without their clocks, which take most of the time to read.
func (s *Store) Plays(match int64) ([]record.Play, error) {
	return tryList(s, func(p *record.Play) []any {
		return []any{parsed(&p.Seat, engine.ParseSeat), parsed(&p.Action, parseAction)}
	}, `SELECT seat, action FROM actions WHERE match = ? ORDER BY seq`, match)
}
