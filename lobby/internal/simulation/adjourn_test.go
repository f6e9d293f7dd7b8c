package simulation

import (
	"slices"

	"tsuefa/engine"
	lobbyworld "tsuefa/lobby/internal/world"
)

func init() { register(adjourning) }

// soloPlayer returns who is alone against the computer in a live match, with nothing at stake for others, or "".
func (w *world) soloPlayer(m *match) player {
	if !live(m.clock) || people(m) != 1 || w.number(`SELECT count(*) FROM matches WHERE id = ? AND tournament != ''`, m.id) > 0 {
		return ""
	}
	for seat := range m.public.Alive.All() {
		if !m.seats[seat].computer {
			return m.seats[seat].holder
		}
	}
	return ""
}

// adjourned reports whether a match is against the computer alone, and has no client in its player's chair.
func (w *world) adjourned(m *match) bool {
	inChair := func(c *client) bool { return c.online() && seated(c) && c.status.Table.Code == m.code }
	return w.soloPlayer(m) != "" && !slices.ContainsFunc(w.clients, inChair)
}

// adjourning leaves matches against the computer, and comes back to them.
func adjourning(w *world) {
	playsComputer := func(c *client) bool { return playing(c) && atLiveTable(c) && c.status.Table.Alone }
	waiting := func(c *client) (codes []string) {
		for _, m := range w.stored.running {
			if c.online() && people(m) == 1 && live(m.clock) && m.seatOf(c.player()) != engine.NoSeat {
				codes = append(codes, m.code)
			}
		}
		return codes
	}
	w.word("WAITING", func(c *client) string { return pick(w, append(waiting(c), "ZZZZZZ")...) })
	w.command(1, playsComputer, "leave")
	w.command(1, playsComputer, "new MODE [clock=CLOCK] bots=easy")
	w.command(0.5, playsComputer, "join|watch OPEN|CODE")
	w.command(0.5, playsComputer, "play|open MODE")
	w.command(1, func(c *client) bool { return !playing(c) && len(waiting(c)) > 0 }, "join WAITING")

	w.atRest("a player has only a few matches against the computer", func() {
		counts := map[player]int{}
		for _, m := range w.stored.running {
			if p := w.soloPlayer(m); p != "" {
				if counts[p]++; counts[p] > lobbyworld.MaxSoloMatches {
					w.failf("the player %.8s has %d", p, counts[p])
				}
			}
		}
	})
	w.atRest("the clocks of a match that waits for its player stand", func() {
		for _, c := range w.where(func(c *client) bool { return c.online() && atTable(c) }) {
			t := c.status.Table
			if m := w.stored.matches[t.Code]; m != nil && m.result == "" && w.adjourned(m) && !t.Time.Paused {
				w.failf("%s sees the clocks of %s at %+v", c, t.Code, t.Time)
			}
		}
	})
}
