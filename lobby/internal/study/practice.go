package study

import (
	"cmp"
	"strconv"
	"time"

	"golang.org/x/time/rate"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/refuse"
)

// CopiesPerMinute bounds what a session can write, as one copy of a match is many actions.
const CopiesPerMinute = 20

// Copies counts the practice matches that one session starts. It is ready when it
// is zero, and is not safe for concurrent use.
type Copies struct{ allowed *rate.Limiter }

// Make runs start if the limit allows, and counts it unless it fails.
func (c *Copies) Make(start func() error) error {
	if c.allowed == nil {
		c.allowed = rate.NewLimiter(rate.Every(time.Minute/CopiesPerMinute), CopiesPerMinute)
	}
	if c.allowed.Tokens() < 1 {
		return refuse.TooManyCopies.About(strconv.Itoa(CopiesPerMinute))
	}
	err := start()
	if err == nil {
		c.allowed.Allow()
	}
	return err
}

// Position returns as many of the first plays as a player has typed, if the seat can play on from there.
func (m *Match) Position(count string) ([]record.Play, error) {
	n, err := strconv.Atoi(count)
	if err != nil || n < 0 || n > len(m.Record.Plays) {
		return nil, refuse.BadPosition.About(count)
	}
	state := engine.NewState(m.Mode)
	for _, play := range m.Record.Plays[:n] {
		_ = state.Apply(play.Seat, play.Action) // they have been played before
	}
	if state.Phase() <= engine.PhaseSetup || state.Phase() == engine.PhaseOver || !state.Alive().Has(m.Seat) {
		return nil, refuse.BadPosition.About(count)
	}
	return m.Record.Plays[:n], nil
}

// Level is that of the match's strongest computer player, or else hard.
func (m *Match) Level() (level bot.Level) {
	for _, seat := range m.Seats {
		level = max(level, seat.Computer)
	}
	return cmp.Or(level, bot.Hard)
}
