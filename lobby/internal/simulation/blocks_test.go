package simulation

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"tsuefa/engine"
	memory "tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

func init() { register(blocks) }

// block is one account's of another.
type block struct{ by, of player }

// blocks keep two players apart, whichever way they would meet.
func blocks(w *world) {
	w.word("TABLEMATE", func(c *client) string {
		if !atTable(c) {
			return pick(w, w.clients...).name()
		}
		return pick(w, w.where(func(other *client) bool { return atTable(other) && other.status.Table.Code == c.status.Table.Code })...).name()
	})
	w.word("PARTNER", func(c *client) string { return c.status.Partner })
	w.command(0.3, func(c *client) bool { return gathering(c) || finished(c) }, "block TABLEMATE")
	w.command(0.1, func(c *client) bool { return c.status.Partner != "" }, "block PARTNER")
	w.command(0.3, anybody, "who|tables|recent|friends")

	var stored, standing []block // after this step; all through it
	var lastMatch int64
	games := map[string]bool{} // the unfinished ones of tournaments, before this step
	w.atRest("a block keeps two apart", func() {
		if standing = stored; w.step.wrote("ignores") {
			stored = w.storedBlocks()
			standing = slices.DeleteFunc(standing, func(b block) bool { return !slices.Contains(stored, b) })
		}
		if slices.ContainsFunc(w.step.calls, func(c *call) bool { return c.accepted("unblock", "unmute") }) {
			standing = nil // it may have been made again
		}
		if len(stored) > 0 && w.step.wrote("ignores", "pairs", "offers", "inbox", "entrants") {
			w.checkNoTies()
		}
		for _, m := range w.stored.running {
			if m.id > lastMatch {
				lastMatch = m.id
				w.checkStart(m, standing)
			}
		}
		if w.step.wrote("tournament_games") {
			games = w.checkNewGames(games, standing)
		}
	})
	w.atRest("a blocked player is offered and announced nowhere", func() {
		if w.step.wrote("accounts", "keys") { // a name may have changed hands
			return
		}
		for _, b := range standing {
			id, _ := strconv.ParseInt(string(b.of), 10, 64)
			for _, c := range w.where(func(c *client) bool { return c.online() && c.player() == b.by && c.before.Name == c.status.Name }) {
				w.checkNotShown(c, w.stored.accounts[id].name)
			}
		}
	})
}

func (w *world) storedBlocks() (all []block) {
	var b block
	w.query(`SELECT CAST(account AS TEXT), CAST(other AS TEXT) FROM ignores WHERE blocked`, nil, []any{&b.by, &b.of}, func() { all = append(all, b) })
	return all
}

func (w *world) checkNoTies() {
	for _, tie := range w.texts(`SELECT what || ' of ' || a || ' and ' || b FROM (
		SELECT 'a pair' AS what, account AS a, partner AS b FROM pairs
		UNION ALL SELECT 'an offer', sender, recipient FROM offers UNION ALL SELECT 'an offer', recipient, sender FROM offers
		UNION ALL SELECT 'an item', account, sender FROM inbox
		UNION ALL SELECT 'an entry', x.account, y.account FROM entrants x JOIN entrants y USING (tournament, number) JOIN tournaments ON code = tournament
			WHERE x.status = 'active' AND state IN ('waiting', 'running')
		) JOIN ignores ON account = a AND other = b AND blocked`) {
		w.failf("there is still %s", tie)
	}
}

// checkStart looks at a match that has just begun. Quick pairing opens a table without a host, and starts it at once.
func (w *world) checkStart(m *match, standing []block) {
	among := slices.DeleteFunc(slices.Clone(standing), func(b block) bool { return m.seatOf(b.by) == engine.NoSeat || m.seatOf(b.of) == engine.NoSeat })
	if len(among) == 0 || w.number(`SELECT tournament != '' FROM matches WHERE id = ?`, m.id) == 1 {
		return
	}
	if w.number(`SELECT code = invitation AND NOT daily AND NOT EXISTS (SELECT 1 FROM seats WHERE match = id AND host)
		AND started IS (SELECT created FROM tables WHERE tables.invitation = matches.code) FROM matches WHERE id = ?`, m.id) == 1 {
		w.failf("quick pairing has started %s with %v", m.code, among)
	}
	// One block can always be kept. A guest's are not stored, and so may be more.
	onlyOne := len(among) == 1 && !w.step.wrote("ignores") && !slices.ContainsFunc(m.seats[:], func(s seat) bool { return s.guest })
	if onlyOne && m.public.Mode.Side(m.seatOf(among[0].by)).Has(m.seatOf(among[0].of)) {
		w.failf("%v are partners in %s", among[0], m.code)
	}
}

// checkNewGames looks at what arenas have paired, and returns the games that are unfinished now.
func (w *world) checkNewGames(known map[string]bool, standing []block) (unfinished map[string]bool) {
	unfinished = map[string]bool{}
	var game, accounts string
	w.query(`SELECT g.tournament || g.number, coalesce(group_concat(account), '') FROM tournament_games g JOIN tournaments ON code = g.tournament
		JOIN json_tree(sides) side JOIN entrants e ON e.tournament = code AND e.number = side.atom
		WHERE outcome = '' AND format = 'arena' GROUP BY 1`, nil, []any{&game, &accounts}, func() {
		unfinished[game] = true
		plays := func(p player) bool { return slices.Contains(strings.Split(accounts, ","), string(p)) }
		if !known[game] && slices.ContainsFunc(standing, func(b block) bool { return plays(b.by) && plays(b.of) }) {
			w.failf("the game %s has the accounts %s", game, accounts)
		}
	})
	return unfinished
}

func (w *world) checkNotShown(c *client, name string) {
	// These tell of the table that the client is at.
	ofOwnTable := []string{"blocked_here", "handed_back", "reclaimed"}
	for _, n := range c.news {
		if n.Line != nil && n.Line.From == name && n.Line.Seat != engine.NoSeat || n.Notice != nil && n.Notice.From == name && !slices.Contains(ofOwnTable, n.Notice.Code) {
			w.failf("%s has heard of %s: %+v %+v", c, name, n.Line, n.Notice)
		}
	}
	for _, call := range w.step.calls {
		if call.client == c && call.accepted("who", "tables", "recent", "friends", "names", "seeks", "offers") {
			if text, _ := json.Marshal(call.reply.Answer); strings.Contains(string(text), strconv.Quote(name)) {
				w.failf("%s shows %s", call, text)
			}
		}
	}
}

// hasBlockAt asks the lobby's memory, as a guest's blocks are only there.
func (w *world) hasBlockAt(c *client, t *protocol.Table) bool {
	return readMemory(w, func(m *memory.World) bool {
		table, errTable := m.Table(t.Code)
		p, errPlayer := m.FindPlayer(c.status.Name)
		return errTable == nil && errPlayer == nil && table.HasBlockWith(p.ID)
	})
}

// blockAndMeet has four try every way to a two on two, after one has blocked another.
func (w *world) blockAndMeet() {
	four := w.cast(4, hasKey)
	four[1].try("block", four[3].name())
	switch w.rng.IntN(3) {
	case 0:
		for _, c := range four {
			c.try("play pairs")
		}
	case 1:
		code := four[0].try("organise arena pairs for=1m pause=0s")
		for _, c := range four {
			c.try("enter", code)
		}
		four[0].try("begin", code)
	default:
		w.seatAll("new pairs", four)
		four[1].try("ready")
	}
	w.playActions(12, four)
	four[1].try("unblock", four[3].name())
}
