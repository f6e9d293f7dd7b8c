package lobby

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/protocol"
)

// organise has the first player open a tournament, and all of them enter it.
func organise(options string, players ...client) (code string) {
	players[0].t.Helper()
	code = players[0].must("organise", options).Code
	for _, p := range players {
		p.must("enter", code)
	}
	return code
}

func (p client) standingsOf(code string) protocol.Standings {
	p.t.Helper()
	return p.must("standings", code).Answer.(protocol.Standings)
}

// wantStandings compares with a line such as "running: anna 2, boris (paused) 0".
func (p client) wantStandings(code, want string) {
	p.t.Helper()
	s := p.standingsOf(code)
	var rows []string
	for _, row := range s.Placings {
		name := strings.Join(row.Names, "+")
		if row.Paused {
			name += " (paused)"
		}
		rows = append(rows, fmt.Sprint(name, " ", row.Points))
	}
	equal(p.t, "the standings", s.State+": "+strings.Join(rows, ", "), want)
}

func (p client) playing() bool {
	t := p.Status().Table
	return t != nil && t.View != nil && t.View.Phase != engine.PhaseOver && t.You != engine.NoSeat
}

// playRound finishes every running match. Whoever comes first among the players wins theirs.
func playRound(players ...client) {
	tables := map[string][]client{}
	for _, p := range players {
		if p.playing() {
			tables[p.table().Code] = append(tables[p.table().Code], p)
		}
	}
	for _, seated := range tables {
		win(seated[0], seated...)
	}
}

func TestASwissSurvivesARestartInEveryRound(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		const names = "anna boris clara dmitri elena"
		all := c.members(names)
		code := organise("swiss duel rounds=9 rated", all...)
		all[1].refused("not_organiser", "begin", code)
		all[0].must("begin", code)
		c.member("late").refused("tournament_begun", "join", code)
		for round := range 5 {
			if round%2 == 0 {
				playRound(all...)
			}
			c.restartAfter(time.Hour)
			c.pass(5 * time.Minute) // longer than a no-show has otherwise
			all = c.members(names)
			equal(t, "the page that it comes back to", all[0].Status().Tournament != "", round < 4)
			if round%2 == 1 {
				playRound(all...)
				c.pass(14 * time.Second)
				equal(t, "playing during the pause", slices.ContainsFunc(all, client.playing), false)
			}
			c.pass(time.Second)
		}
		all[0].wantStandings(code, "over: anna 5, boris 4, clara 3, dmitri 2, elena 1")
		equal(t, "matches and byes", len(all[0].standingsOf(code).Matches), 15)
		profile, _ := all[1].Profile("anna")
		equal(t, "anna's win", fmt.Sprint(profile.TournamentsWon[0].Code, profile.TournamentsWon[0].Winners), code+"[[anna]]")
		equal(t, "anna's rated wins", len(profile.Modes[engine.Duel].Trend), 4)
		all[0].refused("tournament_over", "enter", code)
		for _, p := range all {
			p.Close()
		}
		c.pass(time.Hour)
		equal(t, "left in memory", c.loaded(), 0)
	})
}

func TestAnArenaOfPairs(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := append(c.members("anna boris clara"), c.guest("guido"))
		all[0].must("pair boris")
		all[1].must("accept anna")
		code := organise("arena pairs for=10m pause=0s", all[0], all[2])
		all[0].refused("too_few_entrants", "begin", code)
		all[3].must("join", code)
		all[0].must("begin", code)
		equal(t, "the partners' seats", all[1].table().You, all[0].table().You+2)

		fan := c.member("fan")
		fan.must("watch", code)
		fan.must("say the captain is on the left")
		second := c.visit(Visitor{Key: keyOf("anna"), Via: ViaText, OneShot: true})
		second.must("watch", code)
		second.refused("silenced", "say attack")
		equal(t, "what a player can read", len(second.Talk()), 0)
		second.Close()

		for range 3 {
			playRound(all...)
			c.pass(0)
		}
		all[0].refused("in_tournament", "rematch")
		begin(all...)
		for _, p := range all {
			p.must("draw")
		}
		fan.must("leave")
		equal(t, "the page after leaving it", fan.Status().Tournament, "")
		fan.wantStandings(code, "running: anna+boris 8, clara 0, guido 0")
	})
}

