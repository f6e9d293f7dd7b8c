// Package study is how a player gets better: hints, puzzles, and the review and practice of finished
// matches. It thinks beside the loop. It gives no advice that could serve in a running match between people.
package study

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/review"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/lookup"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/think"
	"tsuefa/lobby/internal/twin"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// Student is one session's studies. Only the methods for puzzles must be called one at a time.
type Student struct {
	source     *lookup.Source
	viewer     *lookup.Viewer
	connection *world.Connection
	solver
}

// NewStudent returns a session's.
func NewStudent(source *lookup.Source, viewer *lookup.Viewer, connection *world.Connection) *Student {
	return &Student{source: source, viewer: viewer, connection: connection}
}

// Think runs a short piece of work in the session's turn, unless its connection ends first.
func (st *Student) Think(piece func()) error {
	return st.source.World.Pool.Spare(st.connection.Work(), st.connection.Asker(), piece)
}

// whileConnected returns a context that also ends with the session's connection.
func (st *Student) whileConnected(ctx context.Context) (_ context.Context, release func()) {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(st.connection.Work(), cancel)
	return ctx, func() { stop(); cancel() }
}

// soloView returns the session's own view of a match against the computer alone.
func (st *Student) soloView() (*engine.View, error) {
	t := st.connection.Snapshot().Status.Table
	if t == nil || !t.Alone {
		return nil, refuse.NotAlone
	}
	return t.View, st.CheckPractice()
}

// Hint advises a player who is alone against the computer, from their own view. It waits for its turn to think.
func (st *Student) Hint() (advice bot.Advice, err error) {
	view, err := st.soloView()
	if err != nil {
		return advice, err
	}
	var ok bool
	err = st.source.World.Pool.Run(st.connection.Work(), st.connection.Asker(), func(effort float64) { advice, ok = bot.Hint(view, think.NewRand(), effort) })
	if err == nil && !ok {
		err = refuse.NoHint
	}
	return advice, err
}

// Odds gives a player who is alone against the computer the chance of each item for each figure of
// the others, and a clue for the likeliest, from their own view.
func (st *Student) Odds() (odds protocol.Odds, err error) {
	view, err := st.soloView()
	if err != nil {
		return nil, err
	}
	chances, clues := bot.Odds(view), bot.Clues(view)
	for f := range engine.NoFigure {
		if stone := view.Figures[f].Stone; stone != engine.NoStone && f.Seat() != view.You {
			odds = append(odds, protocol.FigureOdds{Figure: f, Stone: stone, Chances: chances[f], Clue: clues[f][bot.Likeliest(chances[f])]})
		}
	}
	return odds, nil
}

// Match is a finished one, and the seat that it is looked at from.
type Match struct {
	*store.Match
	Record record.Record
	Seat   engine.Seat
}

// Open is the only way to a Match. It gives only one that has shown all its secrets, and none to somebody
// who is playing people. Without a code it takes the session's table's, and without a seat the player's own.
func (st *Student) Open(code, seat string) (*Match, error) {
	var here store.Match
	err := st.connection.Do(func(_ *world.World, s *world.Session) error {
		switch p := s.Player; {
		case slices.ContainsFunc(p.LiveMatches(), func(t *world.Table) bool { return t.Match.StillIn(p.ID) && !t.Match.Alone() }):
			return refuse.Consulting
		case s.Table == nil && code == "":
			return refuse.NoTable
		case s.Table != nil && s.Table.Match != nil:
			here = s.Table.Match.Match
		case s.Table != nil:
			here.Code = s.Table.Code
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	m := &Match{}
	if m.Match, m.Record, err = lookup.FinishedMatch(st.viewer, cmp.Or(code, here.Code)); err != nil {
		return nil, err
	}
	own := m.SeatOf(st.connection.Snapshot().Player)
	if here.Code == m.Code { // the store has forgotten which guest sat where
		own = here.SeatOf(st.connection.Snapshot().Player)
	}
	switch m.Seat, err = m.ParseSeat(seat); {
	case err != nil:
		return nil, err
	case m.Seat == engine.NoSeat && own == engine.NoSeat:
		return nil, refuse.WhichSeat
	case m.Seat == engine.NoSeat:
		m.Seat = own
	}
	return m, st.checkNoTwin(m.Mode, twin.Of(&m.Record))
}

// Review finds the moments that decided a match for a seat. It thinks for about a second, or until ctx ends.
func (st *Student) Review(ctx context.Context, code, seat string) (r *protocol.Review, err error) {
	ctx, release := st.whileConnected(ctx)
	defer release()
	m, err := st.Open(code, seat)
	if err != nil {
		return nil, err
	}
	r = &protocol.Review{Code: m.Code, Seat: m.Seat, Record: m.Record}
	r.Moments, err = st.source.Reviews.Get(lookup.ReviewKey{Code: m.Code, Seat: m.Seat}, func() (moments []review.Moment, err error) {
		err = st.source.Workers.Run(func() (err error) {
			moments, err = review.Moments(&m.Record, m.Seat, func(piece func()) error { return st.source.World.Pool.Spare(ctx, st.connection.Asker(), piece) })
			return err
		})
		return moments, err
	})
	return r, err
}

// positionsInTurn keeps a turn to some hundredths of a second. With fewer, a graph would mostly wait for the pieces of its replay's review.
const positionsInTurn = 8

// Chances estimates each side's chance after each play of a finished match. It
// queues anew after a few positions, so that running matches are not held up.
func (st *Student) Chances(ctx context.Context, r *record.Record) (chances [][engine.MaxSeats]float64, err error) {
	if err := st.checkNoTwin(r.Mode, twin.Of(r)); err != nil {
		return nil, err
	}
	ctx, release := st.whileConnected(ctx)
	defer release()
	var views []engine.View
	for _, position := range r.Replay() {
		views = append(views, position.Revealed(engine.NoSeat))
	}
	var commentator bot.Commentator
	for some := range slices.Chunk(views, positionsInTurn) {
		err := st.source.World.Pool.Run(ctx, st.connection.Asker(), func(effort float64) {
			for i := range some { // The same seed for every position keeps noise out of the graph.
				chances = append(chances, commentator.Chances(&some[i], rand.New(rand.NewPCG(1, 1)), effort))
			}
		})
		if err != nil {
			return nil, ctx.Err()
		}
	}
	return chances, nil
}
