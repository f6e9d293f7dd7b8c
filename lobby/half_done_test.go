package lobby

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// These are commands that touch several things at once. Each has to do all of it, or nothing.

// refuseWritesTo has the database fail every new row of one of its tables, until the returned function is called.
func (c *club) refuseWritesTo(table string) (mend func()) {
	c.sql(`CREATE TRIGGER broken BEFORE INSERT ON ` + table + ` BEGIN SELECT RAISE(ABORT, 'broken'); END`)
	return func() { c.sql(`DROP TRIGGER broken`) }
}

func TestAPairThatIsRefusedLeavesTheOldOne(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron, lynx, wren := c.member("otter"), c.member("heron"), c.member("lynx"), c.guest("wren")
		heron.must("pair", otter.must("pair").Code)
		guestsCode, membersCode := wren.must("pair").Code, lynx.must("pair").Code
		heron.heard()

		wren.Close()
		otter.refused("unknown_name", "pair", guestsCode)
		defer c.refuseWritesTo("pairs")()
		otter.refused("storage", "pair", membersCode) // after the old pair has been ended

		equal(t, "the partners", otter.Status().Partner+" "+heron.Status().Partner, "heron otter")
		equal(t, "what the partner has heard", heron.heard(), "")
		equal(t, "the unused code", lynx.must("pair").Code, membersCode)
		c.restartAfter(0)
		equal(t, "the stored partner", c.member("otter").Status().Partner, "heron")
	})
}

func TestAnOfferHasTheNameThatItsSenderHasNow(t *testing.T) {
	for _, offer := range []string{"pair heron", "challenge heron", "challenge heron clock=3d"} {
		t.Run(offer, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				otter, heron := c.member("otter"), c.member("heron")
				otter.must(offer)
				otter.must("name stoat")
				equal(t, "in the offers", heron.must("offers").Answer.(protocol.Offers)[0].From, "stoat")
				for _, item := range heron.must("inbox").Answer.(protocol.Inbox) {
					equal(t, "in the inbox", item.From, "stoat")
				}
				for _, invitation := range heron.Status().Invitations {
					equal(t, "on the screens", invitation.From, "stoat")
				}
				heron.refused("no_invitation", "accept otter")
				heron.must("accept stoat")
			})
		})
	}
}

func TestAListOfTheIgnoredFollowsARenameAndADeletion(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		heron.must("block otter")
		otter.must("name stoat")
		equal(t, "after the rename", heron.Ignored()[0].Name, "stoat")
		otter.must("delete account")
		equal(t, "after the deletion", len(heron.Ignored()), 0)
	})
}

func TestDeletingAnAccountCountsAsResigning(t *testing.T) {
	// gain plays a rated daily match in which a strong player gives up first, and returns what its winner gets.
	gain := func(t *testing.T, mode, givingUp string) (change int) {
		inClub(t, Config{}, func(c *club) {
			players := c.members("otter heron lynx")[:map[string]int{"duel": 2, "ffa3": 3}[mode]]
			c.sql(`INSERT INTO standings (account, mode, mu, sigma, rated, wins, draws, losses) VALUES (2, '` + mode + `', 35, 2, 50, 50, 0, 0)`)
			code := sitDown(mode+" clock=3d rated", players...)
			begin(players...)
			for range players {
				for _, p := range players {
					if legal := p.view().Legal; len(legal) > 0 {
						p.must(legal[0].String())
						break
					}
				}
			}
			players[1].must(givingUp)
			c.restartAfter(time.Minute) // a match of three goes on, and is rated much later
			if mode == "ffa3" {
				lynx := c.member("lynx")
				lynx.must("join", code)
				lynx.must("resign")
			}
			otter := c.member("otter")
			otter.must("join", code)
			change = otter.table().Players[engine.Red].Change
		})
		return change
	}
	for _, mode := range []string{"duel", "ffa3"} {
		changes := map[string]int{}
		for _, givingUp := range []string{"resign", "delete account"} {
			t.Run(mode+" "+givingUp, func(t *testing.T) { // which waits for the parallel test inside it
				t.Run("played", func(t *testing.T) { changes[givingUp] = gain(t, mode, givingUp) })
			})
		}
		if changes["resign"] <= 0 || changes["delete account"] != changes["resign"] {
			t.Errorf("%s: the winner gains %v", mode, changes)
		}
	}
}

func TestAMatchThatAnArenaCallsOffShowsItsLastView(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		program := c.visit(Visitor{Key: keyOf("otter"), User: "otter", Via: ViaAPI})
		otter, heron := c.member("otter"), c.member("heron")
		arena := otter.must("organise arena duel").Code
		otter.must("enter", arena)
		heron.must("enter", arena)
		solo := program.must("new duel bots=easy").Code
		program.News()
		otter.must("begin", arena)
		c.pass(time.Second)

		equal(t, "the arena's match", otter.table().Tournament, arena)
		var last *protocol.Table
		for _, news := range program.News() {
			if news.Moved {
				last = news.Table
			}
		}
		if last == nil || last.Code != solo || last.View.Result != engine.Aborted {
			t.Fatalf("the other connection last saw %+v", last)
		}
	})
}