func TestAMatchThatOutlastsItsArenaCountsOnlyForRatings(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("anna boris")
		code := organise("arena duel in=1s for=5s pause=0s rated", all...)
		c.pass(time.Second)
		playRound(all...)
		c.pass(6 * time.Second)
		playRound(all[1], all[0])
		all[0].wantStandings(code, "over: anna 2, boris 0")
		equal(t, "late", all[0].standingsOf(code).Matches[1].Late, true)
		equal(t, "boris has gained", all[1].table().Players[all[1].table().You].Change > 0, true)
		equal(t, "anna's news", all[0].heard(), "tournament_started tournament_over")
	})
}

func TestNobodyHoldsARoundUp(t *testing.T) {
	for name, spoil := range map[string]func(c *club, boris client, start func()){
		"aborts":       func(_ *club, boris client, start func()) { start(); boris.must("resign") },
		"is offline":   func(c *club, boris client, start func()) { boris.Close(); start(); c.pass(time.Minute) },
		"goes at once": func(c *club, boris client, start func()) { start(); boris.Close(); c.pass(time.Minute) },
		"is in another match": func(c *club, boris client, start func()) {
			sitDown("duel clock=none", boris, c.member("clara"))
			start()
			equal(c.t, "his news", boris.heard(), "tournament_started match_waits")
			c.pass(time.Minute)
		},
		"has left another match behind": func(c *club, boris client, start func()) {
			clara := c.member("clara")
			sitDown("duel clock=none", boris, clara)
			boris.Close()
			clara.Close()
			c.pass(time.Hour)
			start()
			equal(c.t, "anna is seated", c.member("anna").playing(), false)
			c.pass(time.Minute)
		},
		"never moves": func(c *club, boris client, start func()) {
			start()
			anna := c.member("anna")
			anna.must("setup RPSRDCPS")
			boris.must("setup RPSRDCPS")
			boris.must("throw rock")
			anna.must("throw scissors")
			c.pass(3 * time.Minute)
		},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				anna, boris := c.member("anna"), c.member("boris")
				code := organise("swiss duel", anna, boris)
				spoil(c, boris, func() { anna.must("begin", code) })
				anna.wantStandings(code, "over: anna 1, boris (paused) 0")
				equal(t, "anna is still playing", anna.playing(), false)
			})
		})
	}
}

func TestWhoeverComesInTimePlays(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		anna, guido, clara, dmitri := c.member("anna"), c.guest("guido"), c.member("clara"), c.member("dmitri")
		code := organise("swiss duel rounds=1 in=1m", anna, clara, dmitri)
		token := guido.must("enter", code).Token
		guido.must("name Guy")
		c.restartAfter(0)
		anna, guido, clara, dmitri = c.member("anna"), c.guest("somebody"), c.member("clara"), c.member("dmitri")
		equal(t, "where the token leads", guido.must("resume", token).Code, code)
		clara.must("new duel bots=easy")
		dmitri.must("open pairs")
		c.pass(time.Minute)
		_, err := clara.Hint()
		equal(t, "a hint", codeOf(err), "not_alone")
		playRound(guido, clara)
		c.pass(59 * time.Second)
		dmitri.must("leave")
		c.pass(time.Second)
		playRound(anna, dmitri)
		anna.wantStandings(code, "over: anna 1, Guy 1, clara 0, dmitri 0")
	})
}

func TestALeague(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("anna boris clara dmitri")
		all[0].must("block clara")
		code := organise("swiss duel clock=1d rounds=2 in=1h pause=0s", all...)
		c.guest("guido").refused("guest", "enter", code)
		for _, p := range all {
			p.Close()
		}
		c.pass(20 * time.Hour)
		anna := c.member("anna")
		own, _ := anna.Matches()
		equal(t, "anna's turn", own[0].YourTurn, true)
		equal(t, "against whom she has blocked", own[0].Players[engine.Blue].Name == "clara", false)
		anna.must("join", own[0].Code)
		anna.must("setup RPSRDCPS")
		c.pass(5 * time.Hour)
		anna.wantStandings(code, "over: anna 1, boris (paused) 0, clara (paused) 0, dmitri (paused) 0")
	})
}

