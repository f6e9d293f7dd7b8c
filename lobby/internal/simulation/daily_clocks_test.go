package simulation

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
)

func init() { register(dailyClocks) }

// dailyTurn bounds how long the turn under way has lasted, in time when the server ran.
type dailyTurn struct {
	least, most time.Duration
	seq         int
	phase       engine.Phase
	turn        engine.Seat
}

// dailyClocks give each turn its days, and no more.
func dailyClocks(w *world) {
	const slack = time.Hour // for slow writes and failed ones, and the scheduler's next round
	turns := map[*match]*dailyTurn{}
	allowance := func(m *match) time.Duration {
		d, err := lobby.ParsePeriod(m.clock)
		w.noError(err)
		return d
	}
	advance := func(passed time.Duration) {
		for _, m := range w.runningDaily() {
			if turns[m] == nil {
				turns[m] = &dailyTurn{most: w.step.passed, seq: m.public.Seq, phase: m.public.Phase, turn: m.public.Turn}
				turns[m].least = -passed // a league may have started it at any moment of that time
			}
		}
		for m, t := range turns {
			t.least, t.most = t.least+passed, t.most+passed
			for _, play := range m.plays[t.seq:] {
				if play.Action.Reason == engine.OutOfTime {
					if w.covered.other["daily deadlines missed"]++; t.most < allowance(m)-time.Second {
						w.failf("%s lost %s on time, after at most %v of %s", play.Seat, m.code, t.most, m.clock)
					}
				}
			}
			if t.seq != m.public.Seq {
				t.least = 0
			}
			if t.phase != m.public.Phase || t.turn != m.public.Turn {
				t.most = w.step.passed // the deadline is stored with the action, so a slow write counts
			}
			if t.seq, t.phase, t.turn = m.public.Seq, m.public.Phase, m.public.Turn; m.result != "" {
				delete(turns, m)
			}
		}
	}
	w.onTime(advance)
	w.always("a daily turn has its days, and no downtime counts", func() { advance(0) })
	w.atRest("a daily turn has its days, and no downtime counts", func() {
		for _, t := range turns {
			if w.step.restarted {
				t.most += 1100 * time.Millisecond // the stored uptime is up to a second ahead
			}
		}
		for _, c := range w.where(func(c *client) bool { return c.online() && atDailyTable(c) && owesAction(c) }) {
			t := c.status.Table
			m := w.stored.matches[t.Code]
			if left := t.Time.Remaining(t.You, time.Now()); left < allowance(m)-turns[m].most-time.Second {
				w.failf("%s has %v left in %s, after at most %v of %s", c, left, m.code, turns[m].most, m.clock)
			}
		}
	})
	w.atRest("a daily deadline is enforced", func() {
		for m, t := range turns {
			if t.least > allowance(m)+slack && !w.disk.isFull() {
				w.failf("%s has waited %v, with the clock %s", m.code, t.least, m.clock)
			}
		}
	})
}
