package lobby

import (
	"context"
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/refuse"
)

// soloView returns the session's own view of a match against the computer alone.
func (s *Session) soloView() (*engine.View, error) {
	t := s.Status().Table
	if t == nil || !t.Alone {
		return nil, refuse.NotAlone
	}
	return t.View, nil
}

// Hint advises a player who is alone against the computer, from their own view.
// It waits for its turn to think.
func (s *Session) Hint() (advice bot.Advice, err error) {
	view, err := s.soloView()
	if err != nil {
		return advice, err
	}
	var ok bool
	err = s.lobby.pool.Run(s.lobby.work.Context(), func(rng *rand.Rand, effort float64) { advice, ok = bot.Hint(view, rng, effort) })
	if err == nil && !ok {
		err = refuse.NoHint
	}
	return advice, err
}

// Odds gives a player who is alone against the computer the chance of each
// item for each figure, from their own view.
func (s *Session) Odds() (odds [engine.MaxFigures][engine.Captain + 1]float64, err error) {
	view, err := s.soloView()
	if err != nil {
		return odds, err
	}
	return bot.Odds(view), nil
}

// Chances estimates each side's chance after each play of a finished match.
func (s *Session) Chances(ctx context.Context, r *record.Record) ([][engine.MaxSeats]float64, error) {
	l := s.lobby
	if err := l.work.Run(func() error { return l.study.CheckNoTwin(s.account().ID, r) }); err != nil {
		return nil, err
	}
	return l.study.Chances(ctx, r)
}
