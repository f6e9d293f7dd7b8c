package simulation

import (
	"fmt"
	"math"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func init() { register(refusals) }

// refusals change nothing, whether a rule or the disk is the cause.
func refusals(w *world) { w.atRest("a refusal changed nothing", w.checkRefusals) }

// failingStep sends a command whose write fails, at its commit or at one of its statements.
func (w *world) failingStep(c *client, line string) *call {
	switch nth := 1 + w.rng.IntN(pick(w, 2, 12)); {
	case w.chance(0.2): // the loop runs the command again, and that has to find all as it was
		w.logf("the next commit fails")
		w.disk.failCommits(1, 1)
	case w.chance(0.3):
		w.logf("writes fail from statement %d on", nth)
		w.disk.failStatements(nth, math.MaxInt)
	default:
		w.logf("commits fail")
		w.disk.failCommits(1, math.MaxInt)
	}
	return w.watchedStep(c, line)
}

// watchedStep sends a command, and if it is refused compares the lobby's memory with what it was.
func (w *world) watchedStep(c *client, line string) *call {
	before := w.copyMemory()
	sent := c.send(line)
	// These first load the player's own matches in a step that succeeds, to see that none is being copied.
	loads := (sent.kind() == "playon" || sent.kind() == "review") &&
		slices.ContainsFunc(w.stored.running, func(m *match) bool { return m.seatOf(c.player()) != engine.NoSeat })
	if sent.err != nil && !loads {
		w.verify([]invariant{{"a refusal changed nothing in memory", func() {
			if field := w.memoryDifference(before); field != "" {
				w.failf("%s has changed %s", sent, field)
			}
		}}})
	}
	if sent.refusal() == "storage" {
		w.covered.failedWrites[sent.kind()]++
	}
	w.rest()
	return sent
}

// checkRefusals is exact for a step with nothing but refusals. Among accepted
// commands, it looks at those clients whom none of the others could have moved.
func (w *world) checkRefusals() {
	s := &w.step
	if len(s.calls) == 0 || !s.onlyCalls() {
		return
	}
	if !slices.ContainsFunc(s.calls, func(c *call) bool { return c.err == nil }) {
		w.checkNothingChanged()
		return
	}
	for _, refused := range s.calls {
		c := refused.client
		if refused.err == nil || !c.online() || c.before.Table == nil || c.status.Table != nil {
			continue
		}
		if !slices.ContainsFunc(s.calls, func(other *call) bool {
			return other.err == nil && (related(c, &c.before, other.client, &other.from) || related(c, &c.before, other.client, &other.client.status))
		}) && !c.heard("table_closed") && !s.wrote("tournament_games") && (c.before.Seek == nil || c.status.Seek != nil) { // a seek that is met calls a match off
			w.failf("%s was refused, and has lost its place at %s", refused, c.before.Table.Code)
		}
	}
}

func (w *world) checkNothingChanged() {
	if len(w.step.written) > 0 {
		w.failf("%v wrote to %v", w.step.calls, w.step.written)
	}
	for _, c := range w.clients {
		if !sameStatus(&c.before, &c.status) {
			if before, after := describe(&c.before), describe(&c.status); before != after {
				w.failf("after %v, %s went\nfrom %s\nto   %s", w.step.calls, c, before, after)
			}
		}
		for _, n := range c.news {
			if !w.diskFailed() || n.Table == nil && (n.Notice == nil || n.Notice.Code != "storage") {
				w.failf("after %v, %s was told %+v", w.step.calls, c, n)
			}
		}
	}
}

func describe(s *protocol.Status) string {
	return fmt.Sprintln(s.Name, s.Settings, s.Formations, s.Elsewhere, s.Token, s.Tournament, s.Host, s.Silenced, s.Seek,
		s.Partner, s.Invitations, describeTable(s.Table))
}

// describeTable leaves out the clocks, which a failed write stops.
func describeTable(t *protocol.Table) string {
	if t == nil {
		return "at no table"
	}
	chairs, seq := *t.Chairs, -1
	for i := range chairs {
		chairs[i].WaitUntil, chairs[i].Overdue = time.Time{}, false
	}
	if t.View != nil {
		seq = t.View.Seq
	}
	return fmt.Sprint("at ", t.Code, " as ", t.You, chairs, t.Host, t.Rated, t.Watchers, t.Dispute, t.Mix, seq, t.Offered, t.Notes, t.Lineup)
}
