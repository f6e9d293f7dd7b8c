package lobby

import (
	"slices"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/puzzle"
	"tsuefa/lobby/internal/think"
	"tsuefa/lobby/protocol"
)

func (p client) puzzle(words ...string) *protocol.Puzzle {
	p.t.Helper()
	shown, _ := p.must(words...).Answer.(*protocol.Puzzle)
	return shown
}

func (p client) solves(open *protocol.Puzzle) *protocol.Puzzle {
	p.t.Helper()
	for a, more := open.Attempt.Hint(); more; a, more = open.Attempt.Hint() {
		open = p.puzzle("solve", a.String())
	}
	return open
}

func (p client) fails(open *protocol.Puzzle) *protocol.Puzzle {
	p.t.Helper()
	right, _ := open.Attempt.Hint()
	return p.puzzle("solve", slices.DeleteFunc(open.View().Legal, func(a engine.Action) bool { return a == right })[0].String())
}

func TestThePuzzleOfTheDayIsEverybodysAndKeepsAStreak(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.guest("heron")
		first := otter.puzzle("puzzle")
		equal(t, "a guest's puzzle", heron.puzzle("puzzle").Puzzle, first.Puzzle)
		equal(t, "a guest's streak", heron.solves(heron.puzzle("puzzle")).Standing.Streak, 1)
		failed := otter.fails(first)
		otter.refused("no_puzzle", "solve move c3 d4")
		solved := otter.solves(otter.puzzle("puzzle again"))
		if failed.Change >= 0 || solved.Standing != (protocol.PuzzleStanding{Level: failed.Standing.Level, Streak: 1, SolvedToday: true, NextPuzzle: first.Standing.NextPuzzle}) {
			t.Fatalf("a failure and a second try give %+v and %+v", failed.Standing, solved.Standing)
		}

		c.restartAfter(24 * time.Hour)
		otter = c.member("otter")
		second := otter.puzzle("puzzle")
		if second.Puzzle == first.Puzzle || second.Standing.SolvedToday {
			t.Fatalf("the next day has %+v", second)
		}
		solved = otter.solves(second)
		equal(t, "the streak", solved.Standing.Streak, 2)
		equal(t, "the level rose", solved.Change > 0, true)
		c.pass(48 * time.Hour)
		standing, _ := otter.PuzzleStanding()
		equal(t, "the streak after a day off", standing.Streak, 0)
	})
}

func TestAPuzzleRefusesBadInputAndAskingForTheAnswerCosts(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		for _, line := range []string{"puzzle again", "puzzle answer", "solve move c3 d4"} {
			otter.refused("no_puzzle", line)
		}
		otter.refused("unknown_puzzle", "puzzle aaaaa")
		open := otter.puzzle("puzzle next")
		if gap := open.Puzzle.Difficulty - open.Standing.Level; open.Daily || gap < -200 || gap > 200 {
			t.Fatalf("the next puzzle is %+v", open)
		}
		otter.refused("not_your_figure", "solve move a1 a2")
		otter.refused("puzzle_action", "solve resign")
		otter.refused("unknown_action", "solve it")
		_, answer := open.Puzzle.Duel()
		helped := otter.puzzle("puzzle answer")
		equal(t, "the answer", helped.Hint, answer.Action)
		if end := otter.solves(helped); end.Verdict != puzzle.Solved || end.Change >= 0 || end.Standing.Solved != 0 {
			t.Fatalf("with help it ends as %+v", end)
		}
	})
}

// shuffle plays eight quiet moves of a duel that has just begun.
func shuffle(red, blue client) {
	for _, step := range [][2]string{{"c3 d3", "g4 f4"}, {"c4 d4", "g5 f5"}, {"c6 d7", "g7 f7"}, {"b2 c2", "h8 g8"}} {
		red.must("move", step[0])
		blue.must("move", step[1])
	}
}

// finishedDuel has four actions before its eight moves, and red resigns.
func finishedDuel(red, blue client) (code string) {
	code = sitDown("duel clock=none", red, blue)
	begin(red, blue)
	shuffle(red, blue)
	red.must("resign")
	return code
}

