package lobby

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
)

// partnerAtTable returns the name of whoever sits opposite.
func (p client) partnerAtTable() string {
	t := p.table()
	return t.Chairs[t.Mode.Side(t.You).Without(t.You).First()].Name
}

func TestAFormerPartnerEntersNobody(t *testing.T) {
	for _, parting := range []string{"withdraw,unpair,block anna", "withdraw,unpair", "unpair", "block anna", "pair FINCH"} {
		t.Run(parting, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				p, finchsCode := c.members("anna boris heron lynx"), c.member("finch").must("pair").Code
				pairUp(p[0], p[1])
				code := organise("arena pairs rated", p...)
				p[0].must("begin", code)
				c.pass(time.Second)
				playRound(p...)
				for line := range strings.SplitSeq(parting, ",") {
					p[1].must(strings.Replace(line, "FINCH", finchsCode, 1))
				}
				own := p[1].must("new duel clock=none bots=easy").Code
				p[0].refused("partner_withdrew", "enter", code)
				c.pass(time.Minute)
				equal(t, "boris's table", p[1].table().Code, own)
				c.restartAfter(0)
				p = c.members("anna boris heron lynx")
				p[0].refused("partner_withdrew", "enter", code)

				p[1].must("unblock anna")
				pairUp(p[0], p[1])
				p[0].must("enter", code)
				c.pass(time.Minute)
				equal(t, "as a pair again", p[1].partnerAtTable(), "anna")
			})
		})
	}
}

func TestABanEndsAPairsEntryAsItEndsThePair(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		p := c.members("anna boris heron lynx")
		pairUp(p[0], p[1])
		code := organise("arena pairs for=3h", p...)
		p[0].must("begin", code)
		c.pass(time.Second)
		playRound(p...)
		c.member("boss").must("admin ban anna 1m rude")
		c.pass(2 * time.Minute)
		anna := c.member("anna")
		anna.refused("partner_withdrew", "enter", code)
		pairUp(anna, p[1])
		anna.must("enter", code)
	})
}

func TestAPairThatEndsForfeitsAGameThatHasNotStarted(t *testing.T) {
	for _, parting := range []string{"unpair", "block anna"} {
		t.Run(parting, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				p, finch := c.members("anna boris heron lynx"), c.member("finch")
				pairUp(p[0], p[1])
				code := organise("swiss pairs rated", p...)
				sitDown("duel", p[1], finch)
				p[0].must("begin", code)
				p[1].must(parting)
				finch.must("resign")
				c.pass(5 * time.Second)
				equal(t, "boris is playing", p[1].playing(), false)
				equal(t, "who forfeited", strings.Join(p[0].standingsOf(code).Matches[0].Forfeited, " "), "anna boris")
			})
		})
	}
}

func TestAPairThatEndsLeavesTheDailyTablesThatWait(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("anna boris heron")
		pairUp(p[0], p[1])
		p[0].must("play pairs clock=1d")
		p[0].must("challenge heron pairs clock=2d")
		p[0].must("join", p[2].must("open pairs clock=3d").Code)
		own := p[0].must("open pairs clock=4d").Code
		duel := p[1].must("play duel clock=5d").Code
		equal(t, "boris's tables as a partner", len(p[1].matches()), 5)
		p[1].must("unpair")
		for i, want := range []string{own, duel} {
			left := p[i].matches()
			equal(t, "how many are left", len(left), 1)
			equal(t, "which", left[0].Code, want)
		}
		p[2].refused("no_invitation", "accept anna")
	})
}

func TestAPairThatEndsBeforeTheStartIsDropped(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("anna boris")
		pairUp(p[0], p[1])
		code := organise("swiss pairs clock=3d", p[0])
		p[1].must("block anna")
		p[0].must("enter", code)
		p[0].wantStandings(code, "waiting: anna 0")
	})
}

func TestASwissMakesNoPairOfABlockAndItsOwnPairsNeedBoth(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("anna boris heron lynx wren crow")
		for _, name := range []string{"anna", "boris", "heron", "lynx", "wren"} {
			p[5].must("block", name)
		}
		code := organise("swiss pairs clock=3d", p...)
		p[0].must("begin", code)
		placings := p[0].standingsOf(code).Placings
		equal(t, "pairs", len(placings), 2)
		one, other := c.member(placings[0].Names[0]), c.member(placings[0].Names[1])
		one.must("withdraw", code)
		other.refused("partner_withdrew", "enter", code)
		one.must("enter", code)
	})
}

func TestABlockDuringASwissDodgesNobody(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("anna boris heron lynx")
		p[0].must("begin", organise("swiss duel rounds=2", p...))
		c.pass(time.Second)
		playRound(p...)
		p[0].must("block boris") // the other winner
		c.pass(time.Minute)
		equal(t, "the winners' table", p[0].table().Code, p[1].table().Code)
	})
}

