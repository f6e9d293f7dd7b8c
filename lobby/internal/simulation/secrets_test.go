package simulation

import (
	"cmp"
	"slices"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func init() { register(secrets) }

// secrets reach only their seat, and partners in pairs cannot talk.
func secrets(w *world) {
	w.method("Note", func(c *call) error {
		figure, _ := strconv.Atoi(c.words[1])
		item, _ := strconv.Atoi(c.words[2])
		return c.session.Note(engine.FigureID(figure), engine.Item(item))
	})
	said := 0
	w.word("LINE", func(*client) string { said++; return "line" + strconv.Itoa(said) })
	w.word("FIGURE", func(*client) string { return strconv.Itoa(w.rng.IntN(engine.MaxFigures + 2)) })
	w.word("RETURNER", func(c *client) string {
		if !atTable(c) {
			return "nobody"
		}
		return cmp.Or(pick(w, c.status.Table.Returners...), "nobody")
	})
	missesGuest := func(c *client) bool {
		return playing(c) && slices.ContainsFunc(c.status.Table.Chairs[:], func(chair protocol.Chair) bool { return chair.Guest && chair.Away })
	}
	seesReturner := func(c *client) bool { return seated(c) && len(c.status.Table.Returners) > 0 }
	w.word("MISSING", func(*client) string {
		if host := pick(w, w.where(missesGuest)...); host != nil {
			return host.status.Table.Code
		}
		return "ZZZZZZ"
	})

	w.command(1, playing, "Note FIGURE 0|1|2|3|4|5|6")
	w.command(0.3, playing, "note b2|c3|f6|g7 [rock|captain]")
	w.command(15, func(c *client) bool {
		return c.status.Guest && !atTable(c) && slices.ContainsFunc(w.clients, missesGuest)
	}, "watch MISSING")
	w.command(1, seesReturner, "handback SEAT RETURNER")
	w.command(40, func(c *client) bool { return seesReturner(c) && overdue(c) != engine.NoSeat }, "handback OVERDUE RETURNER")
	w.word("CLAIM", func(c *client) string {
		if atTable(c) {
			for seat, chair := range c.status.Table.Chairs {
				if chair.ClaimedBy != "" {
					return engine.Seat(seat).String() + " " + chair.ClaimedBy
				}
			}
		}
		return "red nobody"
	})
	w.command(40, func(c *client) bool { return seated(c) && c.status.Table.Asked != 0 }, "handback CLAIM [no]")
	w.command(30, w.displaced, "resume TOKEN")
	w.command(0.1, playing, "abort")
	w.command(20, func(c *client) bool { return playing(c) && c.status.Table.MayAbort }, "abort")
	w.command(2, anybody, "say LINE")
	w.command(0.5, seated, "emote wink|giggle")

	w.atRest("no view holds another's secret", w.checkViews)
	w.atRest("a seat is handed back only once it is overdue, or to a guest with its address and user name", func() {
		for _, c := range w.step.calls {
			if c.accepted("handback") && len(c.words) == 3 && len(w.step.calls) == 1 && w.step.passed == 0 {
				if seat, _ := engine.ParseSeat(c.words[1]); !c.from.Table.Chairs[seat].Overdue && !c.from.Table.Chairs[seat].StandIn && !w.hadSeatBefore(c.words[2], c.from.Table.Code, seat) {
					w.failf("%s was carried out", c)
				}
			}
		}
	})
	w.atRest("no seat of a running match changes hands without a yes", w.handBackChecker())
	w.atRest("partners cannot talk", w.checkSilence)
	w.atRest("partners cannot talk", w.chatChecker())
}

// hadSeatBefore reports whether the client that had a name before this step has the address and the user name of an earlier guest in a seat.
func (w *world) hadSeatBefore(name, code string, colour engine.Seat) bool {
	s := w.stored.matches[code].seats[colour]
	earlier := w.where(func(c *client) bool {
		return slices.ContainsFunc(s.holders, func(p player) bool { return p != s.holder && slices.Contains(c.guests, p) })
	})
	return slices.ContainsFunc(w.clients, func(c *client) bool {
		return c.before.Name == name && slices.ContainsFunc(earlier, func(e *client) bool {
			return e.visitor.Address == c.visitor.Address && e.visitor.User == c.visitor.User
		})
	})
}

// handBackChecker fails if a seat of a running match gets a new holder, and nobody has said yes to that.
func (w *world) handBackChecker() func() {
	holders := map[string]int{}
	return func() {
		for _, m := range w.stored.running {
			count := 0
			for _, s := range m.seats {
				count += max(0, len(s.holders)-1)
			}
			// The answer to a yes may be lost in a crash.
			if count > holders[m.code] && !w.step.restarted && !slices.ContainsFunc(w.step.calls, func(c *call) bool { return c.accepted("handback") }) {
				w.failf("a seat of %s has changed hands", m.code)
			}
			holders[m.code] = count
		}
	}
}

// displaced reports whether a seat that the client's token had is now another's.
func (w *world) displaced(c *client) bool {
	return c.token != "" && slices.ContainsFunc(w.stored.running, func(m *match) bool {
		return slices.ContainsFunc(m.seats[:], func(s seat) bool { return s.holder != c.guest && slices.Contains(s.holders, c.guest) })
	})
}

func (w *world) checkViews() {
	for _, c := range w.clients {
		for _, n := range c.news {
			if n.Table != nil && n.Table.View != nil {
				w.checkHidden(c, n.Table)
			}
		}
		t := c.status.Table
		if c.online() && t != nil && t.View == nil {
			seated := t.You != engine.NoSeat && t.Clock.Daily()
			if seated == (t.Offered == engine.Formation{}) || !seated && t.SetUp != (engine.Formation{}) {
				w.failf("%s is %q at %s before its start, and is shown %v and %v", c, t.You, t.Code, t.Offered, t.SetUp)
			}
		}
		if !c.online() || t == nil || t.View == nil || t == c.before.Table && !w.step.wrote("actions", "matches", "seats") {
			continue
		}
		w.checkHidden(c, t)
		m, got := w.stored.matches[t.Code], t.View
		if m.result == "" && got.You != engine.NoSeat && got.You != m.seatOf(c.player()) {
			w.failf("%s sees %s as %s, which is another's seat", c, m.code, got.You)
		}
		if want := m.game.View(got.You); got.Seq != want.Seq || got.Result != want.Result || got.Figures != want.Figures ||
			got.Fallen != want.Fallen || got.Sign != want.Sign || !slices.Equal(got.Legal, want.Legal) {
			w.failf("%s sees %s as\n%+v\nand by the stored actions it is\n%+v", c, m.code, *got, want)
		}
	}
}

// checkHidden takes any snapshot, also one that later actions have overtaken.
func (w *world) checkHidden(c *client, t *protocol.Table) {
	v, m := t.View, w.stored.matches[t.Code]
	if v.Result.Reveals() {
		return
	}
	for id, f := range v.Figures {
		if f.Item != engine.NoItem && engine.FigureID(id).Seat() != v.You {
			w.failf("%s, as %s in %s, sees the figure %d", c, v.You, t.Code, id)
		}
	}
	if v.You == engine.NoSeat {
		if v.Sign != engine.NoItem || t.Offered != (engine.Formation{}) || t.Notes != [engine.MaxFigures]engine.Item{} {
			w.failf("%s only watches %s, and sees %v %v %v", c, t.Code, v.Sign, t.Offered, t.Notes)
		}
		return
	}
	// A client that is somebody else by now, or a guest whose match ended at once, cannot be told from the database.
	holders := m.seats[v.You].holders
	if s := m.seats[v.You]; m.result != "" && s.guest && c.status.Guest && s.name == c.status.Name {
		return // it may have been handed back in the step that ended the match, which erases the tokens
	}
	if p := c.player(); c.online() && p != "" && len(holders) > 0 && c.status.Name == c.before.Name && !w.called(c, "resume", "link", "Close") && !slices.Contains(holders, p) {
		w.failf("%s was shown %s as %s, and never had that seat", c, t.Code, v.You)
	}
}

// called reports whether the client has sent such a command in this step.
func (w *world) called(by *client, kinds ...string) bool {
	return slices.ContainsFunc(w.step.calls, func(c *call) bool { return c.client == by && slices.Contains(kinds, c.kind()) })
}

func (w *world) checkSilence() {
	for _, c := range w.clients {
		if !c.online() {
			continue
		}
		p := c.player()
		i := slices.IndexFunc(w.stored.running, func(m *match) bool {
			return m.public.Mode == engine.Pairs && live(m.clock) && m.seatOf(p) != engine.NoSeat
		})
		if i < 0 {
			continue
		}
		if !c.status.Silenced {
			w.failf("%s plays in %s, and is not silenced", c, w.stored.running[i].code)
		}
		if !c.before.Silenced || w.step.wrote("matches", "seats") && len(w.step.calls) != 1 || w.called(c, "resume") {
			continue // the silence may have begun within this step
		}
		if c.heard("reported") || slices.ContainsFunc(c.news, func(n protocol.News) bool { return n.Line != nil }) && !w.step.wrote("matches") {
			w.failf("%s has heard somebody", c)
		}
		for _, call := range w.step.calls {
			if call.client == c && call.err == nil && slices.Contains([]string{"say", "name", "admin", "challenge"}, call.words[0]) {
				w.failf("%s was carried out", call)
			}
		}
	}
}

// chatChecker follows each line that was said during a two on two. Its players must not read it before the
// end: anywhere in a live match, and at its table in a daily one.
func (w *world) chatChecker() func() {
	saidDuring := map[string][]*match{} // by text
	var running []*match                // before this step
	return func() {
		spoke := false
		for _, c := range w.step.calls {
			if c.accepted("say") && len(running) > 0 {
				saidDuring[c.words[1]], spoke = running, true
			}
		}
		running = slices.DeleteFunc(slices.Clone(w.stored.running), func(m *match) bool { return m.public.Mode != engine.Pairs })
		for _, c := range w.clients {
			if len(running) == 0 || !c.online() || !spoke && sameStatus(&c.before, &c.status) {
				continue
			}
			for _, line := range c.session.Talk() {
				for _, m := range saidDuring[line.Text] {
					if m.result == "" && m.seatOf(c.player()) != engine.NoSeat && (live(m.clock) || atTable(c) && c.status.Table.Code == m.code) {
						w.failf("%s plays in %s, and reads %+v", c, m.code, line)
					}
				}
			}
		}
	}
}
