package simulation

import (
	"cmp"
	"slices"

	"tsuefa/engine"
)

func init() { register(tables) }

// Where a client is, for the commands that fit there.

func atTable(c *client) bool { return c.status.Table != nil }

func seated(c *client) bool { return atTable(c) && c.status.Table.You != engine.NoSeat }

func gathering(c *client) bool { return seated(c) && c.status.Table.View == nil }

func hosting(c *client) bool { return gathering(c) && c.status.Table.Host == c.status.Table.You }

func finished(c *client) bool {
	return seated(c) && !gathering(c) && c.status.Table.View.Phase == engine.PhaseOver
}

func playing(c *client) bool {
	return seated(c) && !gathering(c) && !finished(c) && c.status.Table.View.Alive.Has(c.status.Table.You)
}

func atLiveTable(c *client) bool { return seated(c) && live(c.status.Table.Clock.String()) }

func free(c *client) bool {
	return c.status.Elsewhere == "" && (!atLiveTable(c) || !gathering(c) && !playing(c))
}

func hasFreeChair(c *client) bool {
	if !gathering(c) && !finished(c) {
		return false
	}
	t := c.status.Table
	return slices.ContainsFunc(slices.Collect(t.Mode.Seats().All()), func(seat engine.Seat) bool { return !t.Chairs[seat].Taken })
}

// tables are opened, filled and left, in every way that leads to a live match.
func tables(w *world) {
	var codes, pairCodes []string
	w.onAnswer(func(c *call) {
		switch {
		case c.reply.Code == "" || c.accepted("link"):
		case c.accepted("pair"):
			pairCodes = append(pairCodes, c.reply.Code)
		default:
			codes = append(codes, c.reply.Code)
		}
	})
	codeOf := func(c *client) string {
		if c == nil {
			return cmp.Or(pick(w, codes...), "ZZZZZZ")
		}
		return pick(w, c.status.Table.Code, c.status.Table.Invitation)
	}
	w.word("CODE", func(*client) string { return codeOf(pick(w, append(w.where(atTable), nil, nil)...)) })
	w.word("OPEN", func(*client) string { return codeOf(pick(w, w.where(hasFreeChair)...)) })
	w.word("OWN", func(c *client) string { return cmp.Or(c.status.Elsewhere, codeOf(nil)) })
	w.word("PAIRCODE", func(*client) string { return cmp.Or(recent(w, pairCodes), "ZZZZZZ") })
	w.word("TOKEN", func(c *client) string { return cmp.Or(pick(w, c, c, pick(w, w.clients...)).token, "none") })
	w.word("INVITER", func(c *client) string { return cmp.Or(pick(w, c.status.Invitations...).From, "nobody") })
	w.word("MODE", func(*client) string { return pick(w, "duel", "duel", "ffa3", "ffa4", "pairs", "pairs") })
	w.word("CLOCK", func(*client) string { return pick(w, "none", "30+0", "5+3", "1+0", "0+10") })
	w.word("SEAT", func(*client) string { return pick(w, "red", "blue", "yellow", "green") })
	invited := func(c *client) bool { return len(c.status.Invitations) > 0 }
	seeking := func(c *client) bool { return c.status.Seek != nil }

	w.command(2, free, "new MODE clock=CLOCK")
	w.command(0.3, free, "new MODE [clock=CLOCK] bots=easy")
	w.command(2, free, "open MODE clock=CLOCK [listed]")
	w.command(0.2, free, "open MODE [clock=CLOCK] bots=easy")
	w.command(1, func(c *client) bool { return free(c) && c.status.Partner != "" }, "open|play pairs")
	w.command(10, func(c *client) bool { return free(c) && slices.ContainsFunc(w.clients, hasFreeChair) }, "join OPEN")
	w.command(1, free, "join OPEN|CODE [SEAT]")
	w.command(2, func(c *client) bool { return c.status.Elsewhere != "" }, "join OWN")
	w.command(2, free, "watch CODE")
	w.command(2, func(c *client) bool { return c.token != "" && !seated(c) }, "resume TOKEN")
	w.command(2, func(c *client) bool { return atTable(c) && !playing(c) || seeking(c) }, "leave")

	w.command(15, func(c *client) bool {
		return atLiveTable(c) && gathering(c) && !c.status.Table.Chairs[c.status.Table.You].Ready
	}, "ready")
	w.command(0.5, gathering, "unready [lesson]")
	w.command(1, gathering, "sit SEAT")
	w.command(5, func(c *client) bool { return gathering(c) && c.status.Table.Dispute != nil }, "throw rock|paper|scissors")
	w.command(2, gathering, "rate yes|yes|yes|no")
	w.command(0.5, hosting, "computer SEAT easy|none")
	w.command(0.5, func(c *client) bool { return hosting(c) || seeking(c) }, "fill easy")
	w.command(0.5, hosting, "reseat SEAT SEAT")
	w.command(0.5, hosting, "remove SEAT")
	w.command(0.3, func(c *client) bool { return hosting(c) || finished(c) }, "close")
	w.command(5, finished, "rematch [same|mix]")
	w.command(1, finished, "reopen")

	w.command(3, free, "play duel|MODE")
	w.command(1, anybody, "pair [NAME|PAIRCODE]")
	w.command(0.3, anybody, "join PAIRCODE")
	w.command(0.3, func(c *client) bool { return c.status.Partner != "" }, "unpair")
	w.command(1, free, "challenge NAME [MODE] [clock=CLOCK]")
	w.command(3, invited, "accept INVITER")
	w.command(0.5, invited, "decline INVITER")

	w.atRest("a player has at most one live seat", w.checkOneLiveSeat)
	w.atRest("every seat belongs to an account that exists, or to a guest", w.checkSeatHolders)
	w.atRest("a session is in its own chair", w.checkOwnChairs)
	w.atRest("partners are each other's", func() {
		for _, c := range w.where(func(c *client) bool { return c.online() && c.status.Partner != "" }) {
			for _, other := range w.clients {
				if other.online() && other.status.Name == c.status.Partner && other.status.Partner != c.status.Name && !other.sharesName() {
					w.failf("%s has the partner %s, whose own is %q", c, other, other.status.Partner)
				}
			}
		}
	})
}