func TestABlockedPlayerIsOfferedAndAnnouncedNowhere(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, crow, heron := c.member("otter"), c.member("crow"), c.member("heron")
		otter.must("follow crow")
		crow.must("follow otter")
		sitDown("duel", otter, crow)
		win(otter, otter, crow)
		otter.must("leave")
		crow.must("decline", otter.must("challenge crow clock=2d").Code)
		crow.must("challenge otter clock=3d")
		crow.must("play duel clock=3d")
		crow.must("join", heron.must("open ffa3 clock=3d listed").Code)
		crow.must("open duel listed")
		arena := crow.must("organise arena duel in=1d listed").Code
		shown := func() (where []string) {
			for _, line := range []string{"recent", "names c", "friends", "seeks", "offers", "tables", "who", "results", "inbox", "tournaments"} {
				if text, _ := json.Marshal(otter.must(line).Answer); strings.Contains(string(text), "crow") || line == "seeks" && strings.Contains(string(text), "heron") {
					where = append(where, line)
				}
			}
			if room := otter.Room(); len(room.Open) > 0 || len(room.People) > 2 {
				where = append(where, "room")
			}
			if len(otter.NextTournaments()) > 0 {
				where = append(where, "next tournaments")
			}
			return where
		}
		equal(t, "lists before the block", len(shown()), 12)
		otter.must("block crow")
		equal(t, "lists after it", strings.Join(shown(), ", "), "")
		otter.must("enter", arena)
		equal(t, "once otter has entered", strings.Join(shown(), ", "), "tournaments, next tournaments")
		for _, line := range []string{"challenge crow", "challenge crow clock=1d", "pair crow", "pair " + crow.must("pair").Code} {
			otter.refused("unavailable", line)
		}

		closeAll(otter, crow)
		c.pass(time.Hour)
		otter, crow = c.member("otter"), c.member("crow")
		crow.must("play duel")
		otter.must("play ffa3")
		c.member("otter")
		equal(t, "the two hear", otter.heard()+crow.heard(), "")
	})
}

func TestABlockedPlayerCannotStartAMatchWithTheirBlocker(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		heron, otter, crow := c.member("heron"), c.member("otter"), c.member("crow")
		otter.must("block crow")
		crow.refused("unavailable", "join", sitDown("ffa3 clock=3d", heron, otter))
		sitDown("ffa3", heron, otter, crow)
		equal(t, "it has started", otter.playing(), false)
		otter.must("ready")
		equal(t, "once otter agrees", otter.playing(), true)
	})
}

func TestABlockPartsThoseWhoWaitAtATable(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("heron otter crow lynx")
		others, own := sitDown("ffa4 clock=3d", p[:3]...), sitDown("ffa4 clock=3d", p[1:3]...)
		live := sitDown("ffa4", p[:3]...)
		p[1].must("block crow")
		equal(t, "otter's daily table", p[1].matches()[0].Code, own)
		equal(t, "crow's", p[2].matches()[0].Code, others)
		p[3].must("join", live)
		equal(t, "the live match has started", p[1].playing(), false)
	})
}

func TestAPartnerBringsNobodyToSomebodyWhomTheyBlock(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron, crow := c.member("otter"), c.member("heron"), c.member("crow")
		pairUp(otter, heron)
		otter.must("block crow")
		code := crow.must("play pairs clock=3d").Code
		heron.refused("unavailable", "join", code)
		heron.refused("unavailable", "accept", code)
		equal(t, "otter's matches", len(otter.matches()), 0)
	})
}

func TestTwoWithABlockAreNeverPartners(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("heron otter lynx crow")
		otter, crow := p[1], p[3]
		otter.must("block crow")
		sitDown("pairs", p[:3]...)
		seat := crow.must("join", otter.table().Code, "green").Seat
		equal(t, "the answer's seat", seat, crow.table().You.String())
		p[0].must("reseat", crow.table().You.String(), engine.Pairs.Side(otter.table().You).Without(otter.table().You).First().String())
		otter.must("ready")
		for range 4 {
			equal(t, "it runs", otter.playing(), true)
			equal(t, "beside crow", otter.partnerAtTable() == "crow", false)
			win(p[0], p...)
			for _, each := range p {
				each.must("rematch mix")
			}
		}
	})
}

func TestAQueueSeatsAPlayerAsSoonAsTheBlockEnds(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, crow := c.members("heron otter wren"), c.member("crow")
		p[1].must("block crow")
		code := sitDown("ffa3", p...)
		crow.must("watch", code)
		crow.must("queue")
		p[2].must("resign")
		p[2].must("leave")
		equal(t, "crow's seat during the block", crow.table().You, engine.NoSeat)
		p[1].must("unblock crow")
		equal(t, "afterwards", crow.table().You, engine.Yellow)
	})
}

func TestAQueueAndAHandbackPassOverABlock(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, absent, crow := c.members("heron otter"), c.guest("wren"), c.guest("crow")
		p[1].must("block crow")
		code := sitDown("ffa3 clock=none", p[0], p[1], absent)
		begin(p[0], p[1], absent)
		crow.must("watch", code)
		crow.must("queue")
		absent.Close()
		p[0].refused("not_returner", "handback yellow crow")
		p[0].must("resign")
		p[1].must("resign")
		equal(t, "crow's seat while otter sits", crow.table().You, engine.NoSeat)
		p[1].must("leave")
		equal(t, "afterwards", crow.table().You, engine.Blue)
	})
}
