package simulation

import (
	"strconv"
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
	w.command(0.2, admin, "admin bot NAME yes|no")
	w.command(0.3, admin, "admin abort CODE")
	w.command(0.3, admin, "admin status|who|tables|bans|reports|log")
	w.command(0.1, admin, "admin whois NAME")

	// An admin is let in although their account is banned, so that they can lift the ban.
	admins := map[player]bool{}
	w.atRest("nobody waits on a banned or deleted account", func() {
		if a := w.stored.keys[keyOf(adminName)]; a != nil {
			admins[accountPlayer(a.id)] = true
		}
		if w.step.wrote("sanctions", "accounts", "table_players", "matches", "offers", "pairs") {
			w.checkForfeits(admins)
		}
	})
	w.atRest("nobody who is banned is let in", func() {
		if !w.step.wrote("sanctions", "accounts", "keys") {
			return
		}
		var banned int64
		w.query(`SELECT account FROM sanctions WHERE kind = 'ban' AND (until = 0 OR until > ?)`, []any{w.wall.latest().UnixMilli()}, []any{&banned}, func() {
			for _, c := range w.clients {
				if a := c.account(); c.online() && a != nil && a.id == banned && !admin(c) {
					w.failf("%s is online as %s", c, a.name)
				}
			}
		})
	})
}

func (w *world) checkForfeits(spared map[player]bool) {
	banned := map[player]bool{}
	for _, id := range w.texts(`SELECT account FROM sanctions WHERE kind = 'ban' AND account != 0 AND (until = 0 OR until > ?)`, w.wall.latest().UnixMilli()) {
		banned[player(id)] = !spared[player(id)]
		if banned[player(id)] && w.number(`SELECT count(*) FROM table_players WHERE player = ?`, id) > 0 {
			w.failf("the account %s still belongs to a table", id)
		}
		if banned[player(id)] && w.number(`SELECT (SELECT count(*) FROM offers WHERE CAST(?1 AS INTEGER) IN (sender, recipient))
			+ (SELECT count(*) FROM pairs WHERE account = ?1)`, id) > 0 {
			w.failf("the account %s still has an offer or a partner", id)
		}
	}
	for _, m := range w.stored.running {
		for seat := range m.public.Alive.All() {
			if s := m.seats[seat]; !s.computer && (s.holder == "" || banned[s.holder]) {
				w.failf("%s of %s is still in, and is the account %q", seat, m.code, s.holder)
			}
		}
	}
}
