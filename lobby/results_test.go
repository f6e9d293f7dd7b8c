package lobby

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// finish plays a match at a table of its own, which all then leave.
func (c *club) finish(options string, winner client, players ...client) {
	sitDown(options, players...)
	win(winner, players...)
	for _, p := range players {
		p.must("leave")
	}
	c.pass(time.Second)
}

// results spells each as its players, and a star if it has a code.
func (p client) results() string {
	var all []string
	for _, m := range p.must("results").Answer.(protocol.Results) {
		line := m.Players[0].Name + "-" + m.Players[1].Name
		if m.Code != "" {
			line += "*"
		}
		all = append(all, line)
	}
	return strings.Join(all, " ")
}

func TestResultsAreByTheirEndAndKeepPrivateCodes(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron, stranger := c.member("otter"), c.member("heron"), c.guest("stranger")
		expect := func(want string) {
			t.Helper()
			if got := stranger.results(); got != want {
				t.Fatalf("the results are %q, want %q", got, want)
			}
		}
		expect("")
		daily := heron.must("open duel clock=3d listed").Code
		otter.must("join", daily)
		otter.must("setup RPSRDCPS")
		heron.must("setup RPSRDCPS")
		c.finish("duel", otter, otter, heron)
		expect("otter-heron")

		sitDown("duel", otter, heron)
		otter.must("resign") // before the setup, which aborts it
		for range 2 {
			heron.must("new duel bots=easy")
			heron.must("setup RPSRDCPS")
			for c.pass(time.Second); heron.view().Phase < engine.PhaseMove; c.pass(time.Second) {
				heron.must("throw rock")
			}
			heron.must("resign")
		}
		expect("heron-computer otter-heron")

		c.pass(time.Second)
		otter.must("join", daily)
		otter.must("resign")
		expect("heron-otter* heron-computer otter-heron")
		otter.must("name marten")
		expect("heron-marten* heron-computer marten-heron")
		heron.must("delete account")
		expect("anonymous-marten* marten-anonymous")
	})
}

func TestScoreAgainstAndWith(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("otter heron badger marten")
		otter, heron, badger := all[0], all[1], all[2]
		c.finish("duel", otter, otter, heron)
		c.finish("duel", otter, heron, otter)
		c.finish("duel", heron, otter, heron)
		c.finish("ffa3", badger, otter, heron, badger)
		c.finish("pairs", otter, all...)
		c.finish("pairs", heron, all...)
		c.finish("pairs", heron, all...)
		for name, want := range map[string]protocol.Score{
			"HERON":  {Name: "heron", Against: protocol.Tally{Wins: 3, Losses: 3}},
			"badger": {Name: "badger", Against: protocol.Tally{Losses: 1}, With: protocol.Tally{Wins: 1, Losses: 2}},
			"otter":  {Name: "otter"},
		} {
			if got := otter.must("score", name).Answer; got != want {
				t.Errorf("with %s: got %+v, want %+v", name, got, want)
			}
		}
		otter.refused("unknown_name", "score nobody")
	})
}
