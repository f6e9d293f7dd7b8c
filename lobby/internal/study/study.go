// Package study is how a player gets better: puzzles, and the review and practice of
// finished matches. It gives no advice that could serve in a running match between people.
package study

import (
	"context"
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/review"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/think"
	"tsuefa/lobby/internal/twin"
)

// Analyst opens finished matches for study. It is safe for concurrent use.
type Analyst struct {
	Store   *store.Store
	Matches *match.Registry
	Pool    *think.Pool
}

// Match is a finished one, and the seat that it is looked at from.
type Match struct {
	*store.Match
	Record record.Record
	Seat   engine.Seat
}

// Open is the only way to a Match. Without a word for the seat, it takes the viewer's own.
func (a *Analyst) Open(viewer person.ID, row *store.Match, r record.Record, seat string) (m *Match, err error) {
	m = &Match{Match: row, Record: r}
	if m.Seat, err = row.ParseSeat(seat); err != nil {
		return nil, err
	}
	if m.Seat == engine.NoSeat {
		m.Seat = row.SeatOf(viewer)
	}
	if m.Seat == engine.NoSeat {
		return nil, refuse.WhichSeat
	}
	return m, a.CheckNoTwin(viewer, &m.Record)
}

// CheckNoTwin refuses a match that was played as a copy of a running one, to get advice on that.
func (a *Analyst) CheckNoTwin(viewer person.ID, finished *record.Record) error {
	running := a.Matches.AmongPeople()
	codes, err := a.Store.RunningMatches(viewer)
	for _, code := range codes { // the daily ones may be asleep
		if m, err := a.Matches.Open(code); err == nil {
			if state := m.Snapshot(); state.Running() && !state.Alone() {
				running = append(running, state.Public)
			}
			m.Release()
		}
	}
	if err == nil && slices.ContainsFunc(running, twin.Of(finished).Shadows) {
		return refuse.CopiedMatch
	}
	return err
}

// Review finds the moments that decided the match for its seat.
func (a *Analyst) Review(ctx context.Context, m *Match) ([]review.Moment, error) {
	return review.Moments(&m.Record, m.Seat, func(piece func()) error { return a.Pool.Spare(ctx, piece) })
}

// Chances estimates each side's chance after each play of a finished match. It
// queues anew for each position, so that running matches are not held up.
func (a *Analyst) Chances(ctx context.Context, r *record.Record) ([][engine.MaxSeats]float64, error) {
	var chances [][engine.MaxSeats]float64
	for _, position := range r.Replay() {
		view := position.Revealed(engine.NoSeat)
		err := a.Pool.Run(ctx, func(_ *rand.Rand, effort float64) {
			// The same seed for every position keeps noise out of the graph.
			chances = append(chances, bot.Chances(&view, rand.New(rand.NewPCG(1, 1)), effort))
		})
		if err != nil {
			return nil, ctx.Err()
		}
	}
	return chances, nil
}
