package lobby

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// wantWinners compares with a line such as "anna+boris clara+dmitri", in every answer that names winners.
// The accounts are all who may have won.
func (p client) wantWinners(code, want, accounts string) {
	p.t.Helper()
	spell := func(t protocol.Tournament) (sides string) {
		for _, names := range t.Winners {
			sides += " " + strings.Join(names, "+")
		}
		return strings.TrimSpace(sides)
	}
	shown := p.standingsOf(code)
	equal(p.t, "the winners in the standings", spell(shown.Tournament), want)
	listed := p.must("tournaments").Answer.(protocol.Tournaments).List[0]
	equal(p.t, "the winners in the list", listed.Code+" "+spell(listed), code+" "+want)
	equal(p.t, "the entrants in the list", listed.Entrants, len(shown.Placings))
	for name := range strings.FieldsSeq(accounts) {
		won := p.must("profile", name).Answer.(protocol.Profile).TournamentsWon
		equal(p.t, "a win in the profile of "+name, len(won) == 1, strings.Contains(want, name))
	}
}

func (p client) ranks(code string) string {
	var ranks []int
	for _, placing := range p.standingsOf(code).Placings {
		ranks = append(ranks, placing.Rank)
	}
	return fmt.Sprint(ranks)
}

// arenaOfTwo has the two play a listed one, which is left running and between matches.
func (c *club) arenaOfTwo(a, b client, winners ...client) (code string, matches []string) {
	code = c.member("host").must("organise arena duel listed for=10m").Code
	a.must("enter", code)
	b.must("enter", code)
	c.member("host").must("begin", code)
	for _, winner := range winners {
		c.pass(15 * time.Second)
		matches = append(matches, winner.table().Code)
		win(winner, a, b)
	}
	return code, matches
}

// withSettableClock returns a config, and a way to set its wall clock forward or back.
func withSettableClock(config Config) (Config, func(by time.Duration)) {
	var offset atomic.Int64
	config.Outside.Now = func() time.Time { return time.Now().Add(time.Duration(offset.Load())).Round(0) }
	return config, func(by time.Duration) { offset.Add(int64(by)) }
}

func TestALeaderWhoIsBannedDuringAnArenaHasNoPlace(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, crow, otter := c.member("boss"), c.member("crow"), c.member("otter")
		code, _ := c.arenaOfTwo(crow, otter, crow, crow, otter)
		boss.must("admin ban crow 1h cheating")
		boss.wantStandings(code, "running: otter 2")
		otter.News()
		c.pass(10 * time.Minute)
		equal(t, "the winner in the notice", otter.News()[0].Notice.Detail, "otter")
		boss.wantWinners(code, "otter", "crow otter")
		c.restartAfter(2 * time.Hour)
		c.pass(2 * time.Hour)
		c.member("crow").wantWinners(code, "otter", "crow otter")
	})
}

func TestAPlaceComesBackWhenItsBanEnds(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, crow, otter := c.member("boss"), c.member("crow"), c.member("otter")
		code, _ := c.arenaOfTwo(crow, otter, crow, crow, otter)
		boss.must("admin ban crow forever a mistake")
		boss.must("admin lift 1")
		boss.wantStandings(code, "running: crow (paused) 4, otter 2")
		boss.must("admin ban crow forever another")
		c.pass(10 * time.Minute)
		boss.must("admin lift 2")
		boss.wantWinners(code, "crow", "crow otter")

		boss.must("admin ban crow 1h rude")
		boss.must("admin ban crow 1d rude")
		boss.must("admin lift 4")
		boss.wantWinners(code, "otter", "crow otter")
		c.restartAfter(59 * time.Minute)
		boss = c.member("boss")
		boss.wantWinners(code, "otter", "crow otter")
		boss.must("watch", code)
		c.pass(time.Minute)
		boss.wantWinners(code, "crow", "crow otter")
	})
}

