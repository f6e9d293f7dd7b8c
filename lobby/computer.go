package lobby

import (
	"context"
	"math/rand/v2"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/record"
)

// How long a computer player lets people look before it acts. None of it depends
// on what it chooses, so its timing gives nothing away.
const (
	movePause   = 700 * time.Millisecond
	throwPause  = 400 * time.Millisecond
	revealPause = 1600 * time.Millisecond // after signs or a clash were shown
)

// computing is what a match remembers of its computer players.
type computing struct {
	thinking   bool         // one thought at a time for a table
	weighed    engine.Seats // have weighed the draw offers at weighedSeq
	weighedSeq int
}

// level returns who plays the seat if the computer does, or else 0.
func (m *match) level(seat engine.Seat) bot.Level {
	if m.stored.Seats[seat].StandIn {
		return bot.Normal
	}
	level, _ := bot.ParseLevel(m.stored.Seats[seat].Computer)
	return level
}

// alone reports whether one person plays only computer players.
func (m *match) alone() bool {
	people := 0
	for _, seat := range m.stored.Seats {
		if seat.Computer == "" {
			people++
		}
	}
	return people == 1
}

// nextComputer returns a computer player that has a draw offer to answer or an
// action to take, or NoSeat.
func (m *match) nextComputer() (seat engine.Seat, aboutDraw bool) {
	v := &m.public
	if m.weighedSeq != v.Seq {
		m.weighed, m.weighedSeq = 0, v.Seq
	}
	for seat := range (v.Alive &^ v.Offers &^ m.weighed).All() {
		if v.Offers != 0 && m.level(seat) != 0 {
			return seat, true
		}
	}
	for seat := range v.Waiting.All() {
		if m.level(seat) != 0 {
			return seat, false
		}
	}
	return engine.NoSeat, false
}

// promptComputer sets a computer player thinking, from its own view alone.
func (t *table) promptComputer() {
	m := t.match
	if m.thinking || !t.retryAt.IsZero() {
		return
	}
	seat, aboutDraw := m.nextComputer()
	if seat == engine.NoSeat {
		return
	}
	m.thinking = true
	view, level := m.game.View(seat), m.level(seat)
	if t.deserted() {
		level = min(level, bot.Normal) // searching is kept for matches that somebody sees
	}
	var pause time.Duration
	if !aboutDraw {
		pause = time.Until(m.actedAt.Add(t.pauseForEffect()))
	}
	t.lobby.after(pause, func() {
		a, ok, err := t.lobby.choose(level, &view, aboutDraw)
		_ = t.change(func() error {
			m.thinking = false
			switch {
			case t.match != m || !t.running() || m.public.Seq != view.Seq || m.level(seat) == 0:
				return nil // overtaken while it thought
			case err != nil:
				return err
			case aboutDraw && !ok:
				m.weighed = m.weighed.With(seat)
				return nil
			}
			return t.playComputer(seat, a)
		})
	})
}

// playComputer treats an illegal action as a fault, as the match could never go on.
func (t *table) playComputer(seat engine.Seat, a engine.Action) error {
	if t.match.check(seat, a) != nil {
		t.lobby.log.Error("a computer player broke the rules", "match", t.match.stored.ID)
		return errInternal
	}
	return t.play(seat, a)
}

// choose lets go of the lock while a computer player thinks.
func (l *Lobby) choose(level bot.Level, view *engine.View, aboutDraw bool) (a engine.Action, ok bool, err error) {
	defer l.survive(&err)
	err = l.unlocked(func() error {
		return l.pool.think(l.ctx, func(rng *rand.Rand, effort float64) {
			if aboutDraw {
				a, ok = engine.Action{Verb: engine.Draw}, bot.AcceptsDraw(level, view)
			} else {
				a, ok = bot.Choose(level, view, rng, effort)
			}
		})
	})
	return a, ok, err
}

func (t *table) pauseForEffect() time.Duration {
	m := t.match
	v := &m.public
	if t.brisk || v.Phase == engine.PhaseSetup || t.deserted() {
		return 0
	}
	pause := movePause
	if v.Phase.Verb() == engine.Throw {
		pause = throwPause
	} else if last := v.Events[len(v.Events)-1].Kind; last == engine.EventThrow || last == engine.EventClash || last == engine.EventOut {
		pause = revealPause
	}
	if left := m.ticking(); left != nil && v.Phase == engine.PhaseMove {
		pause = min(pause, *left/50) // it does not lose on time for effect
	}
	return pause
}

// soloView returns the session's own view of a match against the computer alone.
func (s *Session) soloView() (*engine.View, error) {
	t := s.Status().Table
	if t == nil || !t.Alone {
		return nil, errNotAlone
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
	err = s.lobby.pool.think(s.lobby.ctx, func(rng *rand.Rand, effort float64) { advice, ok = bot.Hint(view, rng, effort) })
	if err == nil && !ok {
		err = errNoHint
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

// Chances estimates each side's chance after each play of a finished match. It
// queues anew for each position, so that running matches are not held up.
func (s *Session) Chances(ctx context.Context, r *record.Record) ([][engine.MaxSeats]float64, error) {
	var chances [][engine.MaxSeats]float64
	for _, match := range r.Replay() {
		view := match.Revealed(engine.NoSeat)
		err := s.lobby.pool.think(ctx, func(_ *rand.Rand, effort float64) {
			// The same seed for every position keeps noise out of the graph.
			chances = append(chances, bot.Chances(&view, rand.New(rand.NewPCG(1, 1)), effort))
		})
		if err != nil {
			return nil, ctx.Err()
		}
	}
	return chances, nil
}
