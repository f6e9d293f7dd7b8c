package lobby

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/protocol"
)

func (p client) queue() string { return strings.Join(p.table().Lineup.Queue, " ") }

// seated returns those who have a chair, by seat.
func seated(all []client) (players []client) {
	players = slices.DeleteFunc(slices.Clone(all), func(p client) bool { return p.table().You == engine.NoSeat })
	slices.SortFunc(players, func(a, b client) int { return int(a.table().You) - int(b.table().You) })
	return players
}

// party opens a table, and has all the others follow its invitation, and queue if it is full.
func party(options string, all []client) (code string) {
	code = all[0].must("open", options).Code
	for _, p := range all[1:] {
		if p.must("visit", code).Seat == "" {
			p.must("queue")
		}
	}
	return code
}

// round plays a match that red's side wins.
func round(all []client) {
	players := seated(all)
	for _, p := range players {
		p.must("ready")
	}
	win(players[0], players...)
}

func TestWhenEverybodyRotatesAllPlayEquallyAndWithEachOther(t *testing.T) {
	for names, rounds := range map[string]int{"otter heron lynx wren": 3, "otter heron lynx wren crow": 5, "otter heron lynx wren crow finch": 9} {
		t.Run(names, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				all := c.members(names)
				party("pairs", all)
				all[0].must("rotate all")
				partners := map[[2]string]bool{}
				for range rounds {
					chairs := all[0].table().Chairs
					for _, seat := range []engine.Seat{engine.Red, engine.Blue} {
						a, b := chairs[seat].Name, chairs[seat+2].Name
						partners[[2]string{min(a, b), max(a, b)}] = true
					}
					round(all)
				}
				equal(t, "partnerships", len(partners), len(all)*(len(all)-1)/2)
				wins := 0
				for _, score := range all[0].table().Lineup.Scores {
					equal(t, score.Name+"'s matches", score.Played, 4*rounds/len(all))
					wins += score.Wins
				}
				equal(t, "wins", wins, 2*rounds)
				equal(t, "the host, wherever they are", all[0].Status().Host, true)
			})
		})
	}
}

func TestTheLoserMakesWayAndKeepsTheirScore(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		party("duel", p)
		p[1].refused("not_host", "rotate losers")
		p[0].must("rotate losers")
		round(p)
		equal(t, "the queue", p[0].queue(), "wren heron")
		equal(t, "what the two are told", p[1].heard()+" "+p[2].heard(), "made_way seated")
		equal(t, "whose figures the newcomer is shown as their own", p[2].view().You, engine.NoSeat)
		p[0].must("ready")
		equal(t, "the next match waits", p[0].view().Phase, engine.PhaseOver)
		p[2].must("ready")
		p[2].refused("still_playing", "stand")
		win(p[2], p[0], p[2])
		equal(t, "the queue once the host has lost", p[0].queue(), "heron otter")
		p[1].must("stand")
		p[3].must("stand")
		equal(t, "otter's wins in another seat", p[0].table().Chairs[p[0].table().You].Wins, 1)

		p[1].must("queue")
		p[0].must("ready")
		p[2].must("ready")
		p[2].must("resign")
		equal(t, "the queue after an aborted match", p[0].queue(), "heron")
		p[1].Close()
		equal(t, "the queue once heron has gone", p[0].queue(), "")
	})
}

func TestTheTermsChangeAndTheInvitationStays(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := []client{c.member("otter"), c.guest("heron"), c.member("lynx"), c.member("wren"), c.guest("crow")}
		code := party("pairs clock=3+2", p)
		p[0].must("rotate none")
		round(p)
		p[1].refused("not_host", "terms duel")
		p[0].refused("live_only", "terms duel clock=3d")
		p[0].must("terms duel")
		equal(t, "the queue", p[0].queue(), "lynx wren crow")
		equal(t, "the clock", p[0].table().Clock.String(), "3+2")
		round(p)
		p[0].must("terms ffa3 clock=0.5+7")
		equal(t, "the queue at a larger table", p[0].queue(), "wren crow")
		round(p)
		equal(t, "the match", p[0].view().Mode.String()+" "+p[0].table().Clock.String(), "ffa3 0.5+7")
		late := c.guest("finch")
		late.must("visit", code)
		equal(t, "otter's score", late.table().Lineup.Scores[0], protocol.TableScore{Name: "otter", Wins: 3, Played: 3})
	})
}

func TestAHostWhoOnlyWatchesRunsTheTable(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx")
		code := p[0].must("open duel").Code
		p[0].must("stand")
		p[0].must("fill easy")
		equal(t, "a match of computer players alone", c.Stats().Matches, 0)
		p[0].must("computer red none")
		p[0].must("rotate losers")
		p[0].must("block lynx")
		p[1].must("visit", code)
		p[2].must("visit", code)
		p[2].refused("unavailable", "queue")
		p[1].must("stand")
		equal(t, "sitting down again", p[1].must("sit red").Seat, "red")
		p[0].must("leave")
		equal(t, "the host once otter has left", p[1].table().Lineup.Host, "heron")
	})
}

