package lobby

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func TestWhoeverIsOutOfADailyMatchNoLongerHasItCounted(t *testing.T) {
	for name, goOut := range map[string]func(c *club, p client){
		"resigned":    func(_ *club, p client) { p.must("resign") },
		"out of time": func(c *club, _ client) { c.pass(day) },
		"before the upgrade": func(c *club, p client) {
			p.must("resign")
			c.restartAfter(0)
			c.sql(`UPDATE matches SET out = 0, due = 1`)
			c.restartAfter(0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{MaxDailyMatches: 1}, func(c *club) {
				_, p := beginDaily("ffa4 clock=1d", c.members("otter heron lynx wren")...)
				for _, one := range p {
					one.step()
				}
				out, in := p[0].Status().Name, p[1].Status().Name
				goOut(c, p[0])
				own := c.member(out).matches()
				equal(t, "marked", own[0].Out, true)
				equal(t, "counted", own.StillIn(), 0)
				c.member(out).must("play duel clock=1d")
				equal(t, "another is marked", c.member(in).matches()[0].Out, false)
				c.member(in).refused("too_many_matches", "play duel clock=3d")
			})
		})
	}
}

func TestAnOpenChallengeComesBackWhenItsTakerSpoilsIt(t *testing.T) {
	for name, spoil := range map[string]func(c *club, taker client){
		"aborts":        func(_ *club, taker client) { taker.must("resign") },
		"never sets up": func(c *club, _ client) { c.pass(day) },
		"is banned":     func(c *club, _ client) { c.member("boss").must("admin ban crow forever rude") },
		"is deleted":    func(_ *club, taker client) { taker.must("delete account") },
		"sets up, and resigns": func(_ *club, taker client) {
			taker.must("setup RPSRDCPS")
			taker.must("resign")
		},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, withAdmin, func(c *club) {
				otter, crow := c.member("otter"), c.member("crow")
				code := otter.must("play duel clock=1d").Code
				otter.must("join", code)
				otter.must("setup CDRRPPSS")
				otter.Close()
				crow.must("join", code)
				spoil(c, crow)
				c.restartAfter(0)
				seeks := c.member("heron").must("seeks").Answer.(protocol.Seeks)
				equal(t, "seeks", len(seeks), 1)
				own := c.member("otter").matches()[0]
				equal(t, "its terms", own.Seek && own.Rated && own.Clock.String() == "1d", true)
				equal(t, "the formation is kept, unless a result has shown it", own.SetUp, name != "sets up, and resigns")
			})
		})
	}
}

func TestAnOpenChallengeDoesNotComeBackForWhoeverSpoiltIt(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, crow := c.member("otter"), c.member("crow")
		code := otter.must("play duel clock=1d").Code
		crow.must("accept", code)
		otter.must("join", code)
		otter.must("resign")
		equal(t, "matches", len(otter.matches())+len(crow.matches()), 0)
	})
}

func TestAnOpenChallengeThatComesBackMeetsOneThatWaits(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, crow, heron := c.member("otter"), c.member("crow"), c.member("heron")
		crow.must("join", otter.must("play duel clock=1d").Code)
		heron.must("play duel clock=1d")
		crow.must("resign")
		equal(t, "the opponent", heron.matches()[0].Players[engine.Blue].Name, "otter")
	})
}

func TestTheWallClockOrdersNoList(t *testing.T) {
	config, setClock := withSettableClock(Config{})
	inClub(t, config, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		var last string
		for range 2 {
			code := otter.must("open duel clock=1d listed").Code
			heron.must("join", code)
			begin(otter, heron)
			otter.must("leave")
			heron.must("resign")
			last = code
			setClock(-time.Hour)
		}
		equal(t, "the latest result", otter.must("results").Answer.(protocol.Results)[0].Code, last)
		equal(t, "the latest in the history", otter.must("history").Answer.(protocol.History).Matches[0].Code, last)
		equal(t, "the latest item", otter.must("inbox").Answer.(protocol.Inbox)[0].Code, last)
	})
}
