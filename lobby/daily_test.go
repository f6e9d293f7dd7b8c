package lobby

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/protocol"
)

const day = 24 * time.Hour

// items returns the kinds in the player's inbox.
func (p client) items() string {
	p.t.Helper()
	return strings.Join(itemKinds(p.must("inbox").Answer.(protocol.Inbox)), " ")
}

func (p client) matches() protocol.Matches {
	p.t.Helper()
	return p.must("matches").Answer.(protocol.Matches)
}

// beginDaily seats the players, sets them up, and returns them in the order of their turns.
func beginDaily(options string, players ...client) (code string, inTurn []client) {
	players[0].t.Helper()
	code = sitDown(options, players...)
	for _, p := range players {
		p.must("setup RPSRDCPS")
	}
	first := int(players[0].view().Turn)
	return code, append(players[first:len(players):len(players)], players[:first]...)
}

// step makes a move that attacks nobody.
func (p client) step() {
	p.t.Helper()
	v := p.view()
	for _, a := range v.Legal {
		if v.At(a.To) == engine.NoFigure {
			p.must(a.String())
			return
		}
	}
	p.t.Fatal("there is no step to make")
}

func closeAll(players ...client) {
	for _, p := range players {
		p.Close()
	}
}

func TestAMissedDeadlineResignsASeatThatHasMovedAndAbortsForOneThatHasNot(t *testing.T) {
	for moves, want := range []engine.Result{engine.Aborted, engine.Aborted, engine.Won} {
		t.Run(want.String(), func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				code, p := beginDaily("duel clock=2d rated", c.members("otter heron")...)
				for i := range moves {
					c.pass(day)
					p[i%2].step()
				}
				late := p[moves%2].Status().Name
				closeAll(p...)
				c.pass(2*day - time.Second)
				equal(t, "in memory while it sleeps", c.loaded(), 0)
				equal(t, "matches a second before", c.Stats().Matches, 1)
				c.pass(time.Second)
				equal(t, "matches", c.Stats().Matches, 0)

				back := c.member(late)
				result := back.must("inbox").Answer.(protocol.Inbox)[0].Played
				equal(t, "the result", result.Result, want)
				equal(t, "the rating fell", result.Players[result.Seat].Change < 0, want == engine.Won)
				back.must("join", code)
				equal(t, "the inbox once the match was opened", back.items(), "")
			})
		})
	}
}

func TestDowntimeMovesADeadline(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		_, p := beginDaily("duel clock=1d", c.members("otter heron")...)
		mover := p[0].Status().Name
		c.pass(10 * time.Hour)
		c.restartAfter(30 * day)
		own := c.member(mover).matches()[0]
		equal(t, "your turn", own.YourTurn, true)
		equal(t, "the time left", time.Until(own.Due).Round(time.Second), 14*time.Hour)
		c.pass(14 * time.Hour)
		equal(t, "matches", c.Stats().Matches, 0)
	})
}

func TestTheServerThrowsAndASlowSettleOnlyStays(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		_, inTurn := beginDaily("duel clock=1d", p...)
		moves := [][]string{{"c4 d5", "d5 e5"}, {"g5 f5", "f5 e5"}} // whoever gets to e5 second attacks
		for turn := 0; p[0].view().Phase == engine.PhaseMove; turn++ {
			mover := inTurn[turn%2]
			mover.must("move", moves[mover.view().You][turn/2])
		}
		equal(t, "phase", p[0].view().Phase, engine.PhaseSettle)
		c.pass(day)
		v := p[0].view()
		stay := v.Events[len(v.Events)-1]
		equal(t, "the default settle", stay.Kind == engine.EventSettle && stay.From == stay.To, true)
		equal(t, "the next turn's time", time.Until(p[0].table().Time.Deadline), day)
	})
}

func TestTheComputerCoversForAPartnerUntilTheyReturn(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		code, p := beginDaily("pairs clock=1d", c.members("otter heron lynx wren")...)
		absent, seat := p[0].Status().Name, p[0].view().You
		p[0].Close()
		p[2].refused("not_overdue", "absent", seat.String(), "resign")
		p[2].must("absent", seat.String(), "computer")
		c.pass(day - time.Second)
		equal(t, "whose turn before the deadline", p[1].view().Turn, seat)
		c.pass(time.Minute)
		equal(t, "the stand-in has moved", p[1].view().Turn != seat && p[1].table().Chairs[seat].StandIn, true)
		back := c.member(absent)
		back.must("join", code)
		equal(t, "a stand-in once they are back", p[1].table().Chairs[seat].StandIn, false)

		_, rated := beginDaily("duel clock=1d rated", p[1], p[2])
		rated[1].refused("rated", "absent", rated[0].view().You.String(), "computer")
	})
}

