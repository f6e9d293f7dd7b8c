package simulation

import (
	"slices"
	"time"

	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

func init() { register(mutes) }

// mutes go by what reaches others, and not by the command, so that they cover a new one too.
func mutes(w *world) {
	w.atRest("nobody hears from a muted player, or from a newcomer at a banned player's address", func() {
		if len(w.step.calls) != 1 || !w.step.onlyCalls() || w.step.wrote("sanctions") {
			return
		}
		call := w.step.calls[0]
		c, name := call.client, call.from.Name
		heard := func(other *client) bool {
			return slices.ContainsFunc(other.news, func(n protocol.News) bool {
				invited := n.Notice != nil && n.Notice.From == name && slices.Contains([]string{"challenged", "daily_challenge", "pair_asked"}, n.Notice.Code)
				return invited || n.Emote != nil || n.Line != nil && n.Line.From == name && !w.step.wrote("matches") // a match's end frees older lines
			})
		}
		spoke := call.accepted("say", "name") || slices.ContainsFunc(w.clients, heard)
		if spoke && !call.from.Admin && w.isMuted(call) {
			w.failf("%s was heard in %s", c, call)
		}
	})
}

func (w *world) isMuted(c *call) bool {
	var id int64
	if c.account != nil {
		id = c.account.id
	}
	v := c.client.visitor
	return w.number(`SELECT count(*) FROM sanctions WHERE (until = 0 OR until > ?1) AND (
		kind = 'mute' AND (account = ?2 AND account != 0 OR ?3 IN (SELECT value FROM json_each(keys)))
		OR guests_only AND ?2 = 0 AND address = ?4
		OR ?4 IN (SELECT value FROM json_each(networks)) AND imposed + ?5 > ?1
			AND iif(?2 = 0, kind = 'ban', imposed < (SELECT created FROM accounts WHERE id = ?2)))`,
		w.wall.latest().UnixMilli(), id, v.Key, v.Address.String()+"/32", (24*time.Hour).Milliseconds()) > 0
}

// comeBackAfterSanction has somebody who is muted or banned try to be heard, also as a guest.
func (w *world) comeBackAfterSanction() {
	two, boss := w.cast(2, hasKey), w.clients[0]
	rude, victim := two[0], two[1]
	w.seatAll("open ffa3", two)
	boss.try("admin mute|ban", rude.name(), "10m rude")
	again := w.addClient("again", "", lobby.ViaText)
	again.visitor.Address = rude.visitor.Address
	for _, c := range []*client{rude, again} {
		for _, line := range []string{"say LINE", "emote wink", "pair " + victim.name(), "leave", "challenge " + victim.name()} {
			c.try(line)
		}
	}
}
