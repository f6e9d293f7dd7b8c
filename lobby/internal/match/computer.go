package match

import (
	"cmp"
	"math/rand/v2"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/uptime"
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
	thinking    bool         // one at a time for a match
	declined    engine.Seats // did not want the draw that was on offer at declinedSeq
	declinedSeq int
}

// Thought is a computer player's task. It has the seat's own view, and nothing else.
type Thought struct {
	view      engine.View
	level     bot.Level
	aboutDraw bool
	chosen    engine.Action // none for a draw that it does not want
}

// computers returns the seats that the computer plays.
func (m *Match) computers() engine.Seats {
	return m.seatsWhere(func(seat *store.Seat) bool { return seat.Computer != 0 }) | m.StandIns()
}

// AskedAboutDraw returns who has yet to join the offers that stand.
func (m *Match) AskedAboutDraw() engine.Seats {
	if m.Public.Offers == 0 || !m.Running() {
		return 0
	}
	return m.Public.Alive &^ m.Public.Offers
}

// nextThinker returns a computer player that has a draw offer to answer or an action to take, or NoSeat.
func (m *Match) nextThinker() (seat engine.Seat, aboutDraw bool) {
	if m.thinking || m.stalled || !m.Running() || m.Adjourned() {
		return engine.NoSeat, false
	}
	asked := m.computers() & m.AskedAboutDraw()
	if m.declinedSeq == m.Public.Seq {
		asked &^= m.declined
	}
	return cmp.Or(asked, m.computers()&m.Public.Waiting).First(), asked != 0
}

// ThoughtDue returns when a computer player should start to think, or never.
func (m *Match) ThoughtDue() uptime.Time {
	switch seat, aboutDraw := m.nextThinker(); {
	case seat == engine.NoSeat:
		return 0
	case aboutDraw:
		return m.actedAt
	}
	return m.actedAt.Add(m.pauseForEffect())
}

func (m *Match) pauseForEffect() time.Duration {
	v := &m.Public
	if m.Instant || v.Phase == engine.PhaseSetup || !m.watched {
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

// BeginThought returns the task that is due. The caller has it Think beside the loop, and then calls EndThought.
func (m *Match) BeginThought() *Thought {
	seat, aboutDraw := m.nextThinker()
	t := &Thought{view: m.game.View(seat), level: cmp.Or(m.Seats[seat].Computer, bot.Normal), aboutDraw: aboutDraw}
	if !m.watched && (!m.daily() || m.Public.Alive&^m.computers() == 0) {
		t.level = min(t.level, bot.Normal) // searching is kept for matches that somebody sees, or will answer in
	}
	if !aboutDraw && m.offers[seat] > 0 {
		t.view.Offers = t.view.Offers.With(seat) // so that it does not offer again
	}
	m.thinking = true
	return t
}

// Think chooses the action.
func (t *Thought) Think(rng *rand.Rand, effort float64) {
	if !t.aboutDraw {
		t.chosen, _ = bot.Choose(t.level, &t.view, rng, effort)
	} else if bot.AcceptsDraw(t.level, &t.view) {
		t.chosen.Verb = engine.Draw
	}
}

// EndThought plays the chosen action, unless the match has moved on. If the computer
// player has failed, the match could never go on, and is aborted.
func (m *Match) EndThought(t *Thought) error {
	seat := t.view.You
	switch m.thinking = false; {
	case m.Public.Seq != t.view.Seq || !m.Running() || !m.computers().Has(seat):
		return nil
	case t.aboutDraw && t.chosen.Verb == 0:
		if m.declinedSeq != m.Public.Seq {
			m.declined, m.declinedSeq = 0, m.Public.Seq
		}
		m.declined = m.declined.With(seat)
		return nil
	case m.check(seat, t.chosen) != nil:
		m.loop.LogAfterCommit("a computer player failed", "match", m.Code)
		return m.Abort()
	}
	return m.play(seat, t.chosen)
}
