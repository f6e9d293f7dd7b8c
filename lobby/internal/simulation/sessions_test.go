package simulation

import (
	"cmp"
	"strings"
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
	w.atRest("the log has no error but the disk's, and no secret", w.checkLog)
	w.atRest("the counts are right", func() {
		if !w.step.wrote("matches") && !w.chance(0.1) {
			return
		}
		stats := answerOf(w, w.lobby.Stats)
		if open := w.where((*client).online); stats.Sessions != len(open) || stats.Matches != len(w.stored.running) {
			w.failf("%+v, with %d sessions open and %d matches stored as running", stats, len(open), len(w.stored.running))
		}
	})
}

func (c *client) name() string { return cmp.Or(c.status.Name, c.visitor.User) }

func (w *world) checkAnswers() {
	for _, c := range w.step.calls {
		code := c.refusal()
		if c.err != nil && code == "" || code == "internal" ||
			code == "storage" && !w.diskFailed() || code == "shutdown" && !w.step.restarted {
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

// sharesName reports whether the client has the name of a guest who has not come back since a restart.
func (c *client) sharesName() bool {
	return c.w.number(`SELECT count(*) FROM guests WHERE name = ? AND token != ?`, c.status.Name, c.player()) > 0
}
