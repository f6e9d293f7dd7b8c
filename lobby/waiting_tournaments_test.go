package lobby

import (
	"testing"
	"time"
)

func (c *club) tournamentsInMemory() (n int) {
	_ = c.world.Do(func() error { n = len(c.world.Tournaments()); return nil })
	return n
}

func TestAWaitingTournamentIsNotInMemoryUntilItIsDue(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, mole := c.member("otter"), c.guest("mole")
		var arenas []string
		for range 30 {
			arenas = append(arenas, otter.must("organise arena duel listed in=2h for=24h").Code)
		}
		neverBegun := otter.must("organise swiss duel").Code
		otter.must("enter", neverBegun)
		mole.must("enter", neverBegun)
		otter.must("leave")
		mole.must("leave")
		c.pass(0)
		equal(t, "in memory once nobody follows them", c.tournamentsInMemory(), 0)
		otter.must("name stoat")
		mole.must("name vole")
		equal(t, "on the first screen", len(otter.NextTournaments()), 2)

		c.restartAfter(time.Hour)
		equal(t, "in memory after a start", c.tournamentsInMemory(), 0)
		heron := c.member("heron")
		placings := heron.standingsOf(neverBegun).Placings
		equal(t, "the entrants", placings[0].Names[0]+" "+placings[1].Names[0], "stoat vole")
		c.pass(time.Hour - time.Second)
		equal(t, "a second before their start", c.tournamentsInMemory(), 0)
		c.pass(time.Second)
		for _, code := range arenas {
			equal(t, "an arena at its start", heron.standingsOf(code).State, "running")
		}
		c.pass(30*24*time.Hour - 2*time.Hour)
		equal(t, "one that was never begun", heron.standingsOf(neverBegun).State, "cancelled")
		equal(t, "in memory at the end", c.tournamentsInMemory(), 0)
	})
}

func TestADeletionReachesTournamentsThatAreNotInMemory(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		own, others := otter.must("organise swiss duel").Code, heron.must("organise swiss duel").Code
		otter.must("enter", others)
		c.restartAfter(time.Hour)
		c.member("otter").must("delete account")
		heron = c.member("heron")
		equal(t, "its own", heron.standingsOf(own).State, "cancelled")
		equal(t, "entrants of another's", len(heron.standingsOf(others).Placings), 0)
	})
}

func TestTheLoopReadsNoTournamentThatHasEnded(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		code := otter.must("organise swiss duel").Code
		for range 8 {
			otter.must("addbot", code)
		}
		otter.must("cancel", code)
		otter.must("leave")
		c.pass(0)
		rowsRead := func() (n int) {
			_ = c.world.Do(func() error { n = c.world.Store.Meter.Rows; return nil })
			return n
		}
		before := rowsRead()
		for _, command := range []string{"enter", "join", "withdraw", "begin", "addbot", "cancel"} {
			otter.refused("tournament_over", command, code)
		}
		otter.must("watch", code)
		equal(t, "entrants on the page", len(otter.TournamentPage().Placings), 8)
		equal(t, "rows that the loop has read", rowsRead()-before, 0)
	})
}
