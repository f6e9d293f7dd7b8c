package match

import (
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/store"
)

// state is a match at one moment. A copy can be changed and dropped, and leaves
// the original as it was. Every Snapshot has one, so keep it small.
type state struct {
	row    *store.Match // never changed, only replaced
	game   engine.Match
	public engine.View // the spectators' view of game
	timing

	moved     engine.Seats            // have made a move
	overslept engine.Seats            // missed the daily deadline that aborted the match
	offers    [engine.MaxSeats]uint8  // draw offers that each seat has been the first to make
	lastActed [engine.MaxSeats]int    // how many events there were after each seat's latest move
	lastClash *[engine.MaxFigures]int // and after each figure's latest clash; never changed, only replaced
}

var noClashes [engine.MaxFigures]int

func newState(row *store.Match) state {
	s := state{row: row, game: engine.NewMatch(row.Mode), timing: newTiming(row), lastClash: &noClashes}
	s.public = s.game.View(engine.NoSeat)
	return s
}

func (s *state) running() bool { return s.public.Phase != engine.PhaseOver }

func (s *state) daily() bool { return s.row.Clock.Daily() }

// apply plays an action, and returns what is to be stored of it.
func (s *state) apply(seat engine.Seat, a engine.Action) (store.Action, error) {
	if err := s.game.Apply(seat, a); err != nil {
		return store.Action{}, err
	}
	before := s.public
	s.public = s.game.View(engine.NoSeat)
	events := len(s.public.Events)
	switch {
	case a.Verb == engine.Move:
		s.moved, s.lastActed[seat] = s.moved.With(seat), events
	case a.Verb == engine.Draw && before.Offers == 0:
		s.offers[seat]++
	}
	for _, e := range s.public.Events[len(before.Events):] {
		if e.Kind == engine.EventClash {
			s.lastClash = new(*s.lastClash)
			s.lastClash[e.Clash.Attacker.Figure], s.lastClash[e.Clash.Defender.Figure] = events, events
		}
	}
	s.advanceClocks(&before, seat, a.Verb)
	return store.Action{Seq: s.public.Seq, Play: record.Play{Seat: seat, Action: a}, Clocks: s.left, At: s.chargedAt}, nil
}

// applyAndThrow adds the house rule of daily matches: the server throws for
// everybody, so that a turn is one visit.
func (s *state) applyAndThrow(seat engine.Seat, a engine.Action) (actions []store.Action, err error) {
	for {
		action, err := s.apply(seat, a)
		if err != nil {
			return nil, err
		}
		if actions = append(actions, action); !s.daily() || s.public.Phase.Verb() != engine.Throw {
			return actions, nil
		}
		seat, a = s.public.Waiting.First(), engine.Action{Verb: engine.Throw, Item: RandomSign()}
	}
}

// RandomSign is what the server throws for somebody.
func RandomSign() engine.Item { return engine.Rock + rand.N[engine.Item](3) }

// check says why the rules would refuse an action.
func (s *state) check(seat engine.Seat, a engine.Action) error {
	trial := s.game
	return trial.Apply(seat, a)
}

func (s *state) abort() {
	s.game.Abort()
	s.public = s.game.View(engine.NoSeat)
}

// editRow returns the row, as a copy that may be changed.
func (s *state) editRow() *store.Match {
	s.row = new(*s.row)
	return s.row
}

func (s *state) setSeat(seat store.Seat) {
	row := s.editRow()
	row.Seats = slices.Clone(row.Seats)
	row.Seats[seat.Seat] = seat
}

func (s *state) noteEnding(end store.Ending, outcomes store.Outcomes) {
	for _, seat := range s.row.Seats {
		seat.Won, seat.Change, seat.Capped = s.public.Winners.Has(seat.Seat), outcomes[seat.Seat].Change, outcomes[seat.Seat].Capped
		s.setSeat(seat)
	}
	s.row.Result, s.row.Course, s.row.Ended = end.Result, end.Course, end.At
}

func seatsWhere(row *store.Match, test func(*store.Seat) bool) (seats engine.Seats) {
	for i := range row.Seats {
		if test(&row.Seats[i]) {
			seats = seats.With(engine.Seat(i))
		}
	}
	return seats
}

// people returns the seats that no computer player has.
func people(row *store.Match) engine.Seats {
	return seatsWhere(row, func(s *store.Seat) bool { return s.Computer == 0 })
}
