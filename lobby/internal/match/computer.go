package match

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/store"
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
	thinking   bool         // one thought at a time for a match
	weighed    engine.Seats // have weighed the draw offers at weighedSeq
	weighedSeq int
}

// thought is a computer player's task. It has the seat's own view, and nothing else.
type thought struct {
	view      engine.View
	level     bot.Level
	aboutDraw bool
}

// computers returns the seats that are stored as played by the computer.
func (s *state) computers() engine.Seats {
	return seatsWhere(s.row, func(seat *store.Seat) bool { return seat.Computer != 0 || seat.StandIn })
}

// askedAboutDraw returns who has yet to join the offers that stand.
func (s *state) askedAboutDraw() engine.Seats {
	if s.public.Offers == 0 {
		return 0
	}
	return s.public.Alive &^ s.public.Offers
}

// promptComputer sets a computer player thinking, if one has a draw offer to
// answer or an action to take.
func (m *Match) promptComputer() {
	if m.thinking || m.stalled || m.abortDue || !m.running() {
		return
	}
	if m.weighedSeq != m.public.Seq {
		m.weighed, m.weighedSeq = 0, m.public.Seq
	}
	computers := m.computers() &^ m.returning
	asked, waiting := computers&m.askedAboutDraw()&^m.weighed, computers&m.public.Waiting
	seat := cmp.Or(asked, waiting).First()
	if seat == engine.NoSeat {
		return
	}
	t := &thought{view: m.game.View(seat), level: cmp.Or(m.row.Seats[seat].Computer, bot.Normal), aboutDraw: asked != 0}
	if !m.Watched && !m.daily() {
		t.level = min(t.level, bot.Normal) // searching is kept for matches that somebody will see
	}
	var pause time.Duration
	if !t.aboutDraw {
		pause = m.actedAt.Add(m.pauseForEffect()).Sub(m.now())
		if m.offers[seat] > 0 {
			t.view.Offers = t.view.Offers.With(seat) // so that it does not offer again
		}
	}
	m.thinking = true
	time.AfterFunc(pause, func() { m.think(t) })
}

func (m *Match) pauseForEffect() time.Duration {
	v := &m.public
	if m.row.Instant || v.Phase == engine.PhaseSetup || !m.Watched {
		return 0
	}
	pause := movePause
	if v.Phase.Verb() == engine.Throw {
		pause = throwPause
	} else if last := v.Events[len(v.Events)-1].Kind; last == engine.EventThrow || last == engine.EventClash || last == engine.EventOut {
		pause = revealPause
	}
	if m.liveClockRuns() {
		pause = min(pause, *m.ticking()/50) // it does not lose on time for effect
	}
	return pause
}

// think runs without the match's lock.
func (m *Match) think(t *thought) {
	r, seat := m.registry, t.view.You
	var a engine.Action
	var fault string
	err := r.Pool.Run(r.ctx, func(rng *rand.Rand, effort float64) { a, fault = t.choose(rng, effort) })
	if err != nil {
		return
	}
	_ = m.change(func() error {
		m.thinking = false
		switch {
		case m.public.Seq != t.view.Seq || !m.running() || !(m.computers() &^ m.returning).Has(seat):
			return nil // overtaken while it thought
		case fault == "" && t.aboutDraw && a.Verb == 0:
			m.weighed = m.weighed.With(seat)
			return nil
		case fault != "" || m.check(seat, a) != nil: // the match could never go on
			r.Log.Error("a computer player failed", "match", m.Code, "cause", cmp.Or(fault, "an action against the rules"))
			m.abortDue = true
			return m.abort()
		}
		return m.play(seat, a)
	})
}

// choose returns no action for a draw that it does not want, and a panic as a fault.
func (t *thought) choose(rng *rand.Rand, effort float64) (a engine.Action, fault string) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = fmt.Sprint(cause, "\n", string(debug.Stack()))
		}
	}()
	if !t.aboutDraw {
		a, _ = bot.Choose(t.level, &t.view, rng, effort)
	} else if bot.AcceptsDraw(t.level, &t.view) {
		a.Verb = engine.Draw
	}
	return a, ""
}
