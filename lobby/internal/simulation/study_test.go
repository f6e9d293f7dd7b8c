package simulation

import (
	"cmp"
	"slices"
	"strconv"

	"tsuefa/engine/bot"
	"tsuefa/engine/puzzle"
	"tsuefa/engine/record"
	"tsuefa/lobby/protocol"
)

func init() { register(study) }

// study is puzzles, reviews and practice, none of which touches a match between people.
func study(w *world) {
	open := map[*client]*protocol.Puzzle{}
	solving := func(c *client) bool { return open[c] != nil && open[c].Verdict == puzzle.Open }
	w.word("SOLUTION", func(c *client) string {
		if !solving(c) {
			return "move c3 d4"
		}
		right, _ := open[c].Attempt.Hint()
		return pick(w, right, right, pick(w, open[c].View().Legal...)).String()
	})
	w.word("PLAYED", func(c *client) string { return cmp.Or(c.status.Table, &protocol.Table{Code: "ZZZZZZ"}).Code })
	w.word("ACTIONS", func(*client) string { return strconv.Itoa(w.rng.IntN(16)) })

	w.command(0.5, anybody, "puzzle [next|again|answer]")
	w.command(2, solving, "solve SOLUTION")
	w.command(0.2, finished, "review [CODE] [SEAT]")
	w.command(2, finished, "playon PLAYED|CODE ACTIONS [SEAT]")
	w.command(3, func(c *client) bool { return seated(c) && c.status.Table.MayTakeBack }, "takeback")
	w.command(0.2, finished, "harder")
	w.command(20, func(c *client) bool { return finished(c) && c.status.Table.NextLevel == bot.Normal }, "harder") // higher levels think too long
	w.command(0.2, playing, "hint")

	w.onAnswer(func(c *call) {
		if p, ok := c.reply.Answer.(*protocol.Puzzle); ok {
			open[c.client] = p
		}
	})
	w.atRest("only a match that reveals all is studied", func() {
		for _, c := range w.step.calls {
			if r, ok := c.reply.Answer.(*protocol.Review); ok && !w.stored.matches[r.Code].public.Result.Reveals() ||
				c.accepted("playon") && !w.stored.matches[c.words[1]].public.Result.Reveals() {
				w.failf("%s was carried out", c)
			}
		}
	})
	w.atRest("practice is a copy, unrated, against the computer alone", func() {
		for _, c := range w.step.calls {
			if c.accepted("playon", "takeback") {
				w.checkPractice(c)
			}
		}
	})
}

func (w *world) checkPractice(c *call) {
	m := w.stored.matches[c.reply.Code]
	if m.rated || people(m) != 1 || w.number(`SELECT practice FROM matches WHERE id = ?`, m.id) != 1 {
		w.failf("%s has started %+v", c, m)
	}
	setups := m.public.Mode.Seats().Len()
	for _, other := range w.stored.matches {
		mayCopy := other.public.Result.Reveals() || c.kind() == "takeback" && people(other) == 1 && other.result != ""
		if other != m && mayCopy && slices.Equal(firstPlays(other, setups), firstPlays(m, setups)) {
			return
		}
	}
	w.failf("%s has copied no match that it may", c)
}

func firstPlays(m *match, n int) []record.Play { return m.plays[:min(n, len(m.plays))] }

func people(m *match) (n int) {
	for seat := range m.public.Mode.Seats().All() {
		if !m.seats[seat].computer {
			n++
		}
	}
	return n
}
