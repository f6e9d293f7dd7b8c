package lobby

import (
	"cmp"
	"context"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot/review"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/twin"
)

// Review is the moments that decided a finished match for one seat.
type Review struct {
	Code    string
	Seat    engine.Seat
	Moments []review.Moment
	Record  record.Record
}

func (*Review) isAnswer() {}

func (s *Session) review(args []string) (Reply, error) {
	r, err := s.reviewOf(s.lobby.work.Context(), optional(args, 0), optional(args, 1))
	return Reply{Answer: r}, err
}

// Review is the command "review", for a caller that may lose interest. It thinks
// for about a second, and meanwhile the session takes other commands.
func (s *Session) Review(ctx context.Context, code string, seat engine.Seat) (r *Review, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.lobby.work.Context(), cancel)()
	err = s.lobby.work.Run(func() (err error) {
		r, err = s.reviewOf(ctx, code, seat.String())
		return err
	})
	return r, err
}

func (s *Session) reviewOf(ctx context.Context, code, seat string) (*Review, error) {
	m, err := s.openForStudy(code, seat)
	if err != nil {
		return nil, err
	}
	moments, err := review.Moments(&m.record, m.seat, func(piece func()) error { return s.lobby.pool.Spare(ctx, piece) })
	return &Review{m.row.Code, m.seat, moments, m.record}, err
}

// studied is a finished match, and the seat that it is looked at from.
type studied struct {
	row    *store.Match
	record record.Record
	seat   engine.Seat
}

// openForStudy is the only way to a match for a review or for playing on. It
// gives only one that has shown all its secrets, and none that could be advice on
// a match that is running between people. The code and the seat may be left empty.
func (s *Session) openForStudy(code, seat string) (m studied, err error) {
	l, id := s.lobby, s.account().ID
	var here *match.Snapshot
	err = l.locked(func() error {
		switch {
		case slices.ContainsFunc(l.playing[id], func(t *table) bool { return t.state.StillIn(id) && !t.state.Alone() }):
			return refuse.Consulting
		case s.table != nil:
			code, here = cmp.Or(code, s.table.code), s.table.state
		case code == "":
			return refuse.NoTable
		}
		return nil
	})
	if err == nil {
		m.row, m.record, err = s.finishedMatch(code)
	}
	if err == nil {
		m.seat, err = m.row.ParseSeat(seat)
	}
	if err != nil {
		return m, err
	}
	if here != nil && here.Code == m.row.Code {
		m.row = here.Match // the store has forgotten which guest sat where
	}
	if own := slices.IndexFunc(m.row.Seats, func(s store.Seat) bool { return s.Player == id }); m.seat == engine.NoSeat {
		if own < 0 {
			return m, refuse.WhichSeat
		}
		m.seat = engine.Seat(own)
	}
	return m, s.checkNoTwin(&m.record)
}

// checkNoTwin refuses a match that was played as a copy of a running one, to get advice on that.
func (s *Session) checkNoTwin(finished *record.Record) error {
	l := s.lobby
	running := l.matches.AmongPeople()
	codes, err := l.store.RunningMatches(s.account().ID)
	for _, code := range codes { // the daily ones may be asleep
		if m, err := l.matches.Open(code); err == nil {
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
