package simulation

import (
	"strconv"
	"time"
)

func init() { register(moderation) }

func admin(c *client) bool { return c.status.Admin }

// moderation has an admin step in at any moment.
func moderation(w *world) {
	w.word("SANCTION", func(*client) string { return strconv.Itoa(w.number(`SELECT coalesce(min(id), 1) FROM sanctions`)) })

	w.command(0.5, anybody, "report NAME rude")
	w.command(0.3, admin, "admin announce hello")
	w.command(0.3, admin, "admin kick NAME")
	w.command(0.3, admin, "admin mute|ban NAME 1m|10m|1h rude")
	w.command(0.5, admin, "admin lift SANCTION")
	w.command(0.3, admin, "admin rename NAME NEWNAME")
	w.command(0.3, admin, "admin abort CODE")
	w.command(0.3, admin, "admin who|tables|bans|reports|log")
	w.command(0.1, admin, "admin whois NAME")

	w.atRest("a ban misses no seat", func() {
		if w.step.wrote("sanctions", "seats") && w.number(`SELECT count(*) FROM seats JOIN sanctions USING (account)
			WHERE running AND NOT forfeit AND kind = 'ban' AND (until = 0 OR until > ?)`, time.Now().UnixMilli()) > 0 {
			w.failf("a banned account has a seat that is not forfeited")
		}
	})
	w.atRest("nobody who is banned is let in", func() {
		if !w.step.wrote("sanctions", "accounts", "keys") {
			return
		}
		var banned int64
		w.query(`SELECT account FROM sanctions WHERE kind = 'ban' AND (until = 0 OR until > ?)`, []any{time.Now().UnixMilli()}, []any{&banned}, func() {
			for _, c := range w.clients {
				if a := c.account(); c.online() && a != nil && a.id == banned && !admin(c) {
					w.failf("%s is online as %s", c, a.name)
				}
			}
		})
	})
}