func TestAHostWithTwoWindowsStaysHostWhenSeatedFromTheQueue(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		code := p[0].must("open duel").Code
		p[1].must("join", code)
		p[0].must("stand")
		c.member("otter").must("watch", code)
		p[0].must("queue")
		equal(t, "the host", p[1].table().Lineup.Host, "otter")
	})
}

func TestAQueueSeatsWhoeverItPassedOverOnceTheyAreFree(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("otter heron lynx")
		party("duel", all)
		elsewhere := c.member("lynx")
		elsewhere.must("open duel")
		all[1].must("leave")
		equal(t, "the queue", all[0].queue(), "lynx")
		elsewhere.must("leave")
		equal(t, "the queue", all[0].queue(), "")
		equal(t, "lynx's seat", all[2].table().You, engine.Blue)
	})
}

func TestAGuestWhoIsHandedASeatLeavesTheQueue(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		host, gone, back := c.member("otter"), c.guest("heron"), c.guest("lynx")
		party("duel", []client{host, gone, back})
		host.must("ready")
		gone.must("ready")
		gone.Close()
		c.pass(2*time.Minute + time.Second)
		host.must("handback blue", back.Status().Name)
		equal(t, "the seat", back.table().You, engine.Blue)
		equal(t, "the queue", host.queue(), "")
	})
}

// views empties the mailbox, and returns the seat of each view in it.
func (p client) views() (seats []engine.Seat) {
	for _, n := range p.News() {
		if n.Moved {
			seats = append(seats, n.Table.View.You)
		}
	}
	return seats
}

func TestABotThatKnowsOnlyRematchesPlaysOnAtATableThatRotates(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, bot, lynx := c.member("otter"), c.bot("heron"), c.member("lynx")
		all := []client{otter, bot, lynx}
		party("duel", all)
		otter.must("rotate losers")
		round(all)
		equal(t, "the queue", otter.queue(), "heron")
		bot.News()
		bot.must("rematch")
		round(all)
		equal(t, "views of the match that it sat out", len(bot.views()), 0)
		otter.must("ready")
		equal(t, "it gets its own view next", slices.Equal(bot.views(), []engine.Seat{engine.Blue}), true)
	})
}

func TestWhoeverTheQueueSeatsIsAskedIfTheyAreReady(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		code := sitDown("duel", p[0], p[1])
		for _, late := range p[2:] {
			late.must("visit", code)
			late.must("queue")
		}
		p[0].must("rotate none")
		win(p[0], p[0], p[1])
		p[0].must("reopen")
		p[0].must("stand")
		p[1].must("stand")
		equal(t, "a match has started", p[2].table().View != nil, false)
		round(p)
	})
}

func TestASeatThatIsNoLongerKeptGoesToTheQueue(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		for _, release := range []func(invited client){
			func(invited client) { invited.must("decline otter") },
			func(client) { c.pass(offer.LiveFor) },
			client.Close,
		} {
			p := c.members("otter heron lynx")
			code := p[0].must("open duel").Code
			p[0].must("invite heron")
			p[2].must("watch", code)
			p[2].must("queue")
			release(p[1])
			equal(t, "the seat of the first in line", p[2].table().You, engine.Blue)
			p[0].must("close")
			p[1].Close()
		}
	})
}

func TestASeekerIsNotGivenTheChairThatTheirPartnerLeavesForTheSeek(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("lynx heron otter")
		heron, queued, otter := all[1], all[2], c.member("otter")
		party("duel", all)
		all[0].must("rotate none")
		round(all)
		otter.must("pair heron")
		heron.must("accept otter")
		otter.must("play pairs")
		c.pass(2 * time.Second)
		equal(t, "otter waits with", otter.Status().Seek.Waiting, 2)
		equal(t, "heron waits with", heron.Status().Seek.Waiting, 2)
		equal(t, "otter's seat", queued.table().You, engine.NoSeat)
		equal(t, "the queue", queued.queue(), "")
	})
}

func TestATableDoesNotStartWithHalfOfAPairThatIsLeaving(t *testing.T) {
	for _, command := range []string{"play pairs", "open pairs"} {
		t.Run(command, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				all := append(c.members("otter heron"), c.visit(Visitor{User: "bot", Via: ViaAPI}))
				otter, heron, bot := all[0], all[1], all[2]
				party("duel", all)
				otter.must("rotate none")
				round(all)
				otter.must("pair heron")
				heron.must("accept otter")
				heron.must("rematch")
				bot.must("rematch")
				otter.must(command)
				c.pass(0)
				equal(t, "the old table's phase", bot.view().Phase, engine.PhaseOver)
				equal(t, "the bot is seated", bot.table().You != engine.NoSeat, true)
			})
		})
	}
}

func TestEveryWayOutOfAQueueIsTold(t *testing.T) {
	for name, way := range map[string]func(host, waiting client){
		"standing up":         func(_, waiting client) { waiting.must("stand") },
		"leaving":             func(_, waiting client) { waiting.must("leave") },
		"seeking":             func(_, waiting client) { waiting.must("play duel") },
		"opening a table":     func(_, waiting client) { waiting.must("open duel") },
		"the host's block":    func(host, _ client) { host.must("block lynx") },
		"the table's closing": func(host, _ client) { host.must("close") },
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				all := c.members("otter heron lynx")
				party("duel", all)
				way(all[0], all[2])
				equal(t, "notices", strings.Count(all[2].heard(), "left_queue"), 1)
			})
		})
	}
}

