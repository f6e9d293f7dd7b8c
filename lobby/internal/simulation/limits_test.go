package simulation

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
)

func init() { register(limits) }

// limitsFor gives one seed in four limits that its clients reach.
func limitsFor(seed uint64) lobby.Config {
	if seed%4 != 3 {
		return lobby.Config{}
	}
	return lobby.Config{ChatLinesPerMinute: 5, MaxDailyMatches: 2, MaxTournaments: 2, StoredMBPerWeek: 0.05}
}

// limits refuse what is new, and never what is under way.
func limits(w *world) {
	w.atRest("nobody has more daily matches than the limit", func() {
		if w.limits.MaxDailyMatches == 0 {
			return
		}
		count := map[player]int{}
		for _, m := range w.runningDaily() {
			for seat := range m.public.Alive.All() {
				if p := m.seats[seat].holder; p != "" {
					if count[p]++; count[p] > w.limits.MaxDailyMatches {
						w.failf("account %s has %d", p, count[p])
					}
				}
			}
		}
	})
	w.onAnswer(func(c *call) {
		refusal, _ := c.err.(*engine.Refusal)                                                                  //nolint:errorlint // the lobby wraps none
		if refusal == nil || refusal.Code != "stored_too_much" || c.kind() == "throw" && gathering(c.client) { // a throw for a colour may start a match
			return
		}
		if slices.Contains([]string{"setup", "throw", "move", "settle", "draw", "resign", "leave", "giveup", "withdraw", "cancel", "resume", "delete"}, c.kind()) {
			w.failf("%s is refused for what its player has stored", c)
		}
	})
}

// checkExpired follows the deletion of a match. The simulation goes on remembering it.
func (w *world) checkExpired(id int64) {
	for _, m := range w.stored.matches {
		if m.id != id {
			continue
		}
		guestAlone := people(m) == 1 && slices.ContainsFunc(m.seats[:], func(s seat) bool { return s.guest })
		unwanted := m.practice || m.result == engine.Aborted.String() || guestAlone
		if m.result != "" && unwanted && w.wall.latest().Sub(time.UnixMilli(m.ended)) >= 30*24*time.Hour {
			return
		}
	}
	w.failf("the stored match number %d is gone", id)
}