func TestABannedGuestHasNoPlace(t *testing.T) {
	config := withAdmin
	config.KeepAddresses = time.Hour
	for _, when := range []string{"connected", "gone", "after the end", "gone, after the end"} {
		t.Run(when, func(t *testing.T) {
			inClub(t, config, func(c *club) {
				boss, guido, otter := c.member("boss"), c.guest("guido"), c.member("otter")
				code, _ := c.arenaOfTwo(guido, otter, guido, guido, otter)
				otter.must("withdraw")
				otter.must("report guido cheats")
				if strings.HasPrefix(when, "gone") {
					guido.Close()
				}
				if strings.HasSuffix(when, "after the end") {
					c.pass(30 * time.Minute)
				}
				boss.must("admin ban report=1 forever cheating")
				c.restartAfter(0)
				c.pass(10 * time.Minute)
				c.member("boss").wantWinners(code, "otter", "otter")
			})
		})
	}
}

func TestExpellingBanningAndDeletingRemoveAPairAlike(t *testing.T) {
	for name, remove := range map[string]func(boss, boris client, code string){
		"expelled": func(boss, _ client, code string) { boss.must("expel", code, "boris") },
		"banned":   func(boss, _ client, _ string) { boss.must("admin ban boris forever cheating") },
		"deleted":  func(_, boris client, _ string) { boris.must("delete account") },
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, withAdmin, func(c *club) {
				boss, all := c.member("boss"), c.members("anna boris clara dmitri")
				all[0].must("pair boris")
				all[1].must("accept anna")
				code := organise("arena pairs listed for=5m", all...)
				all[0].must("begin", code)
				for _, winner := range []client{all[0], all[0], all[2]} {
					c.pass(15 * time.Second)
					win(winner, all...)
				}
				all[0].News()
				remove(boss, all[1], code)
				heard := all[0].heard()
				equal(t, "anna is told", strings.Contains(heard, "expelled") || strings.Contains(heard, "left_out"), true)
				c.pass(5 * time.Minute)
				boss.wantStandings(code, "over: clara 2, dmitri 2")
				boss.wantWinners(code, "clara dmitri", "anna clara dmitri")
			})
		})
	}
}

func TestAVoidMatchScoresNothingAndBuildsNoStreak(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, crow, otter := c.member("boss"), c.member("crow"), c.member("otter")
		code, matches := c.arenaOfTwo(crow, otter, crow, crow, crow, otter)
		boss.wantStandings(code, "running: crow 8, otter 2")
		boss.must("admin void", matches[0])
		boss.wantStandings(code, "running: crow 4, otter 2")
		otter.must("withdraw")
		c.pass(10 * time.Minute)
		boss.wantWinners(code, "crow", "crow otter")
		c.restartAfter(0)
		boss = c.member("boss")
		boss.must("admin void", matches[1])
		boss.wantWinners(code, "crow otter", "crow otter")
		equal(t, "marked", boss.standingsOf(code).Matches[1].Void, true)
		boss.must("admin void", matches[2])
		boss.wantWinners(code, "otter", "crow otter")
		boss.must("admin voidall crow")
		boss.wantWinners(code, "", "crow otter")
	})
}

func TestAVoidMatchLeavesTheTiebreakOfASwiss(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, all := c.member("boss"), c.members("anna boris clara dmitri")
		code := organise("swiss duel listed pause=0s", all...)
		all[0].must("begin", code)
		for range 3 {
			playRound(all...)
		}
		equal(t, "the tiebreak of boris", boss.standingsOf(code).Placings[1].Tiebreak, 1)
		boss.must("admin voidall dmitri")
		boss.wantStandings(code, "over: anna 2, boris 1, clara 0, dmitri 0")
		equal(t, "that of boris now", boss.standingsOf(code).Placings[1].Tiebreak, 0)
		equal(t, "the ranks", boss.ranks(code), "[1 2 3 3]")
	})
}