func TestATableWaitsTenMinutesForItsPartyAfterARestart(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("otter heron lynx wren")
		code := all[0].must("open duel").Code
		all[0].must("rotate all")
		for _, p := range all[1:] {
			p.must("visit", code)
		}
		all[2].must("queue")
		all[3].must("queue")
		all[1].must("ready")
		all[0].must("stand") // lynx takes the seat

		c.restartAfter(time.Hour)
		lynx := c.member("lynx")
		lynx.must("ready")
		c.pass(match.RestartPatience - time.Second)
		equal(t, "the lineup", fmt.Sprint(*lynx.table().Lineup), fmt.Sprint(protocol.Lineup{Host: "otter", Queue: []string{"wren"}, Rotation: protocol.RotateAll, NewPartners: true}))
		equal(t, "a match without the one who had been ready", lynx.table().View, nil)
		wren := c.member("wren")
		equal(t, "where one in the queue is led", wren.table().Invitation, code)

		c.pass(time.Second)
		equal(t, "who has the absent player's seat", wren.table().You, engine.Blue)
		equal(t, "the next host", lynx.table().Lineup.Host, "lynx")
	})
}

func TestATableThatNobodyComesBackToIsForgotten(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		code := c.guest("wren").must("open pairs").Code
		c.restartAfter(time.Minute)
		c.pass(match.RestartPatience + time.Hour)
		equal(t, "in memory", c.loaded(), 0)
		c.read(func(s *store.Store) { equal(t, "guests that are stored in vain", len(s.UnusedGuests()), 0) })
		c.guest("crow").refused("unknown_code", "join", code)
	})
}

func TestAResultAndItsInboxItemAreOneTransaction(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		sitDown("duel clock=3d", otter, heron)
		heron.must("leave")
		mend := c.refuseWritesTo("inbox")
		otter.refused("storage", "resign")
		equal(t, "running matches", c.Stats().Matches, 1)
		mend()
		otter.must("resign")
		equal(t, "the item", heron.must("inbox").Answer.(protocol.Inbox)[0].Kind, protocol.ItemResult)
	})
}

func TestAResultAndItsTournamentGameAreOneTransaction(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		swiss := otter.must("organise swiss duel rounds=1").Code
		otter.must("enter", swiss)
		heron.must("enter", swiss)
		otter.must("begin", swiss)
		defer c.refuseWritesTo("tournament_games")()
		otter.refused("storage", "resign")
		equal(t, "running matches", c.Stats().Matches, 1)
	})
}

func TestTheLastSeatAndTheStartAreOneTransaction(t *testing.T) {
	for _, clock := range []string{"clock=5+3", "clock=3d"} {
		t.Run(clock, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				otter, heron := c.member("otter"), c.member("heron")
				code := otter.must("new duel", clock).Code
				mend := c.refuseWritesTo("matches")
				heron.refused("storage", "join", code)
				equal(t, "the seat is taken", otter.table().Chairs[engine.Blue].Taken, false)
				equal(t, "where the refused player is", heron.Status().Table, nil)
				mend()
				heron.must("join", code)
				equal(t, "the phase", otter.view().Phase, engine.PhaseSetup)
			})
		})
	}
}

func TestAnAdminsActAndItsLineInTheLogAreOneTransaction(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, crow, heron := c.member("boss"), c.member("crow"), c.member("heron")
		sitDown("duel", crow, heron)
		crow.heard()
		mend := c.refuseWritesTo("acts")
		for _, act := range []string{"ban crow 1d spam", "mute crow 1d spam", "kick crow", "rename crow raven", "announce hello", "reset crow"} {
			boss.refused("storage", "admin", act)
		}
		mend()
		equal(t, "the sanctions", len(boss.must("admin bans").Rows), 0)
		equal(t, "the session's end", crow.Err(), nil)
		equal(t, "the name", crow.Status().Name, "crow")
		equal(t, "the match", crow.view().Phase, engine.PhaseSetup)
		equal(t, "what was heard but for the disk", strings.TrimPrefix(crow.heard(), "storage"), "")
	})
}

func TestAPartnerWhoIsOfflineEntersWithTheirOwnRating(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		heron.must("pair", otter.must("pair").Code)
		heron.Close()
		c.sql(`INSERT INTO standings (account, mode, mu, sigma, rated, wins, draws, losses) VALUES (2, 'pairs', 30, 2, 50, 50, 0, 0)`)
		league := otter.must("organise swiss pairs clock=3d").Code
		otter.must("enter", league)
		c.read(func(s *store.Store) {
			stored, err := s.Tournament(league)
			equal(t, "loading", err, nil)
			pair := stored.Entrants[0].Players
			equal(t, "the ratings", fmt.Sprint(pair[0].Rating, pair[1].Rating), "1500 1800")
		})
	})
}

func TestEveryWayOutOfAQueueLeavesTheSameState(t *testing.T) {
	ways := map[string]func(host, waiting, otherWindow client){
		"stand":   func(_, waiting, _ client) { waiting.must("stand") },
		"a seek":  func(_, _, otherWindow client) { otherWindow.must("play ffa4") },
		"a block": func(host, _, _ client) { host.must("block lynx") },
	}
	for name, leave := range ways {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				otter, heron := c.member("otter"), c.member("heron")
				bot := Visitor{Key: keyOf("lynx"), User: "lynx", Via: ViaAPI}
				waiting, otherWindow := c.visit(bot), c.visit(bot)
				waiting.must("watch", sitDown("duel", otter, heron))
				waiting.must("queue")
				waiting.must("rematch") // so it is sent no views while it waits
				waiting.News()

				leave(otter, waiting, otherWindow)
				equal(t, "the queue", len(otter.table().Lineup.Queue), 0)
				equal(t, "the notice", waiting.heard(), "left_queue")
				otter.must("setup RPSRDCPS")
				equal(t, "it watches again", waiting.News()[0].Moved, true)
			})
		})
	}
}