func TestTheOrganisersCommands(t *testing.T) {
	inClub(t, Config{MaxTournaments: 2}, func(c *club) {
		all := c.members("anna boris clara dmitri")
		anna := all[0]
		c.guest("guido").refused("guest", "organise arena duel")
		anna.refused("not_admin", "organise arena duel at=19:00 repeat=daily")
		private, code := anna.must("organize swiss pairs").Code, organise("arena duel listed", all...)
		anna.refused("too_many_tournaments", "organise arena duel")
		list, _ := c.member("fan").Tournaments(0)
		equal(t, "what a stranger sees", fmt.Sprint(len(list.List), list.List[0].Code, list.List[0].Entrants), fmt.Sprint(1, code, 4))
		anna.must("cancel", private)
		anna.must("organise arena duel")

		all[3].must("delete account")
		all[2].must("withdraw")
		all[2].refused("not_entered", "withdraw")
		anna.must("addbot", code, "easy")
		anna.must("begin", code)
		anna.refused("yourself", "expel", code, "anna")
		anna.must("expel", code, "Boris")
		all[1].refused("barred", "enter", code)
		anna.wantStandings(code, "running: anna 2, easy#1 0")
		c.pass(15 * time.Second)
		equal(t, "her next opponent", anna.table().Players[engine.Blue].Name, "computer")
		anna.must("cancel", code)
		c.pass(time.Second)
		anna.must("resign")
		anna.wantStandings(code, "cancelled: anna 2, easy#1 0")
	})
}

func TestARepeatKeepsItsHourUntilItIsCancelled(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	inClub(t, Config{Admins: []string{keyOf("root")}, TimeZone: berlin}, func(c *club) {
		c.restartAfter(time.Until(time.Date(2000, 3, 24, 12, 0, 0, 0, berlin)))
		c.member("root").must("organise swiss pairs at=19:00 repeat=daily listed")
		var starts []string
		for range 3 {
			starts = append(starts, c.guest("guido").NextTournaments()[0].Starts.Format("Jan 2 15:04 MST"))
			c.restartAfter(time.Hour)
			c.pass(23 * time.Hour)
		}
		equal(t, "the starts", strings.Join(starts, ", "), "Mar 24 19:00 CET, Mar 25 19:00 CET, Mar 26 19:00 CEST")
		root := c.member("root")
		root.must("cancel", root.NextTournaments()[0].Code)
		c.pass(48 * time.Hour)
		equal(t, "those to come", len(root.NextTournaments()), 0)
	})
}

func TestANewNameOfItsOrganiserDoesNotDoubleASeries(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss := c.member("boss")
		boss.must("organise arena duel at=19:00 repeat=daily listed")
		boss.must("name chief")
		boss.must("delete account")
		list, _ := c.guest("guido").Tournaments(0)
		equal(t, "tournaments", len(list.List), 1)
	})
}

func TestExpellingAnOpponentSavesNoRating(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		anna, boris := c.member("anna"), c.member("boris")
		code := organise("arena duel rated", anna, boris)
		anna.must("begin", code)
		anna.must("expel", code, "boris")
		equal(t, "the match goes on", boris.playing(), true)
		playRound(boris, anna)
		c.pass(time.Minute)
		equal(t, "anna has lost points", anna.points(engine.Duel) < 1500, true)
		anna.wantStandings(code, "running: anna 0")
	})
}

func TestNobodyWaitsForAnOrganiserWhoIsGoneToBegin(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		all := c.members("anna boris clara")
		var byHand, timed [2]string
		for i := range 2 {
			byHand[i], timed[i] = organise("swiss duel", all[i], all[2]), organise("swiss duel in=1h", all[i], all[2])
		}
		all[0].must("delete account")
		c.member("boss").must("admin ban boris forever cheating")
		for i := range 2 {
			equal(t, "the one that needs its organiser", all[2].standingsOf(byHand[i]).State, "cancelled")
			equal(t, "the one that starts by itself", all[2].standingsOf(timed[i]).State, "waiting")
		}
	})
}

