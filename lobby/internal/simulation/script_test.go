package simulation

import (
	"slices"
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

// script runs a test that makes one order of events or one failure certain. Every invariant is
// checked after each of its steps too.
func script(t *testing.T, test func(w *world)) {
	inWorld(t, 1, newCoverage(), nil, test)
}

// member connects with the key of that name; a second time, it is a second window.
func (w *world) member(name string) *client {
	return w.addClient(name, keyOf(name), lobby.ViaText).connect()
}

func (w *world) guest(name string) *client { return w.addClient(name, "", lobby.ViaText).connect() }

func (w *world) members(names string) (all []*client) {
	for name := range strings.FieldsSeq(names) {
		all = append(all, w.member(name))
	}
	return all
}

func (c *client) connect() *client {
	c.w.t.Helper()
	c.must("Connect")
	return c
}

// send starts a command, and lets it get as far as the disk allows.
func (c *client) send(words ...string) *call {
	sent := c.start(words...)
	c.w.look()
	return sent
}

// must is a whole step, of a command that has to be carried out.
func (c *client) must(words ...string) protocol.Reply {
	c.w.t.Helper()
	return c.refused("", words...).reply
}

func (c *client) refused(code string, words ...string) *call {
	c.w.t.Helper()
	sent := c.start(words...)
	c.w.rest()
	equal(c.w, "the refusal of "+sent.String(), sent.refusal(), code)
	return sent
}

func (c *client) table() *protocol.Table {
	c.w.t.Helper()
	if c.status.Table == nil {
		c.w.failf("%s is at no table", c)
	}
	return c.status.Table
}

// sitDown opens a table with "new", fills it, and returns its code.
func sitDown(terms string, players ...*client) string {
	code := players[0].must("new", terms).Code
	for _, p := range players[1:] {
		p.must("join", code)
	}
	return code
}

// begin plays up to red's first move.
func begin(players ...*client) {
	for _, p := range players {
		p.must("setup RPSRDCPS")
	}
	for _, p := range players {
		if p.table().You == engine.Red {
			p.must("throw rock")
		} else {
			p.must("throw scissors")
		}
	}
}

// quietMove returns a move of the client's that attacks nobody.
func (c *client) quietMove() string {
	v := c.table().View
	i := slices.IndexFunc(v.Legal, func(a engine.Action) bool { return a.Verb == engine.Move && v.At(a.To) == engine.NoFigure })
	if i < 0 {
		c.w.failf("%s has no move", c)
	}
	return v.Legal[i].String()
}

// moveRound has each player move once, in the order of their seats.
func moveRound(players ...*client) {
	for _, p := range players {
		p.must(p.quietMove())
	}
}

// playDuel leaves both at a table whose match the first has won.
func playDuel(winner, loser *client) string {
	code := sitDown("duel", winner, loser)
	begin(winner, loser)
	moveRound(winner, loser)
	loser.must("resign")
	return code
}

// beginBatch has the loop wait for a sync, so that the commands that follow share one batch.
func (w *world) beginBatch() {
	w.holdCommits()
	m := w.memory()
	m.Post(func() error { m.Store.TestWrite(); return nil })
	w.look()
}

// inBothOrders runs a test twice. Its two commands share a batch, and each comes first once.
func inBothOrders(t *testing.T, test func(w *world, race func(a, b func()))) {
	for _, order := range []string{"in order", "reversed"} {
		t.Run(order, func(t *testing.T) {
			script(t, func(w *world) {
				test(w, func(a, b func()) {
					if order == "reversed" {
						a, b = b, a
					}
					w.beginBatch()
					a()
					b()
					w.rest()
				})
			})
		})
	}
}

func equal[T comparable](w *world, what string, got, want T) {
	w.t.Helper()
	if got != want {
		w.failf("%s: got %v, want %v", what, got, want)
	}
}

// oneOf fails unless exactly one of two calls was carried out.
func oneOf(w *world, a, b *call) {
	w.t.Helper()
	if (a.err == nil) == (b.err == nil) {
		w.failf("%s got %v, and %s got %v; want one of them refused", a, a.err, b, b.err)
	}
}