func TestAReviewIsOfOnesOwnSeatInAFinishedMatch(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		red, blue, stranger := c.guest("otter"), c.member("heron"), c.member("lynx")
		stranger.refused("no_table", "review")
		code := sitDown("duel clock=none", red, blue)
		red.must("setup RCSRDPPS")
		blue.must("setup RPSRDCPS")
		red.must("throw rock")
		blue.must("throw scissors")
		red.must("move c4 d5")
		blue.must("move g5 f5")
		red.must("move d5 e5")
		blue.must("move f5 e5")
		r, _ := red.must("review").Answer.(*protocol.Review)
		if r.Seat != engine.Red || r.Code != code || len(r.Moments) == 0 || r.Moments[len(r.Moments)-1].Worse.String() != "move d5 e5" {
			t.Fatalf("%+v", r)
		}
		stranger.refused("which_seat", "review", code)
		stranger.refused("no_such_seat", "review", code, "green")
		theirs, _ := stranger.must("review", code, "red").Answer.(*protocol.Review)
		equal(t, "anybody gets the same", slices.Equal(theirs.Moments, r.Moments), true)
		equal(t, "it is worked out once", &theirs.Moments[0] == &r.Moments[0], true)
	})
}

func TestNoAdviceReachesAMatchBetweenPeople(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx marten")
		copied := finishedDuel(p[2], p[3])
		running := sitDown("duel clock=none", p[0], p[1])
		both := func(by client, refusal, code string) {
			t.Helper()
			by.refused(refusal, "review", code, "red")
			by.refused(refusal, "playon", code, "6 red")
		}
		both(p[2], "not_over", running)
		both(c.member("otter"), "consulting", copied)
		begin(p[0], p[1])
		shuffle(p[0], p[1])
		both(p[2], "copied_match", copied)
		twin, _ := p[2].Record(copied)
		_, err := p[2].Chances(t.Context(), &twin)
		equal(t, "the replay's chances", codeOf(err), "copied_match")
		p[0].refused("no_takeback", "takeback")
		p[0].must("resign")
		p[0].refused("no_takeback", "takeback")
		p[2].must("playon", copied, "6")

		aborted := sitDown("duel clock=none", p[0], p[1])
		p[0].must("setup RPSRDCPS")
		p[1].must("resign")
		both(p[1], "aborted", aborted)
	})
}

func TestPlayingOnStartsFromThePositionAndCountsForNothing(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		red, blue := c.member("otter"), c.member("heron")
		code := finishedDuel(red, blue)
		for _, actions := range []string{"1", "13", "14", "-1", "soon"} {
			blue.refused("bad_position", "playon", code, actions)
		}
		blue.refused("bad_level", "playon", code, "7 blue best")
		equal(t, "the seat", blue.must("playon", code, "7").Seat, "blue")

		c.restartAfter(time.Minute)
		blue = c.backAtComputer("heron")
		table, v := blue.table(), blue.view()
		if !table.Practice || table.Rated || table.Players[engine.Red].Computer != bot.Hard || v.Seq != 7 || v.Figures[0].Item != engine.NoItem {
			t.Fatalf("%+v\n%+v", table, v)
		}
		blue.must("resign")
		profile, _ := blue.Profile("heron")
		equal(t, "losses", profile.Modes[engine.Duel].Losses, 0)
		blue.must("rematch")
		equal(t, "a rematch is practice", blue.table().Practice, false)
	})
}

// reachTurn plays against the computer until the player has a move to make.
func (c *club) reachTurn(p client) *engine.View {
	for {
		switch c.pass(5 * time.Second); {
		case p.view().Phase == engine.PhaseMove && p.view().Turn == p.view().You:
			return p.view()
		case p.view().Phase == engine.PhaseSetup:
			p.must("setup RPSRDCPS")
		case len(p.view().Legal) > 0:
			p.must(p.view().Legal[0].String())
		}
	}
}

func TestAMoveIsTakenBackAgainstTheComputer(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, watcher := c.guest("otter"), c.guest("heron")
		first := otter.must("new duel bots=easy").Code
		watcher.must("watch", first)
		var before []*engine.View
		for range 2 {
			before = append(before, c.reachTurn(otter))
			if len(before) == 1 {
				otter.refused("no_move_yet", "takeback")
			}
			otter.must(otter.view().Legal[0].String())
		}
		c.reachTurn(otter)
		otter.must("resign")
		for _, want := range slices.Backward(before) {
			code := otter.must("takeback").Code
			if v := otter.view(); v.Seq != want.Seq || v.Figures != want.Figures || watcher.table().Code != code || !otter.table().Practice {
				t.Fatalf("got %+v, want %+v", v, want)
			}
		}
		watcher.refused("not_seated", "takeback")
		c.pass(time.Minute)
		equal(t, "tables in memory", c.Stats().Tables, 1)
	})
}