func TestAGuestResumesAPlaceInTheQueueAfterARestart(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := append(c.members("otter heron"), c.guest("lynx"))
		code := party("duel", all)
		token := all[2].Status().Token
		c.restartAfter(time.Hour)
		c.pass(match.RestartPatience - time.Second)
		otter, lynx := c.member("otter"), c.guest("somebody")
		reply := lynx.must("resume", token)
		equal(t, "the table and the seat", reply.Code+reply.Seat, code)
		equal(t, "the queue", otter.queue(), "lynx")
		c.pass(time.Second)
		equal(t, "who has the seat that heron has not come back to", otter.table().Chairs[engine.Blue].Name, "lynx")
	})
}

func TestATableWithARotationAnnouncesItsScore(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		code := otter.must("new duel").Code
		otter.must("rotate losers")
		heron.must("join", code)
		win(otter, otter, heron)
		news := otter.News()
		announced := slices.ContainsFunc(news, func(n protocol.News) bool {
			return n.Table != nil && !n.Moved && len(n.Table.Lineup.Scores) > 0 && n.Table.Lineup.Scores[0].Wins == 1
		})
		equal(t, "the score is announced", announced, true)
	})
}

func TestFriendsTakeTurnsWithoutASetting(t *testing.T) {
	for _, party := range []struct{ opening, names string }{
		{"open pairs", "otter heron lynx wren crow"},
		{"open pairs", "otter heron lynx wren crow finch"},
		{"new duel", "otter heron lynx"},
	} {
		t.Run(party.opening+" "+party.names, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				all := c.members(party.names)
				code := all[0].must(party.opening).Code
				for _, p := range all[1:] {
					if p.must("visit", code).Seat == "" {
						p.must("queue")
					}
				}
				if all[0].table().View != nil {
					win(all[0], seated(all)...)
				} else {
					round(all)
				}
				equal(t, "the last to come has a seat", all[len(all)-1].table().You != engine.NoSeat, true)
				equal(t, "the winner has a seat", all[0].table().You, engine.Red)
				for range len(all) - 1 {
					round(all)
				}
				for _, score := range all[0].table().Lineup.Scores {
					equal(t, score.Name+"'s matches", score.Played, len(seated(all)))
				}
			})
		})
	}
}

func TestWithoutAQueueTheSeatsStay(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("otter heron lynx wren")
		party("pairs", all)
		round(all)
		for seat, p := range all {
			equal(t, "the seat", p.table().You, engine.Seat(seat))
		}
	})
}

func TestAStoredTableTakesTurnsUnlessItsHostChoseOtherwise(t *testing.T) {
	for choice, queue := range map[string]string{"status": "heron", "rotate none": "lynx"} {
		t.Run(choice, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				all := c.members("otter heron lynx")
				party("duel", all)
				all[0].must(choice)
				c.restartAfter(time.Second)
				all = c.members("otter heron lynx")
				round(all)
				equal(t, "the queue", all[0].queue(), queue)
			})
		})
	}
}

func TestAComputerPlayerMakesWayAtOnceBetweenMatches(t *testing.T) {
	for rotation, want := range map[string]engine.Seat{"": engine.Blue, "rotate none": engine.NoSeat} {
		t.Run(rotation, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				otter, heron := c.member("otter"), c.member("heron")
				code := otter.must("open duel").Code
				if otter.must("fill"); rotation != "" {
					otter.must(rotation)
				}
				heron.must("visit", code)
				heron.must("queue")
				equal(t, "the seat after "+rotation, heron.table().You, want)
			})
		})
	}
}

func TestStrangersFromQuickPairingKeepTheirSeats(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx")
		p[0].must("play duel")
		p[1].must("play duel")
		c.pass(time.Minute)
		p[2].must("watch", p[0].table().Code)
		p[2].must("queue")
		win(p[0], seated(p)...)
		equal(t, "the queue", p[0].queue(), "lynx")
	})
}

func TestTheTableIsShownWhoIsInALesson(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		party("duel", p)
		for _, end := range []func(){func() { p[1].must("unready") }, func() { p[1].must("ready") }, p[1].Close} {
			p[1].must("unready lesson")
			equal(t, "in a lesson", p[0].table().Chairs[engine.Blue].InLesson, true)
			end()
			equal(t, "in a lesson afterwards", p[0].table().Chairs[engine.Blue].InLesson, false)
		}
	})
}

func TestATableThatAProgramOpensRotatesOnlyIfItSaysSo(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := []client{c.visit(Visitor{Key: keyOf("lynx"), User: "lynx", Via: ViaAPI}), c.member("otter"), c.member("heron")}
		party("duel", all)
		round(all)
		equal(t, "the queue after a match", all[0].queue(), "heron")
		all[0].must("rotate losers")
		round(all)
		equal(t, "the queue once it rotates", all[0].queue(), "otter")
	})
}
