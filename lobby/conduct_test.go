package lobby

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"tsuefa/lobby/protocol"
)

func (c *club) bot(name string) client {
	c.t.Helper()
	return c.visit(Visitor{Key: keyOf(name), User: name, Via: ViaAPI})
}

// paired has two seek a duel, and reports whether they meet at once.
func paired(a, b client) bool {
	a.t.Helper()
	a.must("play duel")
	b.must("play duel")
	return a.Status().Seek == nil && b.Status().Seek == nil
}

func TestWhoeverKeepsAbortingWaitsAndMeetsOthersFirst(t *testing.T) {
	for name, abort := range map[string]func(c *club, rude, victim client){
		"in the setup":   func(_ *club, rude, _ client) { rude.must("resign") },
		"before moving":  func(_ *club, rude, victim client) { begin(rude, victim); rude.must("resign") },
		"by not showing": func(c *club, rude, victim client) { begin(rude, victim); c.pass(5 * time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				p := c.members("crow otter heron lynx")
				for range 3 {
					equal(t, "paired", paired(p[0], p[1]), true)
					abort(c, p[0], p[1])
				}
				p[0].heard()
				p[0].refused("wait_after_aborts", "play duel clock=3d")
				equal(t, "paired a fourth time", paired(p[0], p[1]), false)
				equal(t, "crow is told", p[0].heard(), "pairing_wait seeking")
				p[2].refused("no_invitation", "accept crow")
				p[2].must("play duel")
				equal(t, "otter, at the same address, goes on", p[1].table().Code, p[2].table().Code)
				p[2].must("resign")

				p[1].must("play duel")
				c.pass(3 * time.Minute)
				equal(t, "after the wait, with otter", p[0].Status().Seek != nil, true)
				p[1].must("play duel clock=3d")
				equal(t, "a daily seek, with otter", p[0].must("play duel clock=3d").Seat, "red")
				p[3].must("play duel")
				equal(t, "with lynx", p[0].Status().Seek, nil)
				p[3].must("resign")
				c.pass(15 * time.Minute)
				p[0].must("play duel")
				equal(t, "later, with otter", p[1].Status().Seek, nil)
			})
		})
	}
}

func TestSomeAbortsCountAgainstNobody(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		for _, absent := range []string{"lynx", "wren", "crow"} {
			p[0].must("new duel bots=easy")
			p[0].must("resign")
			sitDown("duel", p...)
			p[0].must("resign")
			other := c.member(absent)
			paired(p[0], other)
			other.Close()
			p[0].must("resign")
		}
		equal(t, "paired", paired(p[0], p[1]), true)
	})
}

func TestPeopleChooseWhetherToMeetBots(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, robot := c.member("otter"), c.bot("robot")
		equal(t, "unasked", paired(robot, otter), false)
		equal(t, "otter hears of it", otter.heard(), "")
		equal(t, "waiting with otter", otter.Status().Seek.Waiting, 1)
		robot.refused("no_invitation", "accept otter")
		c.visit(Visitor{Via: ViaAPI}).must("play duel")
		equal(t, "two bots", robot.Status().Seek, nil)
		robot.must("resign")
		equal(t, "the same account in the text mode", paired(c.member("robot"), otter), false)
		otter.must("set bots on")
		c.pass(time.Second)
		equal(t, "once otter agrees", otter.Status().Seek, nil)
	})
}

func TestDailySeeksKeepToThatChoice(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, robot := c.members("otter heron"), c.bot("robot")
		otters := p[0].must("play duel clock=3d").Code
		robot.refused("unavailable", "join", otters)
		equal(t, "seeks for a bot", len(robot.must("seeks").Answer.(protocol.Seeks)), 0)
		robots := robot.must("play duel clock=3d").Code
		equal(t, "paired", robots == otters, false)
		p[0].must("cancel", otters)
		p[0].must("cancel", p[0].must("play duel clock=3d").Code) // which has not started
		p[1].must("set bots on")
		equal(t, "somebody who agrees", p[1].must("play duel clock=3d").Code, robots)
		equal(t, "two bots", robot.must("play duel clock=2d").Code, c.bot("golem").must("play duel clock=2d").Code)
	})
}

