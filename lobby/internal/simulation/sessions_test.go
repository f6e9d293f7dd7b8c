package simulation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"tsuefa/lobby/protocol"
)

func init() { register(sessions) }

func anybody(*client) bool { return true }

// sessions come and go, and whatever they send gets a proper answer.
func sessions(w *world) {
	w.method("Connect", func(c *call) (err error) {
		c.session, err = w.lobby.Connect(c.client.visitor)
		return err
	})
	w.method("Close", func(c *call) error {
		c.session.Close()
		c.session = nil
		return nil
	})
	w.word("NAME", func(*client) string {
		return cmp.Or(pick(w, w.where((*client).online)...), pick(w, w.clients...)).name()
	})

	w.command(20, anybody, "Connect")
	w.command(20, func(c *client) bool { return c.ended }, "Close")
	w.command(3, anybody, "Close")
	w.command(0.3, anybody, "dance|join|move|new [NAME] [clock=1]")

	w.atRest("every answer is ok or a refusal with a cause", w.checkAnswers)
	w.atRest("a refusal changed nothing", w.checkRefusals)
	w.atRest("the log has no error but the disk's, and no secret", w.checkLog)
	w.atRest("the counts are right", func() {
		stats, open := w.lobby.Stats(), w.where(func(c *client) bool { return c.session != nil })
		if stats.Sessions != len(open) || stats.Matches != len(w.stored.running) {
			w.failf("%+v, with %d sessions open and %d matches stored as running", stats, len(open), len(w.stored.running))
		}
	})
	w.atEnd("nothing is left in memory", func() {
		w.pass(20 * time.Minute)
		w.rest()
		if census, err := w.lobby.Census(); err != nil || census.Loaded != 0 {
			w.failf("%+v, %v", census, err)
		}
	})
}

func (c *client) name() string { return cmp.Or(c.status.Name, c.visitor.User) }

// diskFailed reports whether this step had reason to complain of the disk.
func (w *world) diskFailed() bool { return w.disk.count().failed > w.step.commits.failed }

func (w *world) checkAnswers() {
	for _, c := range w.step.calls {
		code := c.refusal()
		if c.err != nil && code == "" || code == "internal" ||
			code == "storage" && !w.diskFailed() && !w.step.restarted || code == "shutdown" && !w.step.restarted {
			w.failf("%s got: %v\n%s", c, c.err, strings.Join(w.log.take(), ""))
		}
	}
}

func (w *world) checkLog() {
	for _, line := range w.log.take() {
		if strings.Contains(line, "panic") || strings.Contains(line, "level=ERROR") && !w.diskFailed() && !w.step.restarted {
			w.failf("%s", strings.ReplaceAll(line, `\n`, "\n"))
		}
		for _, c := range w.clients {
			if c.token != "" && strings.Contains(line, c.token) {
				w.failf("the token of %s is in %s", c, line)
			}
		}
	}
}

// checkRefusals is exact for a step with nothing but refusals. Among accepted
// commands, it looks at those clients whom none of the others could have moved.
func (w *world) checkRefusals() {
	s := &w.step
	if len(s.calls) == 0 || s.passed > 0 || s.restarted {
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
	sent := func(kinds ...string) bool {
		return slices.ContainsFunc(w.step.calls, func(c *call) bool { return slices.Contains(kinds, c.kind()) })
	}
	if w.step.wrote("tournament_games") && w.disk.failedWithin(2*time.Second) {
		return // a look at a tournament first stores the results that wait for their next try
	}
	for table := range w.step.written {
		switch {
		case table == "accounts" && sent("Connect"): // a visit is noted, also of the banned
		case w.step.wrote("actions") && sent("Connect", "join", "watch", "resume", "admin abort"): // a match that is loaded plays on
		default:
			w.failf("%v wrote to %v", w.step.calls, w.step.written)
		}
	}
	for _, c := range w.clients {
		before, after := describe(&c.before), describe(&c.status)
		if c.before.Table != c.status.Table {
			before, after = before+describeTable(c.before.Table), after+describeTable(c.status.Table)
		}
		if before != after {
			w.failf("after %v, %s went\nfrom %s\nto   %s", w.step.calls, c, before, after)
		}
		for _, n := range c.news {
			if n.Table == nil && (n.Notice == nil || n.Notice.Code != "storage") {
				w.failf("after %v, %s was told %v %v %v", w.step.calls, c, n.Notice, n.Line, n.Emote)
			}
		}
	}
}

func describe(s *protocol.Status) string {
	return fmt.Sprintln(s.Name, s.Settings, s.Formations, s.Elsewhere, s.Token, s.Silenced, s.Seek, s.Partner, s.PairCode, s.Invitations)
}

// describeTable leaves out the clocks, which a failed write stops, and ratings, which other matches change.
func describeTable(t *protocol.Table) string {
	if t == nil {
		return "at no table"
	}
	chairs, seq := *t.Chairs, -1
	for i := range chairs {
		chairs[i].WaitUntil, chairs[i].Rating = time.Time{}, protocol.Rating{}
	}
	if t.View != nil {
		seq = t.View.Seq
	}
	return fmt.Sprint("at ", t.Code, " as ", t.You, chairs, t.Host, t.Rated, t.Watchers, t.Dispute, t.Mix, seq, t.Offered, t.Notes)
}
