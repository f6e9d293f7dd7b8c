package simulation

import (
	"slices"
	"strings"
	"time"

	"tsuefa/engine"
)

func init() { register(items) }

// items in an inbox that ask for something are there only while that is still wanted.
func items(w *world) {
	w.atRest("a draw is in the inbox only while its offer stands, and a deadline only while the match waits", w.checkMatchItems)
	w.atRest("a reminder of a start is only for an entrant of a waiting tournament", func() {
		if !w.step.wrote("inbox", "tournaments", "entrants") {
			return
		}
		for _, item := range w.texts(`SELECT account || ' ' || code FROM inbox WHERE notice = 'tournament_soon' AND NOT EXISTS
			(SELECT 1 FROM tournaments t JOIN entrants e ON e.tournament = t.code
			 WHERE t.code = inbox.code AND state = 'waiting' AND e.account = inbox.account AND status != 'removed')`) {
			w.failf("%s has one", item)
		}
	})
	w.deadlinesLastOneTurn()
	w.atRest("the last quarter of a daily turn is told", w.reminderChecker())
}

func (w *world) checkMatchItems() {
	if !w.step.wrote("inbox", "matches") && (!w.step.wrote("actions") || len(w.runningDaily()) == 0) {
		return
	}
	var holder player
	var kind, code string
	w.query(`SELECT CAST(account AS TEXT), kind, code FROM inbox WHERE kind IN ('draw', 'deadline')`, nil, []any{&holder, &kind, &code}, func() {
		m := w.stored.matches[code]
		asked := m.public.Waiting
		if kind == "draw" {
			if asked = m.public.Alive &^ m.public.Offers; m.public.Offers == 0 {
				asked = 0
			}
		}
		if m.result != "" || !asked.Has(m.seatOf(holder)) {
			w.failf("the account %s has a %s in %s", holder, kind, code)
		}
	})
}

// deadlinesLastOneTurn goes by the actions, since a match may wait for the same player twice in a row.
func (w *world) deadlinesLastOneTurn() {
	type turn struct {
		match int64
		seat  string
	}
	reminded, inInbox := map[turn]bool{}, map[turn]bool{}
	w.onCommit("a deadline is told once in a turn, and goes with it", func(changes []change) {
		var played []turn
		for _, c := range changes {
			switch {
			case c.table == "actions" && len(reminded)+len(inInbox) > 0 && !strings.HasPrefix(column[string](w, c, "action"), "draw"):
				for seat := range engine.Seat(engine.MaxSeats) { // another's action may have begun a new turn
					delete(reminded, turn{c.id(), seat.String()})
				}
				if t := (turn{c.id(), column[string](w, c, "seat")}); inInbox[t] {
					played = append(played, t)
				}
			case c.table == "inbox" && column[string](w, c, "kind") == "deadline":
				m := w.stored.matches[column[string](w, c, "code")]
				t := turn{m.id, m.seatEverOf(accountPlayer(c.id())).String()}
				if c.deleted {
					delete(inInbox, t)
					played = without(played, t)
					continue
				}
				if reminded[t] {
					w.failf("%s of %s is reminded again", t.seat, m.code)
				}
				reminded[t], inInbox[t] = true, true
				w.covered.other["reminders of deadlines"]++
			}
		}
		for _, t := range played {
			w.failf("%s has acted in the match number %d, and still has the reminder", t.seat, t.match)
		}
	})
}

// reminderChecker takes a deadline from its match's row, which dailyClocks checks.
func (w *world) reminderChecker() func() {
	reminded := map[int64]bool{} // by match, until its next move
	w.onCommit("a reminder is stored", func(changes []change) {
		for _, c := range changes {
			if c.table == "inbox" && !c.deleted && column[string](w, c, "kind") == "deadline" {
				reminded[w.stored.matches[column[string](w, c, "code")].id] = true
			} else if c.table == "actions" && len(reminded) > 0 && strings.HasPrefix(column[string](w, c, "action"), "move") {
				delete(reminded, c.id())
			}
		}
	})
	return func() {
		if w.step.passed < time.Minute || !w.calmFor(5*time.Second) {
			return
		}
		for _, code := range w.texts(`SELECT code FROM matches WHERE result = '' AND daily AND deadline BETWEEN 1 AND ? + CAST(clock AS INTEGER) * ?
			AND NOT EXISTS (SELECT 1 FROM seats WHERE match = id AND (stand_in OR computer != ''))`,
			int64(w.memory().Clock.Now().Add(-time.Minute)), int64(24*time.Hour/4)) {
			if !reminded[w.stored.matches[code].id] {
				w.failf("nobody in %s has been reminded", code)
			}
		}
	}
}

// seatEverOf is seatOf for a player whose account may have been deleted since.
func (m *match) seatEverOf(p player) engine.Seat {
	for i := range m.seats {
		if slices.Contains(m.seats[i].holders, p) {
			return engine.Seat(i)
		}
	}
	return engine.NoSeat
}
