package simulation

import (
	"cmp"
	"slices"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func init() { register(remedies) }

// remedies put ratings right, give accounts back and settle reports, while people play.
func remedies(w *world) {
	w.word("REPORT", func(*client) string {
		return strconv.Itoa(w.number(`SELECT coalesce(max(id), 1) FROM reports`) - w.rng.IntN(2))
	})
	w.word("ANYKEY", func(*client) string { return cmp.Or(pick(w, w.clients...).visitor.Key, keyOf("spare")) })
	w.word("COUNTED", func(*client) string {
		code := "ZZZZZZ"
		w.query(`SELECT code FROM matches WHERE result IN ('win', 'draw') ORDER BY void, rated DESC, id DESC LIMIT 1`, nil, []any{&code}, func() {})
		return code
	})
	w.method("Export", func(c *call) error {
		for one, err := range c.session.Export() {
			if err != nil {
				return err
			}
			if one.Record != nil && !one.Match.Result.Reveals() {
				panic("an export has the record of " + one.Match.Code)
			}
		}
		return nil
	})

	w.word("GAME", func(*client) string {
		return cmp.Or(recent(w, w.texts(`SELECT match FROM tournament_games WHERE match != '' AND outcome != '' ORDER BY ended`)), "ZZZZZZ")
	})
	w.command(0.8, admin, "admin void COUNTED|CODE|GAME")
	w.command(0.2, admin, "admin voidall NAME")
	w.command(0.3, admin, "admin reset NAME [duel]")
	w.command(0.4, admin, "admin addkey NAME ANYKEY [replace]")
	w.command(0.2, admin, "admin ban report=REPORT 1m rude")
	w.command(0.2, admin, "admin close|erase|report REPORT")
	w.command(0.1, admin, "admin shared [NAME]")
	w.command(0.05, member, "Export")

	barred := map[string][]*match{} // by key
	var running []*match            // before this step
	w.atRest("a key that an admin added opens no seat of a match that was running", func() {
		for _, c := range w.step.calls {
			if c.accepted("admin addkey") {
				barred[c.words[3]] = running
			}
		}
		for key := range barred {
			if w.number(`SELECT count(*) FROM keys WHERE fingerprint = ? AND granted`, key) == 0 { // it has been linked or removed since
				delete(barred, key)
			}
		}
		for _, c := range w.where(func(c *client) bool { return c.online() && !c.status.Guest }) {
			if t := c.status.Table; t != nil && t.You != engine.NoSeat && slices.ContainsFunc(barred[c.visitor.Key], func(m *match) bool { return runsAt(m, t) }) {
				w.failf("%s sits at %s", c, t.Code)
			}
		}
		running = slices.Clone(w.stored.running)
	})
	w.atRest("a rank rests only on matches that count", func() {
		if w.step.wrote("standings") && w.number(`SELECT count(*) FROM opponents JOIN seats USING (account, match) WHERE change IS NULL`) > 0 {
			w.failf("an opponent is from one that does not")
		}
	})
	w.atRest("nothing that is stored names a deleted account", func() {
		if w.step.wrote("accounts", "reports", "sanctions", "acts") && w.number(`SELECT count(*) FROM (
			SELECT account, subject AS name FROM reports UNION SELECT reporter_account, reporter FROM reports UNION SELECT account, name FROM report_lines
			UNION SELECT account, name FROM sanctions UNION SELECT admin_account, admin FROM acts)
			WHERE account != 0 AND account NOT IN (SELECT id FROM accounts) AND name != 'anonymous'`) > 0 {
			w.failf("a report, a sanction or an act does")
		}
	})
}

func runsAt(m *match, t *protocol.Table) bool { return m.code == t.Code && m.result == "" }