// live tells a live clock from a daily one, such as 3d.
func live(clock string) bool { return clock[len(clock)-1] != 'd' }

func (w *world) checkOneLiveSeat() {
	type place struct {
		code string
		seat engine.Seat
	}
	places := map[player]place{}
	claim := func(p player, at place) {
		if other, ok := places[p]; ok && other != at && p != "" {
			w.failf("the player %.8s is at %v and at %v", p, other, at)
		}
		places[p] = at
	}
	for _, m := range w.stored.running {
		for seat := range m.public.Alive.All() {
			if live(m.clock) && !w.adjourned(m) {
				claim(m.seats[seat].holder, place{m.code, seat})
			}
		}
	}
	for _, c := range w.clients {
		if t := c.status.Table; c.online() && gathering(c) && atLiveTable(c) {
			claim(c.player(), place{t.Code, t.You})
		}
	}
}

func (w *world) checkSeatHolders() {
	for _, m := range w.stored.running {
		for seat := range m.public.Mode.Seats().All() {
			if s := m.seats[seat]; s.holder == "" && !s.computer && live(m.clock) {
				w.failf("%s runs with nobody in %s", m.code, seat)
			}
		}
	}
	if w.step.wrote("seats") && w.number(`SELECT count(*) FROM seats WHERE account IS NULL AND NOT guest AND name != ''`) > 0 {
		w.failf("the name of a deleted account is stored with a match")
	}
	names := map[string]bool{}
	for _, a := range w.stored.accounts {
		names[a.name] = true
	}
	for _, c := range w.where(atTable) {
		if t := c.status.Table; !live(t.Clock.String()) && t.View != nil {
			continue // a daily match resigns such a seat, which a full disk can delay
		}
		for _, chair := range c.status.Table.Chairs {
			if c.online() && chair.Taken && !chair.Guest && chair.Computer == 0 && !names[chair.Name] {
				w.failf("%s sees %q in a chair at %s, and there is no such account", c, chair.Name, c.status.Table.Code)
			}
		}
	}
}

func (w *world) checkOwnChairs() {
	for _, c := range w.where(seated) {
		t := c.status.Table
		if chair := t.Chairs[t.You]; c.online() && (chair.Name != c.status.Name || chair.Away || chair.StandIn && atLiveTable(c)) {
			w.failf("%s, called %s, is in %s at %s, which shows %+v", c, c.status.Name, t.You, t.Code, chair)
		}
	}
}
