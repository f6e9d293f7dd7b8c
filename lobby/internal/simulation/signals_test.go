package simulation

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/protocol"
)

func init() { register(signals) }

// signals go by what the partner is shown, and not by the command, so that they cover a new one too.
func signals(w *world) {
	var running []*match // before this step
	w.atRest("in a live two on two, a partner is shown nothing that the opponents are not", func() {
		if len(w.step.calls) == 1 && w.step.onlyCalls() {
			for _, m := range running {
				w.checkNoSignal(w.step.calls[0], m)
			}
		}
		running = slices.DeleteFunc(slices.Clone(w.stored.running), func(m *match) bool { return m.public.Mode != engine.Pairs || !live(m.clock) })
	})
}

func (w *world) checkNoSignal(call *call, m *match) {
	if call.account == nil || call.err != nil || m.result != "" {
		return
	}
	own := m.seatOf(accountPlayer(call.account.id))
	if own == engine.NoSeat {
		return
	}
	partner := m.seats[engine.Pairs.Side(own).Without(own).First()].holder
	if w.pairedWithStranger(call, partner) {
		return
	}
	tournament := cmp.Or(w.texts(`SELECT tournament FROM matches WHERE id = ?`, m.id)[0], m.code)
	if id, _ := strconv.ParseInt(string(partner), 10, 64); slices.Contains(w.step.written["inbox"], id) {
		w.failf("%s has changed the partner's inbox", call)
	}
	for _, c := range w.where(func(c *client) bool { return c.online() && partner != "" && c.player() == partner }) {
		told := slices.ContainsFunc(c.news, func(n protocol.News) bool {
			// The opponents hear of the disk, the match and its tournament too. Any tournament's end is told to all its entrants.
			return n.Notice != nil && !strings.HasPrefix(n.Notice.Code, "storage") && n.Notice.Code != "tournament_over" &&
				n.Notice.Subject != m.code && n.Notice.Subject != tournament
		})
		here := call.client.status.Table
		meet := atTable(c) && here != nil && here.Code == c.status.Table.Code && here.Code != m.code && c.status.Table != c.before.Table
		if told || meet || c.status.Partner != c.before.Partner {
			w.failf("%s has reached %s, who has the notices %+v", call, c, lists.Map(c.news, func(n protocol.News) string { return fmt.Sprint(n.Notice) }))
		}
	}
}

// pairedWithStranger reports whether a resignation has reopened a third player's daily seek, and that has met the
// partner's own seek. The partner is then told of a match with the third player, as if that one had just sought it.
func (w *world) pairedWithStranger(call *call, partner player) bool {
	return call.kind() == "resign" && slices.ContainsFunc(w.runningDaily(), func(m *match) bool {
		return slices.Contains(w.step.written["matches"], m.id) &&
			m.seatOf(partner) != engine.NoSeat && m.seatOf(accountPlayer(call.account.id)) == engine.NoSeat
	})
}

// signalDuringPairs has a player try what only their partner would see.
func (w *world) signalDuringPairs() {
	four := w.cast(4, hasKey)
	one, partner := four[0], four[2]
	partner.try("pair", cmp.Or(one.try("pair"), "none"))
	challenge := one.try("challenge", partner.name(), "clock=1d")
	w.seatAll("new pairs", four)
	for _, line := range []string{"cancel " + challenge, "open pairs clock=1d", "play pairs clock=1d", "unpair", "block " + partner.name()} {
		one.try(line)
	}
	w.playActions(12, four)
}