func TestCopiesOfPositionsAreLimited(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		red, blue := c.member("otter"), c.member("heron")
		code := finishedDuel(red, blue)
		for range copiesPerMinute {
			red.must("playon", code, "4")
			red.must("resign")
		}
		red.refused("too_many_copies", "playon", code, "4")
		c.pass(time.Minute)
		red.must("playon", code, "4")
	})
}

func TestAWinOffersTheNextLevel(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		otter.must("new duel bots=easy")
		for c.reachTurn(otter); !otter.view().Winners.Has(engine.Red); c.pass(time.Second) {
			equal(t, "the level on offer", otter.table().NextLevel, 0)
			if a, ok := bot.Choose(bot.Normal, otter.view(), think.NewRand(), 1); ok {
				if a.Verb == engine.Draw {
					a.Verb = engine.Resign // a blocked match is not worth waiting out
				}
				otter.must(a.String())
			} else if otter.view().Phase == engine.PhaseOver {
				otter.refused("no_next_level", "harder")
				otter.must("rematch")
			}
		}
		equal(t, "the level on offer", otter.table().NextLevel, bot.Normal)
		otter.must("harder")
		equal(t, "the foe", otter.table().Players[engine.Blue].Computer, bot.Normal)
		equal(t, "the score", otter.table().Chairs[engine.Red].Wins, 1)
		otter.refused("no_next_level", "harder")
	})
}

func TestAGuestsProgressIsTheConnectionsAndAnAccountsIsStored(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		for _, connect := range []func(string) client{c.guest, c.member} {
			p := connect("otter")
			p.refused("no_puzzle", "puzzle answer")
			first, helped := p.puzzle("puzzle next"), p.puzzle("puzzle answer")
			equal(t, "the answer costs, and leaves what was shown before", helped.Change < 0 && !first.Helped, true)
			p.must("solve", helped.Hint.String())
			here, _ := p.PuzzleStanding()
			elsewhere, _ := connect("otter").PuzzleStanding()
			equal(t, "the level", here.Level, helped.Standing.Level)
			equal(t, "another connection has it", elsewhere == here, !p.Status().Guest)
		}
	})
}

func TestThePuzzleChangesAtTheServersMidnight(t *testing.T) {
	zone, err := time.LoadLocation("Pacific/Kiritimati")
	equal(t, "the zone", err, nil)
	inClub(t, Config{TimeZone: time.UTC}, func(c *club) {
		otter := c.member("otter")
		otter.solves(otter.puzzle("puzzle"))
		c.config.TimeZone = zone
		c.restartAfter(47 * time.Hour) // in the new zone, two dates on
		otter = c.member("otter")
		solved := otter.solves(otter.puzzle("puzzle"))
		equal(t, "the streak", solved.Standing.Streak, 2)
		equal(t, "the next", solved.Standing.NextPuzzle.In(zone).Format(time.DateTime), "2000-01-04 00:00:00")
		c.pass(11*time.Hour - time.Second)
		equal(t, "the puzzle a second before", otter.puzzle("puzzle").Puzzle, solved.Puzzle)
		c.pass(time.Second)
		equal(t, "the same after it", otter.puzzle("puzzle").Puzzle == solved.Puzzle, false)
	})
}

func TestATakebackKeepsTheNotes(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		otter.must("new duel bots=easy")
		c.reachTurn(otter)
		otter.must("note h6 captain") // no first move can leave that stone
		want := otter.table().Notes
		otter.step()
		c.reachTurn(otter)
		otter.must("takeback")
		equal(t, "the notes", otter.table().Notes, want)
		c.restartAfter(0)
		equal(t, "after a restart", c.backAtComputer("otter").table().Notes, want)
	})
}

func TestATakebackBringsBackTheClocks(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		otter.must("new duel bots=easy clock=1+2")
		var before []time.Duration
		left := func() time.Duration { return otter.table().Time.Remaining(otter.table().You, time.Now()) }
		for range 2 {
			c.reachTurn(otter)
			c.pass(5 * time.Second)
			before = append(before, left())
			otter.step()
		}
		c.reachTurn(otter)
		for _, want := range slices.Backward(before) {
			otter.must("takeback")
			c.restartAfter(0)
			otter = c.backAtComputer("otter")
			equal(t, "the time left", left().Round(time.Second), want.Round(time.Second))
		}
	})
}
