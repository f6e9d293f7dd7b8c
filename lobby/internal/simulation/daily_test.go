package simulation

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func init() { register(daily) }

func atDailyTable(c *client) bool { return seated(c) && !atLiveTable(c) }

// daily matches last for weeks, and a player has several, on any of their connections.
func daily(w *world) {
	share := pick(w, 0, 0.5, 1, 3)
	if share >= 1 {
		w.longJumps = 0.15
	}
	myTurn := func(c *client) (codes []string) {
		for _, m := range w.stored.running {
			if !live(m.clock) && m.public.Waiting.Has(m.seatOf(c.player())) {
				codes = append(codes, m.code)
			}
		}
		return codes
	}
	someCode := func(query string, args ...any) string {
		return cmp.Or(pick(w, w.texts(query, args...)...), "ZZZZZZ")
	}
	w.word("DAYS", func(*client) string { return pick(w, "1d", "1d", "3d") })
	w.word("MYTURN", func(c *client) string { return cmp.Or(pick(w, myTurn(c)...), "ZZZZZZ") })
	w.word("DAILY", func(*client) string { return someCode(`SELECT code FROM tables WHERE daily`) })
	w.word("KEPT", func(c *client) string {
		return someCode(`SELECT code FROM offers WHERE recipient = ? AND keeps_seat AND NOT live`, c.player())
	})
	w.word("WAITING", func(c *client) string {
		return someCode(`SELECT code FROM table_players JOIN tables USING (invitation) WHERE player = ? AND daily`, c.player())
	})
	w.word("ENDED", func(c *client) string { return someCode(`SELECT code FROM inbox WHERE account = ?`, c.player()) })

	w.command(1*share, member, "new|open MODE clock=DAYS")
	w.command(0.2*share, member, "new MODE clock=DAYS bots=easy")
	w.command(1*share, member, "play duel|MODE clock=DAYS")
	w.command(1*share, member, "challenge NAME [MODE] clock=DAYS")
	w.command(1*share, hosting, "invite NAME [SEAT]")
	w.command(2*share, member, "join|accept DAILY")
	w.command(2*share, member, "accept KEPT")
	w.command(0.3*share, member, "decline KEPT")
	w.command(0.3*share, member, "cancel WAITING")
	w.command(1*share, member, "join WAITING|ENDED")
	w.command(20*share, func(c *client) bool { return !owesAction(c) && len(myTurn(c)) > 0 }, "join MYTURN")
	w.command(1*share, func(c *client) bool { return atDailyTable(c) && gathering(c) }, "setup FORMATION")
	w.command(0.5*share, func(c *client) bool { return atDailyTable(c) && gathering(c) }, "draft [FORMATION]")
	w.command(1*share, atDailyTable, "leave")
	w.command(0.3*share, atDailyTable, "absent SEAT computer|wait")
	w.command(1*share, anybody, "matches|seeks|offers|friends|recent|results")
	w.command(0.2*share, anybody, "score|names NAME")
	w.command(1*share, anybody, "inbox [clear]")
	w.command(0.3*share, anybody, "follow|unfollow NAME")

	w.atRest("a result is told exactly once", w.resultChecker())
	w.atRest("a player who is elsewhere hears that it is their turn", w.turnNoticeChecker())
	w.atRest("a player's list has all their running daily matches", w.checkMatchLists)
}

func (w *world) runningDaily() []*match {
	return slices.DeleteFunc(slices.Clone(w.stored.running), func(m *match) bool { return live(m.clock) })
}