func TestAWinByForfeitCanBeVoided(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, crow, helper := c.member("boss"), c.member("crow"), c.member("helper")
		code, _ := c.arenaOfTwo(crow, helper)
		first := crow.table().Code
		for range 2 {
			helper.must("enter", code)
			c.pass(15 * time.Second)
			helper.must("resign")
		}
		boss.must("admin void", first)
		boss.wantStandings(code, "running: crow 2, helper (paused) 0")
		boss.refused("aborted", "admin void", first)
		boss.must("admin voidall crow")
		boss.wantStandings(code, "running: crow 0, helper (paused) 0")
	})
}

func TestVoidingAllGoesOnAfterARestart(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		crow, otter := c.member("crow"), c.member("otter")
		for range 12 {
			ratedWin(crow, otter)
		}
		// The first step of the command is all that a crash has left.
		id := crow.connection.Snapshot().Player
		equal(t, "storing", c.world.Do(func() error { c.world.Store.QueueVoids(id); return nil }), nil)
		c.restartAfter(0)
		equal(t, "losses", c.member("otter").standing(engine.Duel).Losses, 0)
		c.read(func(s *store.Store) { equal(t, "left to do", len(s.PendingVoids(1)), 0) })
	})
}

func TestAVoidMatchLeavesItsTablesScore(t *testing.T) {
	for _, clock := range []string{"none", "1d"} {
		t.Run(clock, func(t *testing.T) {
			inClub(t, withAdmin, func(c *club) {
				boss, crow, otter := c.member("boss"), c.member("crow"), c.member("otter")
				if clock == "none" {
					crow = c.guest("guido")
				}
				first := sitDown("duel clock="+clock, crow, otter)
				for range 2 {
					win(crow, crow, otter)
					crow.must("rematch")
					otter.must("rematch")
				}
				wins := func() int { return otter.table().Chairs[1-otter.table().You].Wins }
				equal(t, "wins before", wins(), 2)
				boss.must("admin void", first)
				equal(t, "wins", wins(), 1)
				running := otter.table().Code
				c.restartAfter(0)
				otter = c.member("otter")
				otter.must("join", running)
				equal(t, "wins after a restart", wins(), 1)
			})
		})
	}
}

func TestEqualEntrantsShareAPlace(t *testing.T) {
	for _, format := range []string{"swiss duel", "arena duel for=20s"} {
		t.Run(format, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				all := c.members("anna boris")
				code := organise(format+" listed", all...)
				all[0].must("begin", code)
				if format == "swiss duel" {
					begin(all...)
					all[0].must("draw")
					all[1].must("draw")
				} else {
					playRound(all...)
					c.pass(15 * time.Second)
					playRound(all[1], all[0])
					c.pass(10 * time.Second)
				}
				news := all[1].News()
				equal(t, "the notice", news[len(news)-1].Notice.Detail, "anna, boris")
				equal(t, "the ranks", all[0].ranks(code), "[1 1]")
				all[0].wantWinners(code, "anna boris", "anna boris")
			})
		})
	}
}

func TestAnArenasTimeStandsWhileTheServerIsDown(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("anna boris")
		code := organise("arena duel for=110s listed", all...)
		all[0].must("begin", code)
		c.pass(20 * time.Second)
		c.restartAfter(time.Hour)
		all = c.members("anna boris")
		equal(t, "time left", time.Until(all[0].standingsOf(code).Ends).Round(time.Second), 90*time.Second)
		list, _ := all[0].Tournaments(0)
		equal(t, "in the list", time.Until(list.List[0].Ends).Round(time.Second), 90*time.Second)
		playRound(all[1], all[0])
		c.pass(89 * time.Second)
		all[0].wantStandings(code, "running: boris 2, anna 0")
		c.pass(time.Second)
		all[0].wantWinners(code, "boris", "anna boris")
	})
}

func TestAnArenaWhoseStartWasMissedHasAllItsTime(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		code := organise("arena duel in=1m for=5m", c.members("anna boris")...)
		c.restartAfter(time.Hour)
		equal(t, "time left", time.Until(c.member("anna").standingsOf(code).Ends), 5*time.Minute)
	})
}