func TestAPlayerIsShownWhatTheyMissedAndKeepsTheirNotes(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		code, p := beginDaily("duel clock=3d", c.members("otter heron")...)
		first, second, foe := p[0].Status().Name, p[1].Status().Name, p[1].view().You.Figure(0)
		p[0].step()
		equal(t, "a note", p[0].Note(foe, engine.Captain), nil)
		seen := len(p[0].view().Events)
		p[0].must("leave")
		p[0].News()
		p[1].step()
		p[1].must("say your go")
		equal(t, "elsewhere, they hear", p[0].heard(), "your_turn")

		c.restartAfter(day)
		back := c.member(first)
		equal(t, "a daily seat is taken on connecting", back.Status().Table == nil, true)
		equal(t, "the inbox", back.items(), "chat")
		back.must("new duel bots=easy")
		back.must("join", code)
		equal(t, "events seen", back.table().Seen, seen)
		equal(t, "the note", back.table().Notes[foe], engine.Captain)
		equal(t, "the chat", back.Talk()[0].From+": "+back.Talk()[0].Text, second+": your go")
		equal(t, "the inbox once the table was visited", back.items(), "")
		equal(t, "matches, with the live one", len(back.matches()), 2)

		back.must("resign")
		stranger := c.member("lynx")
		stranger.must("watch", code)
		equal(t, "what a stranger reads of the finished match's chat", len(stranger.Talk()), 0)
		stranger.Close()
		back.Close()
		c.pass(keepNews + 2*sweepEvery)
		back = c.member(first)
		back.must("join", code)
		equal(t, "chat that is kept a month after the end", len(back.Talk()), 0)
	})
}

func TestNobodyWaitsForABannedOrDeletedAccount(t *testing.T) {
	for _, how := range []string{"admin ban heron 1h spam", "delete account"} {
		t.Run(how, func(t *testing.T) {
			inClub(t, withAdmin, func(c *club) {
				otter, heron := c.member("otter"), c.member("heron")
				beginDaily("duel clock=3d", otter, heron)
				otter.must("leave")
				otter.must("pair heron")
				heron.must("accept otter")
				otter.must("challenge heron clock=1d")
				heron.must("challenge otter clock=2d")
				heron.must("play ffa3 clock=3d")
				if how == "delete account" {
					heron.must(how)
				} else {
					c.member("boss").must(how)
				}
				equal(t, "otter's matches", len(otter.matches()), 0)
				equal(t, "otter's inbox", otter.items(), "result")
				equal(t, "otter's partner", otter.Status().Partner, "")
				equal(t, "seeks", len(otter.must("seeks").Answer.(protocol.Seeks)), 0)
				_, err := otter.Do("challenge heron clock=1d")
				equal(t, "a new challenge is refused", err != nil, true)
			})
		})
	}
}

func TestLimitsBlocksAndExpiryKeepAnInboxSmall(t *testing.T) {
	inClub(t, Config{MaxDailyMatches: 6}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		c.guest("lynx").refused("guest", "new duel clock=1d")
		otter.refused("guest", "challenge lynx clock=1d")
		for range 5 {
			otter.must("challenge heron clock=1d")
		}
		otter.must("join", otter.matches()[0].Code)
		otter.refused("terms_offered", "rate yes")
		otter.must("leave")
		otter.refused("too_many_invitations", "challenge heron clock=1d")
		seek := otter.must("play duel clock=14d").Code
		equal(t, "the same seek again", otter.must("play duel clock=14d").Code, seek)
		otter.refused("too_many_matches", "new duel clock=1d bots=easy")
		equal(t, "heron hears", heron.heard(), strings.Repeat("daily_challenge ", 5)[:79])

		offers := heron.must("offers").Answer.(protocol.Offers)
		otter.must("cancel", offers[0].Code)
		heron.must("decline", offers[1].Code)
		equal(t, "what each is told", heron.heard()+" "+otter.heard(), "withdrawn declined")
		heron.refused("no_invitation", "accept", offers[0].Code)
		equal(t, "heron's inbox", heron.items(), "challenge challenge challenge")
		heron.must("block otter")
		equal(t, "after a block", heron.items(), "")
		otter.refused("unavailable", "challenge heron clock=1d")
		equal(t, "a blocked player's seek is met", heron.must("play duel clock=14d").Code == seek, false)

		c.pass(daily.TableLife + 2*sweepEvery)
		equal(t, "what has waited for two weeks", len(otter.matches())+len(heron.matches()), 0)
	})
}

func TestDailySeeksKeepAPairTogether(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		p[0].must("pair heron")
		p[1].Close()
		c.restartAfter(day)
		p = c.members("otter heron lynx wren")
		equal(t, "the request", p[1].items(), "pair")
		p[1].must("accept otter")
		p[1].Close()
		code := p[2].must("play pairs clock=3d").Code
		equal(t, "the pair's seat", p[0].must("play pairs clock=3d").Seat, "blue")
		p[0].must("cancel", code)
		equal(t, "free seats once the pair has withdrawn", p[3].must("seeks").Answer.(protocol.Seeks)[0].Free, 3)
		p[0].must("accept lynx")
		equal(t, "the last seat", p[3].must("play pairs clock=3d").Seat, "yellow")
		equal(t, "otter's partner", p[0].table().Players[engine.Green].Name, "heron")
		equal(t, "rated", p[0].table().Rated, true)
		p[0].refused("started", "cancel", code)

		p[0].must("open pairs")
		equal(t, "an offline partner is seated at a live table", p[0].table().Chairs[engine.Yellow].Taken, false)
	})
}

