package simulation

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

func init() { register(matches) }

func owesAction(c *client) bool {
	return playing(c) && c.status.Table.View.Waiting.Has(c.status.Table.You)
}

// overdue returns a seat at the client's table that has been waited for long enough, or NoSeat.
func overdue(c *client) engine.Seat {
	if seated(c) {
		if i := slices.IndexFunc(c.status.Table.Chairs[:], func(chair protocol.Chair) bool { return chair.Overdue }); i >= 0 {
			return engine.Seat(i)
		}
	}
	return engine.NoSeat
}

// matches are played, and what the players are told of them is what is stored.
func matches(w *world) {
	w.word("FORMATION", func(*client) string { return w.someFormation() })
	w.word("ACTION", w.someAction)
	w.word("OVERDUE", func(c *client) string { return min(overdue(c), engine.Green).String() })

	w.command(100, owesAction, "ACTION")
	w.command(1, playing, "resign")
	w.command(0.5, playing, "draw [no]")
	w.command(3, func(c *client) bool { return playing(c) && c.status.Table.View.Offers != 0 }, "draw")
	w.command(1, func(c *client) bool { return playing(c) && c.status.Table.View.Phase == engine.PhaseSetup }, "draft [FORMATION]")
	w.command(3, func(c *client) bool { return overdue(c) != engine.NoSeat }, "absent OVERDUE wait|resign|computer")

	w.onAnswer(w.checkAcknowledged)
	w.onAnswer(func(c *call) {
		if t := c.from.Table; t != nil && c.accepted("rematch") {
			c.client.askedRematchAt = t.Invitation
		}
	})
	w.always("nothing is shown before it is stored", func() {
		for _, c := range w.clients {
			if t := c.status.Table; t != nil && t.View != nil {
				if m := w.stored.matches[t.Code]; m == nil || t.View.Seq > m.public.Seq || t.View.Result != engine.NoResult && m.result == "" {
					w.failf("%s sees %s at action %d", c, t.Code, t.View.Seq)
				}
			}
		}
	})
	w.atRest("a client is sent the latest view", w.checkViewsSent)
	w.atRest("a client is woken when its status changes", w.wakeChecker())
	w.atEnd("a live match that everybody has left ends", func() {
		if slices.ContainsFunc(w.stored.running, w.adjourned) {
			w.pass(13 * 24 * time.Hour) // such a match waits for two weeks
			w.rest()
		}
		for days := 0; slices.ContainsFunc(w.stored.running, func(m *match) bool { return live(m.clock) }); days++ {
			if days > engine.MaxSeats {
				w.failf("%d still run after %d days", len(w.stored.running), days)
			}
			w.pass(25 * time.Hour)
			w.rest()
		}
	})
}

func (w *world) someFormation() string {
	letters := []byte("RRPPSSDC")
	w.rng.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
	return string(letters)
}

// someAction likes to close in and attack, so that some matches are won on the board.
func (w *world) someAction(c *client) string {
	if !owesAction(c) {
		return pick(w, "move c3 d4", "throw rock", "settle stay", "setup RPSRDCPS")
	}
	v := c.status.Table.View
	if v.Phase == engine.PhaseSetup {
		return "setup " + w.someFormation()
	}
	distance := func(a engine.Action) int {
		nearest := engine.StoneCount
		for id, f := range v.Figures {
			if a.Verb == engine.Move && f.Stone != engine.NoStone && !v.Mode.Side(v.You).Has(engine.FigureID(id).Seat()) {
				nearest = min(nearest, a.To.Distance(f.Stone))
			}
		}
		return nearest
	}
	best := pick(w, v.Legal...)
	for range 8 {
		if other := pick(w, v.Legal...); distance(other) < distance(best) {
			best = other
		}
	}
	return best.String()
}

// checkAcknowledged looks for an action in the database at the moment of its answer.
func (w *world) checkAcknowledged(c *call) {
	if c.reply.Seq == 0 {
		return
	}
	action, err := engine.ParseAction(c.line)
	w.noError(err)
	holds := func(code string) bool {
		m := w.stored.matches[code]
		return m != nil && c.reply.Seq <= len(m.plays) && m.plays[c.reply.Seq-1].Action == action
	}
	from, now := c.from.Table, c.client.status.Table // the client may have been led on meanwhile
	if from != nil && holds(from.Code) || now != nil && holds(now.Code) {
		return
	}
	if from != nil { // or twice, by takebacks, with the action in the copy between them
		var code string
		var found bool
		w.query(`SELECT code FROM matches WHERE practice AND invitation = ? AND id > (SELECT id FROM matches WHERE code = ?)`,
			[]any{from.Invitation, from.Code}, []any{&code}, func() { found = found || holds(code) })
		if found {
			return
		}
	}
	w.failf("%s was acknowledged as action %d, and is not stored", c, c.reply.Seq)
}

// checkViewsSent is for the front ends that go by their news, and never ask for the status.
func (w *world) checkViewsSent() {
	for _, c := range w.clients {
		t, before := c.status.Table, c.before.Table
		if !c.online() || c.visitor.Via == lobby.ViaScreens || t == nil || t.View == nil {
			continue
		}
		stayed := before != nil && before.View != nil && before.Code == t.Code
		if stayed && before.View.Seq == t.View.Seq && before.View.Phase == t.View.Phase || finished(c) && (!stayed || w.called(c, "join")) {
			continue // nothing is new, or it has sat down after a match
		}
		stood := slices.ContainsFunc(w.step.calls, func(by *call) bool { return by.kind() == "stand" && by.client.player() == c.player() })
		if !stayed && t.View.Phase == engine.PhaseOver && stood {
			continue // it has sat down after a match, and one of its player's windows has stood up again
		}
		if c.visitor.Via == lobby.ViaAPI && t.View.You == engine.NoSeat && c.askedRematchAt == t.Invitation {
			continue // it has made way, and waits for its next match
		}
		var last *protocol.Table
		for _, n := range c.news {
			if n.Moved {
				last = n.Table
			}
		}
		if last == nil || last.Code != t.Code || last.View.Seq != t.View.Seq || last.View.Phase != t.View.Phase {
			w.failf("%s is %s, and was last sent a view %s", c, describeTable(t), describeTable(last))
		}
	}
}

// wakeChecker allows a second, as a crowd is woken a moment late.
func (w *world) wakeChecker() func() {
	staleSince := map[*client]time.Time{}
	return func() {
		for _, c := range w.clients {
			since, stale := staleSince[c]
			switch {
			case !c.online() || signalled(c.session.Wake()) || w.called(c, "Connect"):
				delete(staleSince, c)
			case stale && time.Since(since) > time.Second:
				w.failf("%s has not been woken for %v, and is %s", c, time.Since(since), describeTable(c.status.Table))
			case !stale && !sameStatus(&c.before, &c.status) && describe(&c.before) != describe(&c.status):
				staleSince[c] = time.Now()
			}
		}
	}
}
