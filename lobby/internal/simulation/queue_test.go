package simulation

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func init() { register(queues) }

// queues form at a table that has more people than seats.
func queues(w *world) {
	watching := func(c *client) bool { return atTable(c) && !seated(c) }
	queued := func(c *client) bool {
		return atTable(c) && slices.Contains(c.status.Table.Lineup.Queue, c.status.Name)
	}
	host := func(c *client) bool { return c.status.Host }
	w.command(2, free, "visit CODE")
	w.command(4, watching, "queue")
	w.command(0.5, watching, "sit SEAT")
	w.command(0.7, func(c *client) bool { return gathering(c) || finished(c) || queued(c) }, "stand")
	w.command(1.5, host, "rotate none|losers|all|all [same|mix]")
	w.command(0.7, host, "terms MODE [clock=CLOCK]")

	w.atRest("whoever is in a queue is watching that table, and waits only while it has no seat for them", func() {
		for _, c := range w.where(func(c *client) bool { return c.online() && atTable(c) }) {
			t := c.status.Table
			open := slices.ContainsFunc(t.Chairs[:t.Mode.Seats().Len()], func(chair protocol.Chair) bool { return !chair.Taken && chair.KeptFor == "" })
			between := t.View == nil || t.View.Phase == engine.PhaseOver
			for i, name := range t.Lineup.Queue {
				there := w.where(func(o *client) bool { return o.status.Name == name && watching(o) && o.status.Table.Code == t.Code })
				switch {
				case len(there) == 0 && (time.Since(w.openedAt) < 10*time.Minute || !w.calmFor(3*time.Second)): // they are awaited, or their going is yet to be stored
				case len(there) == 0 || slices.Index(t.Lineup.Queue, name) != i && !there[0].sharesName():
					w.failf("%s is in the queue %v of %s", name, t.Lineup.Queue, t.Code)
				case open && between && w.calmFor(3*time.Second) && there[0].online() && there[0].status.Elsewhere == "" && !there[0].sharesName() && !w.hasBlockAt(there[0], t):
					w.failf("%s waits at %s, which has an open seat", name, t.Code)
				}
			}
		}
	})
	w.atRest("a table's score counts no more than was played there", func() {
		for _, c := range w.where(atTable) {
			for _, score := range c.status.Table.Lineup.Scores {
				if score.Wins > score.Played || score.Played > c.status.Table.Played {
					w.failf("%+v, after %d matches at %s", score, c.status.Table.Played, c.status.Table.Code)
				}
			}
		}
	})
}