func TestCrossingChallengesMakeOneMatch(t *testing.T) {
	for _, clock := range []string{"clock=5+3", "clock=3d"} {
		t.Run(clock, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				p := c.members("otter heron")
				equal(t, "the code", p[0].must("challenge heron", clock).Code, p[1].must("challenge otter", clock).Code)
				equal(t, "matches", c.Stats().Matches, 1)
			})
		})
	}
}

func TestAnInvitationKeepsASeat(t *testing.T) {
	for _, clock := range []string{"clock=5+3", "clock=3d"} {
		t.Run(clock, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				p := c.members("otter heron lynx")
				code := p[0].must("new ffa3", clock).Code
				p[0].must("invite heron blue")
				p[0].must("invite lynx")
				c.member("wren").refused("table_full", "join", code)
				p[2].must("decline otter")
				p[0].must("fill easy")
				equal(t, "kept for", p[0].table().Chairs[engine.Blue].KeptFor, "heron")
				equal(t, "the seat", p[1].must("accept", code).Seat, "blue")
				equal(t, "the third player", p[1].table().Players[engine.Yellow].Name, "computer")
			})
		})
	}
}

func TestALivePairsMatchSilencesEveryWayToTalk(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, friend := c.members("otter heron lynx wren"), c.member("finch")
		code, _ := beginDaily("duel clock=3d", p[0], friend)
		c.pass(time.Second)
		sitDown("pairs", p...)
		friend.must("say lynx has the captain on the left")
		friend.must("challenge otter clock=1d")
		friend.must("pair otter")
		equal(t, "otter hears", p[0].heard()+p[0].items(), "")
		equal(t, "otter's offers", len(p[0].must("offers").Answer.(protocol.Offers)), 0)
		second := c.member("otter")
		second.must("join", code)
		friend.must("emote wink")
		equal(t, "at the daily table", second.heard(), "")
		equal(t, "its chat", len(second.Talk()), 0)
		for _, command := range []string{"say hello", "emote wink", "challenge lynx clock=1d", "pair lynx"} {
			second.refused("silenced", command)
		}
		p[1].must("resign")
		equal(t, "afterwards", len(p[0].must("inbox").Answer.(protocol.Inbox)), 3)
	})
}

func TestAPlayerInTwoPairsMatchesIsSilencedSinceTheFirstBegan(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, friend := c.members("otter heron lynx wren"), c.member("finch")
		code, _ := beginDaily("duel clock=3d", p[0], friend)
		sitDown("pairs", p...)
		begin(p...)
		p[0].must("resign")
		c.pass(time.Second)
		friend.must("say lynx has the captain on the left")
		c.pass(time.Second)
		sitDown("pairs", append(c.members("mole vole hare"), p[0])...)
		c.restartAfter(0)
		c.member("mole") // so that the later match is loaded first
		otter := c.member("otter")
		otter.must("join", code)
		equal(t, "the daily table's chat", len(otter.Talk()), 0)
	})
}

func TestALiveMatchLostWhileAwayIsTold(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel clock=1+0", p...)
		begin(p...)
		p[0].Close()
		c.pass(time.Minute)
		equal(t, "the winner's inbox", p[1].items(), "")
		script := c.visit(Visitor{Key: keyOf("otter"), OneShot: true})
		equal(t, "the loser's", script.items(), "result")
		equal(t, "online, with only that connection", p[1].Room().Online, 1)
		script.must("inbox clear")
		equal(t, "once cleared", script.items(), "")
	})
}

func TestAChallengerWhoIsAwayLearnsWhatCameOfTheChallenge(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		declined := p[0].must("challenge heron clock=3d").Code
		p[0].must("challenge lynx clock=3d")
		p[0].must("cancel", p[0].must("challenge wren clock=3d").Code)
		p[0].Close()
		p[1].must("decline otter")
		c.restartAfter(daily.TableLife + time.Hour)

		otter := c.member("otter")
		equal(t, "the challenger's inbox", otter.items(), "expired declined")
		equal(t, "the others'", c.member("heron").items()+c.member("lynx").items()+c.member("wren").items(), "")
		equal(t, "who declined", otter.must("inbox clear", strings.ToLower(declined)).Answer.(protocol.Inbox)[0].From, "heron")
		equal(t, "what is left", otter.items(), "expired")
	})
}

func TestPairsWithABotInThemMeet(t *testing.T) {
	for _, clock := range []string{"3d", "5+3"} {
		t.Run(clock, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				var codes []string
				for _, names := range [][2]string{{"otter", "heron"}, {"lynx", "wren"}} {
					bot, partner := c.bot(names[0]), c.member(names[1])
					bot.must("pair", names[1])
					partner.must("accept", names[0])
					codes = append(codes, bot.must("play pairs clock="+clock).Code)
				}
				equal(t, "the second pair's table", codes[1], codes[0])
			})
		})
	}
}
