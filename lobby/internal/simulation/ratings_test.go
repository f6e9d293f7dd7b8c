package simulation

import (
	"maps"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func init() { register(ratings) }

// ratings follow from the stored results, and anybody can look them up.
func ratings(w *world) {
	w.method("History", func(c *call) error {
		_, err := c.session.History(c.words[1], 0, 5)
		return err
	})
	w.method("Record", func(c *call) error {
		_, err := c.session.Record(c.words[1])
		return err
	})
	w.method("Room", func(c *call) error {
		c.session.Look(c.words[1] == "on")
		c.session.Room()
		c.session.Talk()
		return nil
	})
	w.command(1, anybody, "set bots on|on|off")
	w.command(0.5, anybody, "giveup")
	w.command(0.3, anybody, "History NAME")
	w.command(0.3, anybody, "Record|record CODE")
	w.command(1, anybody, "Room on|off")
	w.command(0.5, anybody, "who|tables|leaders|status|settings|keys|ignored|chat|events|odds|notes")
	w.command(0.3, anybody, "profile|history [NAME]")
	w.command(0.2, anybody, "history NAME before=CODE")

	w.atRest("a record is only of a match that reveals all", func() {
		for _, c := range w.step.calls {
			if m := w.stored.matches[c.words[len(c.words)-1]]; c.accepted("Record", "record") && (m == nil || !m.public.Result.Reveals()) {
				w.failf("%s was carried out", c)
			}
		}
	})
	w.atRest("a rating is the sum of its stored changes", func() {
		for _, c := range w.clients {
			if a := c.account(); c.online() && a != nil && slices.Contains(w.step.written["standings"], a.id) {
				w.checkStandings(c, a)
			}
		}
	})
	w.atEnd("no loser gains, no winner loses, and an unplayed match is not rated", func() {
		if n := w.number(`SELECT count(*) FROM seats JOIN matches ON id = match WHERE change IS NOT NULL
			AND (course = 'unplayed' OR result = 'win' AND iif(won, change < 0, change > 0))`); n != 0 {
			w.failf("%d seats break that", n)
		}
	})
	w.atEnd("short matches earn at most 300 points, and an account that played people as a bot is marked", func() {
		over := w.number(`SELECT count(*) FROM standings WHERE credit NOT BETWEEN 0 AND 300`)
		unmarked := w.number(`SELECT count(*) FROM seats JOIN accounts ON id = account WHERE seats.bot AND NOT accounts.bot
			AND account NOT IN (SELECT account FROM acts WHERE command LIKE 'bot % no')
			AND EXISTS (SELECT 1 FROM seats foe JOIN matches ON matches.id = foe.match WHERE foe.match = seats.match AND foe.computer = '' AND
				iif(mode = 'pairs', (foe.seat IN ('red', 'yellow')) != (seats.seat IN ('red', 'yellow')), foe.seat != seats.seat))`)
		if over+unmarked != 0 {
			w.failf("%d have more, and %d seats are unmarked", over, unmarked)
		}
	})
	w.atEnd("a rating is the sum of its stored changes", func() {
		c := w.addClient("visitor", "", 0)
		c.start("Connect")
		w.rest()
		for _, id := range slices.Sorted(maps.Keys(w.stored.accounts)) {
			w.checkStandings(c, w.stored.accounts[id])
		}
		c.start("Close")
		w.rest()
	})
}

func (w *world) checkStandings(reader *client, a *account) {
	const firstRating = 1500
	var profile protocol.Profile
	var err error
	w.ask(func() { profile, err = reader.session.Profile(a.name) })
	w.noError(err)
	for _, mode := range engine.Modes() {
		var change, played, won int
		w.query(`SELECT coalesce(sum(change), 0), count(*), coalesce(sum(won), 0) FROM seats JOIN matches ON id = match
			WHERE account = ? AND mode = ? AND NOT void AND result IN ('win', 'draw') AND NOT practice`, []any{a.id, mode.String()}, []any{&change, &played, &won}, func() {})
		if s := profile.Modes[mode]; s.Points != firstRating+change || s.Wins != won || s.Wins+s.Draws+s.Losses != played {
			w.failf("%s has %+v in %s, after %d matches with %d wins and %+d points", a.name, s, mode, played, won, change)
		}
		if t := reader.status.Table; reader.account() == a && finished(reader) && t != reader.before.Table && t.Mode == mode &&
			t.Chairs[t.You].Rating.Points != firstRating+change {
			w.failf("the chair of %s shows %v, after %+d points", reader, t.Chairs[t.You].Rating, change)
		}
	}
}