func TestAPairWithADeletedPartnerIsNotPairedAgain(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("anna boris clara dmitri")
		all[0].must("pair boris")
		all[1].must("accept anna")
		code := organise("arena pairs", all...)
		all[0].must("begin", code)
		playRound(all...)
		all[1].must("delete account")
		all[0].refused("unavailable", "enter", code)
	})
}

func TestATournamentsSeatIsHandedToNobody(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		anna, guido, window := c.member("anna"), c.guest("guido"), c.guest("window")
		code := organise("swiss duel clock=30+0", anna, guido)
		anna.must("begin", code)
		begin(anna, guido)
		seat := guido.table().You
		guido.Close()
		window.must("watch", anna.table().Code)
		anna.step()
		c.pass(3 * time.Minute)
		equal(t, "guido is overdue", anna.table().Chairs[seat].Overdue, true)
		equal(t, "guests on offer", len(anna.table().Returners), 0)
		anna.refused("in_tournament", "handback", seat.String(), "window")
	})
}

func TestAMissedDeadlineThatACrashKeptFromALeagueIsAForfeit(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("anna boris")
		code := organise("swiss duel clock=1d", p...)
		p[0].must("begin", code)
		p[0].must("join", p[0].matches()[0].Code)
		p[0].must("setup RPSRDCPS")
		c.pass(25 * time.Hour)
		c.sql(`UPDATE tournament_games SET outcome = '', ended = 0, absent = '[]';
			UPDATE entrants SET status = 'active'; UPDATE tournaments SET state = 'running', ends = 0`)
		c.restartAfter(0)
		c.member("anna").wantStandings(code, "over: anna 1, boris (paused) 0")
	})
}

// Format 2 stored a result first, and what it meant for the tournament afterwards.
func TestAResultThatACrashKeptFromTheTournamentIsTakenIn(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("anna boris")
		code := organise("swiss duel in=1s", all...)
		c.pass(time.Second)
		playRound(all[1], all[0])
		c.sql(`UPDATE tournament_games SET outcome = '', ended = 0; UPDATE tournaments SET state = 'running', ends = 0`)
		c.restartAfter(0)
		c.member("anna").wantStandings(code, "over: boris 1, anna 0")
	})
}

func TestWhoeverStaysBusyForAMinuteForfeitsAndTheTournamentLeavesMemory(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("anna boris")
		code := organise("swiss duel rounds=1", p...)
		p[0].must("open duel")
		p[0].must("begin", code)
		c.pass(time.Minute - time.Second)
		p[1].wantStandings(code, "running: anna 0, boris 0")
		c.pass(time.Second)
		p[1].wantStandings(code, "over: boris 1, anna (paused) 0")
		equal(t, "anna hears", p[0].heard(), "tournament_started match_waits forfeited tournament_over")
		equal(t, "boris hears", p[1].heard(), "tournament_started won_by_forfeit tournament_over")
		closeAll(p...)
		c.pass(match.AwayPatience)
		equal(t, "in memory", c.loaded(), 0)
	})
}

func TestATournamentsMatchStartsOnceItsPlayersAreFree(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("anna boris")
		code := organise("swiss duel rounds=1", p...)
		p[0].must("open duel")
		p[0].must("begin", code)
		c.pass(30 * time.Second)
		equal(t, "boris plays", p[1].playing(), false)
		p[0].must("leave")
		c.pass(time.Second)
		equal(t, "they meet", p[0].playing() && p[0].table().Code == p[1].table().Code, true)
	})
}

func TestADeletedEntrantForfeitsAtOnce(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("anna boris")
		code := organise("swiss duel rounds=1", p...)
		p[0].must("open duel")
		p[0].must("begin", code)
		p[1].must("delete account")
		c.pass(time.Second)
		equal(t, "the state", p[0].standingsOf(code).State, "over")
		equal(t, "the winner", p[0].standingsOf(code).Placings[0].Names[0], "anna")
	})
}