// resultChecker follows each result: it is seen at the table, or else waits in the inbox until its player looks.
func (w *world) resultChecker() func() {
	type result struct {
		player player
		code   string
	}
	var running []*match
	waiting, attended := map[result]bool{}, map[result]bool{}
	w.always("a result is told exactly once", func() {
		for _, c := range w.clients {
			if atTable(c) {
				attended[result{c.player(), c.status.Table.Code}] = true
			}
		}
	})
	return func() {
		looked := func(r result) bool {
			return attended[r] || slices.ContainsFunc(w.step.calls, func(c *call) bool {
				if c.accepted("Connect") { // it leads to the table, and the same batch may have led on from there
					return c.client.player() == r.player
				}
				return c.account != nil && accountPlayer(c.account.id) == r.player && (c.accepted("inbox", "join", "watch", "visit", "accept") || w.step.restarted)
			})
		}
		exists := func(p player) bool { id, _ := strconv.ParseInt(string(p), 10, 64); return w.stored.accounts[id] != nil }
		now := waiting
		if w.step.wrote("inbox") {
			var r result
			now = map[result]bool{}
			w.query(`SELECT CAST(account AS TEXT), code FROM inbox WHERE kind = 'result'`, nil, []any{&r.player, &r.code}, func() { now[r] = true })
		}
		for r := range now {
			if m := w.stored.matches[r.code]; !live(m.clock) && !waiting[r] && !slices.Contains(running, m) && !w.step.wrote("matches") {
				w.failf("%v is in the inbox again", r)
			}
		}
		for r := range waiting {
			if !now[r] && exists(r.player) && !looked(r) && w.number(`SELECT ended FROM matches WHERE code = ?`, r.code) > int(w.wall.latest().AddDate(0, 0, -30).UnixMilli()) {
				w.failf("%v has gone from the inbox unseen", r)
			}
		}
		for _, m := range running {
			for _, s := range m.seats {
				r := result{s.holder, m.code}
				if m.result == "" || !exists(r.player) {
					continue
				}
				w.covered.other["results told"]++
				stayed := slices.ContainsFunc(w.clients, func(c *client) bool {
					return c.online() && c.player() == r.player && atDailyTable(c) && c.status.Table.Code == m.code && !w.disk.isFull() && !w.diskFailed()
				})
				if now[r] && stayed || !now[r] && !looked(r) && !w.toldOfForfeit(r.player, m) {
					w.failf("%v: in the inbox %v, seen at the table %v", r, now[r], stayed)
				}
			}
		}
		running, waiting = slices.DeleteFunc(slices.Clone(w.stored.running), func(m *match) bool { return live(m.clock) && people(m) == 1 }), now
		clear(attended)
		for _, c := range w.where(atTable) {
			attended[result{c.player(), c.status.Table.Code}] = true
		}
	}
}

func (w *world) turnNoticeChecker() func() {
	waited := map[*match]engine.Seats{}
	return func() {
		for m, before := range waited {
			for _, c := range w.clients {
				seat := m.seatOf(c.player())
				elsewhere := func(s *protocol.Status) bool {
					return s.Name == c.status.Name && (s.Table == nil || s.Table.Code != m.code)
				}
				idle := !slices.ContainsFunc(w.step.calls, func(call *call) bool { return call.client == c })
				if c.online() && !c.visitor.OneShot && idle && elsewhere(&c.before) && elsewhere(&c.status) &&
					(m.public.Waiting &^ before).Has(seat) && len(c.news) < 100 && !c.heard("your_turn") && !w.attends(c.player(), m) &&
					w.number(`SELECT stand_in FROM seats WHERE match = ? AND seat = ?`, m.id, seat.String()) == 0 {
					w.failf("%s was not told that %s waits for them", c, m.code)
				}
			}
		}
		clear(waited)
		for _, m := range w.runningDaily() {
			waited[m] = m.public.Waiting
		}
	}
}

// attends reports whether any connection of the player's is, or before this step was, at the match.
func (w *world) attends(p player, m *match) bool {
	return slices.ContainsFunc(w.clients, func(c *client) bool {
		return c.account() != nil && c.player() == p &&
			(c.status.Table != nil && c.status.Table.Code == m.code || c.before.Table != nil && c.before.Table.Code == m.code)
	})
}

func (w *world) checkMatchLists() {
	if len(w.step.calls) != 1 || !w.step.calls[0].accepted("matches") || len(w.step.written) > 0 {
		return
	}
	c, want, got := w.step.calls[0], map[string]bool{}, map[string]bool{}
	for _, m := range w.runningDaily() {
		if seat := m.seatOf(c.client.player()); seat != engine.NoSeat {
			want[m.code] = m.public.Waiting.Has(seat)
		}
	}
	for _, own := range c.reply.Answer.(protocol.Matches) {
		if own.Started && !live(own.Clock.String()) {
			got[own.Code] = own.YourTurn
			if m := w.stored.matches[own.Code]; m != nil && own.Out == m.public.Alive.Has(own.Seat) {
				w.failf("%s lists %s with out: %v", c, own.Code, own.Out)
			}
		}
	}
	if !maps.Equal(got, want) {
		w.failf("%s lists, with whose turn it is, %v; stored is %v", c, got, want)
	}
}
