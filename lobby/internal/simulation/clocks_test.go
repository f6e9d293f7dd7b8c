package simulation

import (
	"slices"
	"time"

	"tsuefa/engine"
)

func init() { register(clocks) }

// clockBound is the least that each seat of a match can have left, if it is
// charged only for time in which it could have moved.
type clockBound struct {
	least   [engine.MaxSeats]time.Duration
	seq     int  // of the last look
	stalled bool // an action was refused for the full disk, and no write has succeeded since
}

// clocks run for a player's thinking, and never for the server's own time.
func clocks(w *world) {
	bounds := map[*match]*clockBound{}
	w.onTime(func(d time.Duration) {
		for m, b := range bounds {
			for seat := range m.public.Mode.Seats().All() {
				onTurn := m.public.Phase == engine.PhaseMove && m.public.Turn == seat && !w.moveWaits(m, seat)
				if !b.stalled && onTurn || b.seq != m.public.Seq { // after an action, anybody may have been on turn
					b.least[seat] -= d
				}
			}
		}
	})
	w.onAnswer(func(c *call) {
		if c.from.Table == nil || c.kind() != "move" || c.err == nil {
			return
		}
		b := bounds[w.stored.matches[c.from.Table.Code]]
		switch {
		case b == nil || c.from.Table.You == engine.NoSeat:
		case c.refusal() == "storage":
			b.stalled = true
		case !c.client.online() || !seated(c.client): // it never was a move
			b.least[c.from.Table.You] -= time.Since(c.sent)
		}
	})
	w.always("nobody is charged for the server's time", func() {
		for m, b := range bounds {
			for _, play := range m.plays[b.seq:] {
				if left := b.least[play.Seat]; play.Action.Reason == engine.OutOfTime && left > 0 {
					w.failf("%s lost %s on time, with %v left", play.Seat, m.code, left)
				}
			}
			if b.seq, b.stalled = m.public.Seq, b.stalled && w.disk.isFull(); m.result != "" {
				delete(bounds, m)
			}
		}
	})
	w.atRest("nobody is charged for the server's time", func() { w.checkClocksShown(bounds) })

	w.atRest("time runs out", func() {
		for _, c := range w.where(playing) {
			t, calm := c.status.Table.Time, time.Since(w.troubledAt)
			late := t.Running != engine.NoSeat && t.Remaining(t.Running, time.Now().Add(-time.Second)) == 0 ||
				!t.Deadline.IsZero() && time.Since(t.Deadline) > time.Second
			if c.online() && (late && calm > 5*time.Second || t.Paused && calm > 11*time.Minute) {
				w.failf("%s sees the clocks of %s at %+v, %v after the last trouble", c, c.status.Table.Code, t, calm)
			}
		}
	})
}

// moveWaits reports whether the seat has sent a legal move that has no answer yet.
func (w *world) moveWaits(m *match, seat engine.Seat) bool {
	return slices.ContainsFunc(w.waiting, func(c *call) bool {
		t, trial := c.from.Table, m.game
		action, err := engine.ParseAction(c.line)
		return err == nil && action.Verb == engine.Move && t != nil && t.View != nil && t.Code == m.code && t.You == seat &&
			t.View.Seq == m.public.Seq && trial.Apply(seat, action) == nil
	})
}

func (w *world) checkClocksShown(bounds map[*match]*clockBound) {
	const rounding = 2 * time.Millisecond
	for _, c := range w.clients {
		t := c.status.Table
		if !c.online() || t == nil || t.View == nil || t.View.Phase == engine.PhaseOver || t.Clock.String() == "none" || !live(t.Clock.String()) {
			continue
		}
		m := w.stored.matches[t.Code]
		if bounds[m] == nil {
			bounds[m] = &clockBound{seq: m.public.Seq}
		}
		for seat := range t.View.Alive.All() {
			left, least := t.Time.Remaining(seat, time.Now()), &bounds[m].least[seat]
			if left < *least {
				w.failf("%s has %v left in %s, and should have at least %v", seat, left, m.code, *least+rounding)
			}
			*least = left - rounding
		}
	}
}