func TestPesteringEnds(t *testing.T) {
	for _, ask := range []string{"challenge otter", "challenge otter clock=3d", "pair otter", "invite otter"} {
		for answer, allowed := range map[string]int{"decline": 2, "cancel": 5} {
			t.Run(ask+" "+answer, func(t *testing.T) {
				inClub(t, Config{}, func(c *club) {
					crow, otter := c.member("crow"), c.member("otter")
					sit := func() {
						if ask == "invite otter" {
							crow.must("new duel")
						}
					}
					for range allowed {
						sit()
						code := crow.must(ask).Code
						map[string]client{"decline": otter, "cancel": crow}[answer].must(answer, code)
						_, _ = crow.Do("leave")
					}
					sit()
					crow.refused("asked_too_often", ask)
					_, _ = crow.Do("leave")
					crow.refused("asked_too_often", "challenge otter ffa3 clock=1d")
					c.member("lynx").must("pair otter")
					if answer == "decline" {
						c.pass(30 * time.Minute)
					} else {
						otter.must("pair crow")
					}
					crow.must("challenge otter")
				})
			})
		}
	}
}

func TestFriendsMayChallengeAllEvening(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		for i := range 14 {
			challenge := "challenge heron " + []string{"clock=5+3", "clock=1d"}[i/7]
			p[1].must("decline", p[0].must(challenge).Code)
			_, _ = p[0].Do("leave")
			p[1].must("accept", p[0].must(challenge).Code)
			p[1].must("resign")
		}
	})
}

func TestABlockedGuestIsNotHeardUnderAnotherName(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron, rude, early := c.member("otter"), c.member("heron"), c.guest("crow"), c.guest("wren")
		rude.must("say boo")
		rude.Close()
		otter.must("block crow")
		otter.Close()
		otter = c.member("otter")
		heron.heard()

		again := c.guest("raven")
		for _, speaker := range []client{again, early, c.member("lynx"), c.visit(Visitor{User: "far", Via: ViaText, Address: netip.MustParseAddr("192.0.2.2")})} {
			speaker.must("say", speaker.Status().Name)
		}
		equal(t, "otter hears", otter.heard(), "wren lynx far")
		equal(t, "heron hears", heron.heard(), "raven wren lynx far")
		equal(t, "it is shown", len(otter.Ignored()), 0)

		for range 8 {
			g := c.guest("rook")
			g.must("pair otter")
			g.Close()
		}
		equal(t, "requests that otter is told of", strings.Count(otter.heard(), "pair_asked"), 5)
		again.must("challenge otter")
		equal(t, "shown", len(otter.Status().Invitations), 0)
		otter.must("accept raven")
		again.must("emote wink")
		equal(t, "at a table", otter.heard(), "")

		c.pass(time.Hour)
		otter.heard()
		again.must("say sorry")
		equal(t, "after an hour", otter.heard(), "sorry")
	})
}

func TestUnblockingAGuestEndsThat(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, _ := c.member("otter"), c.guest("crow")
		otter.must("block crow")
		otter.must("unblock crow")
		c.guest("raven").must("say hello")
		equal(t, "otter hears", otter.heard(), "hello")
	})
}

func TestAWarningWhereSomebodyBlockedSits(t *testing.T) {
	for clock, order := range map[string]string{"clock=5+3": "heron lynx crow otter", "clock=3d": "heron crow lynx otter"} {
		t.Run(clock, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				p := c.members(order)
				c.member("lynx").must("block crow")
				p[3].must("block crow")
				sitDown("ffa4 "+clock, p...)
				for _, each := range p {
					name := each.Status().Name
					equal(t, name+"'s warnings", strings.Count(each.heard(), "blocked_here"), map[string]int{"lynx": 1, "otter": 1}[name])
				}
			})
		})
	}
}

func TestAConnectionThatOnlyListensMakesNoBotOfAPerson(t *testing.T) {
	for name, seat := range map[string]func(heron client){
		"a tournament":      func(heron client) { heron.must("begin", heron.Status().Tournament) },
		"a partner's table": func(heron client) { heron.must("open pairs bots=easy") },
		"a partner's seek":  func(heron client) { heron.must("play pairs"); heron.must("fill") },
	} {
		for _, gone := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				inClub(t, Config{}, func(c *club) {
					otter, heron := c.member("otter"), c.member("heron")
					otter.must("pair heron")
					heron.must("accept otter")
					code := organise("swiss duel", heron, otter)
					if c.bot("otter").must("watch", code); gone {
						otter.Close()
					}
					seat(heron)
					equal(t, "the match has started", heron.playing(), true)
					equal(t, "the person is at it", otter.playing(), !gone)
					profile, _ := heron.Profile("otter")
					equal(t, "marked as a bot", profile.Bot, false)
				})
			})
		}
	}
}

func TestAPersonsSeekIsNotLeftToAConnectionThatOnlyListens(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		otter.must("play duel")
		listener := c.bot("otter")
		otter.Close()
		equal(t, "the seek", listener.Status().Seek, nil)
	})
}