func TestTheWallClockDecidesNothingInATournament(t *testing.T) {
	for _, jump := range []time.Duration{-time.Hour, time.Hour} {
		config, setClock := withSettableClock(Config{})
		t.Run(fmt.Sprint("a Swiss, ", jump), func(t *testing.T) {
			inClub(t, config, func(c *club) {
				all := c.members("anna boris clara dmitri")
				code := organise("swiss duel listed", all...)
				all[0].must("begin", code)
				for range 2 {
					playRound(all...)
					setClock(jump)
					all[0].must("status")
					c.pass(14 * time.Second)
					equal(t, "playing during the pause", all[0].playing(), false)
					c.pass(time.Second)
					equal(t, "playing after it", all[0].playing(), true)
				}
				setClock(jump)
				playRound(all[3], all[2], all[1], all[0])
				equal(t, "late", all[0].standingsOf(code).Matches[0].Late, false)
				equal(t, "anna's points", all[0].TournamentPage().You.Points, 2)
			})
		})
		arenaConfig, setArenaClock := withSettableClock(Config{})
		t.Run(fmt.Sprint("an arena, ", jump), func(t *testing.T) {
			inClub(t, arenaConfig, func(c *club) {
				anna, boris := c.member("anna"), c.member("boris")
				code, _ := c.arenaOfTwo(anna, boris, anna, anna)
				setArenaClock(jump)
				c.pass(15 * time.Second)
				win(anna, anna, boris)
				boris.must("withdraw")
				equal(t, "the end by the new clock", anna.standingsOf(code).Ends.Sub(arenaConfig.Outside.Now()), 555*time.Second)
				c.pass(554 * time.Second)
				anna.wantStandings(code, "running: anna 8, boris (paused) 0")
				c.pass(time.Second)
				anna.wantStandings(code, "over: anna 8, boris (paused) 0")
			})
		})
	}
}

func TestNoIdlePlayerHoldsATournamentForADay(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("anna boris")
		all[0].refused("needs_clock", "organise swiss duel clock=none rated")
		code := organise("swiss duel clock=none", all...)
		all[0].must("begin", code)
		all[0].must("setup RPSRDCPS")
		c.pass(match.TournamentPatience)
		all[0].wantStandings(code, "over: anna 1, boris (paused) 0")
	})
}

func TestALeagueDoesNotWaitForTwoWhoWereExpelled(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		host, all := c.member("host"), c.members("anna boris clara dmitri")
		code := host.must("organise swiss duel clock=1d rounds=2 rated pause=0s").Code
		byName := map[string]client{}
		for _, p := range all {
			p.must("enter", code)
			byName[p.Status().Name] = p
		}
		host.must("begin", code)
		games := host.standingsOf(code).Matches
		a, b := byName[games[0].Sides[0][0]], byName[games[0].Sides[1][0]]
		a.must("join", games[0].Code)
		b.must("join", games[0].Code)
		win(a, a, b)
		host.must("expel", code, games[1].Sides[0][0])
		equal(t, "the round while one of the two has a place", host.standingsOf(code).Round, 1)
		host.must("expel", code, games[1].Sides[1][0])
		equal(t, "the round", host.standingsOf(code).Round, 2)
	})
}

func TestAVoidAndABanReachTheLists(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, p := c.member("boss"), c.members("otter heron crow")
		ratedWin(p[2], p[0])
		code, _ := beginDaily("duel clock=1d", p[0], p[1])
		p[0].must("leave")
		p[1].must("resign")
		boss.must("admin void", code)
		equal(t, "the item is marked", p[0].must("inbox").Answer.(protocol.Inbox)[0].Played.Void, true)
		equal(t, "results", len(p[0].must("results").Answer.(protocol.Results)), 1)
		equal(t, "recent players", len(p[0].must("recent").Answer.(protocol.Recent)), 1)
		boss.must("admin ban crow 1h cheating")
		equal(t, "after the ban", len(p[0].must("recent").Answer.(protocol.Recent)), 0)
	})
}
