package lobby

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"tsuefa/lobby/protocol"
)

// dailySeats returns the names on the chairs of a daily table, as a spectator sees them.
func (c *club) dailySeats(code string) string {
	c.t.Helper()
	watcher := c.guest("watcher")
	defer watcher.Close()
	watcher.must("watch", code)
	var names []string
	for seat := range watcher.table().Mode.Seats().All() {
		names = append(names, cmp.Or(watcher.table().Chairs[seat].Name, "-"))
	}
	return strings.Join(names, " ")
}

func TestADailyChallengeIsAnsweredOnlyByItsParties(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx")
		code := p[0].must("challenge heron clock=3d").Code
		p[2].refused("table_full", "join", code)
		p[2].refused("no_invitation", "decline", code)
		p[2].refused("nothing_to_cancel", "cancel", code)
		p[1].must("decline", code)
		p[1].refused("unknown_code", "join", code)
		equal(t, "the news", p[1].heard()+", "+p[0].heard(), "daily_challenge, declined")
	})
}

func TestADailySeekForPairsLeavesASideToAPair(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren crow")
		p[3].must("pair", p[2].must("pair").Code)
		seek := func(p client) string { return c.dailySeats(p.must("play pairs clock=3d").Code) }
		equal(t, "one alone", seek(p[0]), "otter - - -")
		equal(t, "the same again", seek(p[0]), "otter - - -")
		equal(t, "another", seek(p[1]), "otter - heron -")
		equal(t, "a pair", seek(p[2]), "otter lynx heron wren")
		equal(t, "one too many", seek(p[4]), "crow - - -")
	})
}

func TestADailySeekPassesOverThoseWhoWillNotMeet(t *testing.T) {
	for name, keptApart := range map[string]func(c *club, otter client) client{
		"a block": func(c *club, otter client) client {
			heron := c.member("heron")
			otter.must("block heron")
			return heron
		},
		"a bot": func(c *club, _ client) client { return c.bot("heron") },
		"aborts": func(c *club, otter client) client {
			heron := c.member("heron")
			for range 3 {
				sitDown("duel rated", otter, heron)
				heron.must("resign")
			}
			c.pass(2 * time.Minute)
			return heron
		},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				otter := c.member("otter")
				code := otter.must("play duel clock=3d").Code
				heron := keptApart(c, otter)
				equal(t, "seeks that are shown", len(heron.must("seeks").Answer.(protocol.Seeks)), 0)
				heron.refused("unavailable", "join", code)
				equal(t, "their own seek", c.dailySeats(heron.must("play duel clock=3d").Code), "heron -")
			})
		})
	}
}

func TestAPartnerAtTheLimitKeepsBothFromSitting(t *testing.T) {
	inClub(t, Config{MaxDailyMatches: 1}, func(c *club) {
		p := c.members("otter heron")
		p[1].must("pair", p[0].must("pair").Code)
		duel := p[1].must("play duel clock=3d").Code
		p[1].refused("too_many_matches", "play pairs clock=3d")
		p[0].refused("unavailable", "play pairs clock=3d")
		p[1].must("cancel", duel)
		equal(t, "with room for both", c.dailySeats(p[0].must("play pairs clock=3d").Code), "otter - heron -")
	})
}

func TestClosingAFinishedDailyTableLeavesItsChatInTheInbox(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel clock=3d", p...)
		p[0].must("resign")
		p[1].must("leave")
		p[0].must("say sorry")
		p[0].must("close")
		equal(t, "heron's inbox", p[1].items(), "chat")
	})
}
