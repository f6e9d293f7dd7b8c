package study

import (
	"cmp"
	"strconv"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/refuse"
)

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
