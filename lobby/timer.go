package lobby

import (
	"math/rand/v2"
	"slices"
	"time"

	"tsuefa/engine"
)

const (
	awayPatience    = 2 * time.Minute
	restartPatience = 10 * time.Minute
	idlePatience    = 24 * time.Hour
	maxTies         = 10
	saveClocksEvery = 10 * time.Second // the most thinking time that a crash gives back
	retryDelay      = 2 * time.Second
	stallPause      = 30 * time.Second // how long a failed write stops the clocks
)

// setTimer sets the table's one timer to the next thing that is due.
func (t *table) setTimer() {
	due := slices.DeleteFunc(t.dueTimes(make([]time.Time, 0, 10)), time.Time.IsZero)
	if len(due) == 0 {
		stop(t.timer)
		return
	}
	wait := max(time.Until(slices.MinFunc(due, time.Time.Compare)), time.Until(t.retryAt))
	if t.timer != nil {
		t.timer.Reset(wait)
		return
	}
	t.timer = t.lobby.after(wait, func() {
		_ = t.change(func() error { t.tick(); return nil })
	})
}

func (t *table) dueTimes(due []time.Time) []time.Time {
	due = append(due, t.retryAt)
	if t.dispute != nil {
		due = append(due, t.dispute.deadline)
	}
	for seat := range t.people().All() {
		if c := &t.chairs[seat]; t.match == nil && c.away() {
			due = append(due, c.awaySince.Add(awayPatience))
		} else if !c.overdue {
			due = append(due, t.waitUntil(seat))
		}
	}
	if !t.running() {
		return due
	}
	m := t.match
	if m.tiedTooOften() {
		due = append(due, time.Now())
	}
	if m.ticking() != nil && m.public.Phase == engine.PhaseMove {
		due = append(due, m.savedAt.Add(saveClocksEvery))
	}
	return append(due, m.pauseUntil, m.deadline(), m.actedAt.Add(idlePatience))
}

func passed(moment time.Time) bool { return !moment.IsZero() && !time.Now().Before(moment) }

// tick does whatever is due. A write that fails is tried again by a later tick.
func (t *table) tick() {
	t.retryAt = time.Time{}
	if d := t.dispute; d != nil && passed(d.deadline) {
		for seat := range d.contest.Waiting().All() {
			_ = t.throwForColour(seat, randomSign())
		}
	}
	if !t.running() {
		return
	}
	m := t.match
	if passed(m.pauseUntil) {
		m.unpause()
		t.publish()
	}
	if passed(m.savedAt.Add(saveClocksEvery)) {
		t.saveClocks(time.Now())
	}
	t.noteOverdue()
	t.enforceTime()
	if t.running() && m.tiedTooOften() {
		t.playDefaults()
	}
	if t.running() && passed(m.actedAt.Add(idlePatience)) {
		t.endIdleMatch()
	}
}

// enforceTime acts for those whose time is up.
func (t *table) enforceTime() {
	if passed(t.match.deadline()) {
		t.playDefaults()
	}
}

// playDefaults acts for every seat that the match is waiting for.
func (t *table) playDefaults() {
	m := t.match
	for seat := range m.public.Waiting.All() {
		a := engine.Action{Verb: m.public.Phase.Verb()} // a settle stays and pretends
		switch a.Verb {
		case engine.Setup:
			a.Formation = m.offered[seat]
		case engine.Throw:
			a.Item = randomSign()
		case engine.Move:
			a = engine.Action{Verb: engine.Resign, Reason: engine.OutOfTime}
		}
		if t.play(seat, a) != nil {
			return
		}
	}
}

func randomSign() engine.Item { return engine.Rock + rand.N[engine.Item](3) }

// tiedTooOften reports whether the last rounds of the throw under way all dropped nobody.
func (m *match) tiedTooOften() bool {
	ties := 0
	for _, e := range slices.Backward(m.public.Events) {
		if e.Kind == engine.EventOffer {
			continue
		}
		if e.Kind != engine.EventThrow || e.Seats != e.Signs.Throwers() || ties == maxTies {
			break
		}
		ties++
	}
	return ties == maxTies && m.public.Throwers != 0
}

// endIdleMatch resigns whoever has kept the match waiting for a day. If that
// would pick a winner by chance, or leave only absent people, it is called off.
func (t *table) endIdleMatch() {
	v := &t.match.public
	if v.Waiting != v.Alive {
		for seat := range v.Waiting.All() {
			if t.running() && t.play(seat, engine.Action{Verb: engine.Resign, Reason: engine.Away}) != nil {
				return
			}
		}
		if t.seats(func(c *chair) bool { return c.player != nil && !c.away() })&v.Alive != 0 {
			return
		}
	}
	if t.running() {
		_ = t.abort()
	}
}

func (t *table) saveClocks(now time.Time) {
	if m := t.match; t.running() && m.ticking() != nil && m.public.Phase == engine.PhaseMove {
		m.charge(now)
		m.savedAt = now
		t.lobby.store.SaveClocks(m.stored.ID, m.public.Seq, m.left)
	}
}

// stall follows a failed write. The clocks stop, so that a full disk costs nobody their match.
func (t *table) stall() {
	if time.Since(t.stallToldAt) > stallPause {
		t.stallToldAt = time.Now()
		for s := range t.audience() {
			s.tell(noticeStorage)
		}
	}
	t.retryAt = time.Now().Add(retryDelay)
	if t.running() {
		t.match.pause(stallPause)
		t.refresh()
	}
}
