package lobby

import (
	"net/netip"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

var elsewhere = netip.MustParseAddr("198.51.100.1")

const smallAllowance = 0.125 // MB

// accepted sends a line until it is refused with the code, and returns how often it was not.
func (p client) accepted(refusal string, lines ...string) (n int) {
	p.t.Helper()
	for ; n < 100_000; n++ {
		if _, err := p.Do(lines[0]); codeOf(err) == refusal {
			return n
		} else if err != nil {
			p.t.Fatalf("%s: %v", lines[0], err)
		}
		for _, line := range lines[1:] {
			p.must(line)
		}
	}
	p.t.Fatalf("%s is never refused", lines[0])
	return n
}

func (c *club) databaseBytes() int64 {
	c.t.Helper()
	census, err := c.Census()
	if err != nil {
		c.t.Fatal(err)
	}
	return census.DatabaseBytes
}

func TestNoNewConnectionKeyOrGuestRenewsARate(t *testing.T) {
	const playersPerAddress = 8
	for refusal, rate := range map[string]struct {
		config Config
		lines  []string
		atOnce int
	}{
		"too_fast":        {Config{CommandsPerSecond: 20}, []string{"status"}, 40},
		"chat_too_fast":   {Config{ChatLinesPerMinute: 20}, []string{"say hello"}, 10},
		"too_many_copies": {Config{}, []string{"playon", "resign"}, copiesPerMinute},
	} {
		t.Run(refusal, func(t *testing.T) {
			rate.config.PlayersPerAddress = playersPerAddress
			inClub(t, rate.config, func(c *club) {
				if rate.lines[0] == "playon" {
					rate.lines[0] += " " + finishedDuel(c.member("lynx"), c.member("heron")) + " 4 red"
				}
				first := c.member("otter")
				equal(t, "at first", first.accepted(refusal, rate.lines...), rate.atOnce)
				equal(t, "on a second connection", c.member("otter").accepted(refusal, rate.lines...), 0)
				first.Close()
				c.pass(0)
				equal(t, "after a reconnect", c.member("otter").accepted(refusal, rate.lines...), 0)

				all := rate.atOnce
				for i := range 100 {
					newcomer := []func(string) client{c.guest, c.member}[i%2]("mole" + strconv.Itoa(i))
					n := newcomer.accepted(refusal, rate.lines...)
					newcomer.Close()
					if all += n; i < 6 && n == 0 {
						t.Fatalf("classmate %d is locked out", i)
					}
				}
				equal(t, "from the whole address", all, playersPerAddress*rate.atOnce)
				equal(t, "from another", c.visit(Visitor{Address: elsewhere}).accepted(refusal, rate.lines...), rate.atOnce)
				c.pass(time.Minute)
				equal(t, "a minute later", c.member("otter").accepted(refusal, rate.lines...), rate.atOnce)
			})
		})
	}
}

func TestComingBackDoesNotAnnounceASeekAgain(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		heron := c.member("heron")
		heron.heard()
		for range 5 {
			otter := c.member("otter")
			otter.must("play duel")
			otter.Close()
			c.pass(time.Second)
		}
		equal(t, "what the lobby hears", heron.heard(), "seeking")
	})
}

func TestACommandThatLoadsManyRowsCountsAsSeveral(t *testing.T) {
	inClub(t, Config{CommandsPerSecond: 10}, func(c *club) {
		otter := c.member("otter")
		code := otter.must("organise swiss duel").Code
		otter.must("leave")
		c.pass(time.Minute)
		c.sql(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
			INSERT INTO entrants (tournament, number, slot, account, token, name, computer, rating, status, since)
			SELECT code, i, 0, NULL, '', 'easy#' || i, 'easy', 0, 'active', 0 FROM n, tournaments`)
		otter.must("watch", code)
		equal(t, "commands that are left of 20", otter.accepted("too_fast", "status"), 14)
	})
}

func TestAFloodFromAnAddressStopsNoMatchThere(t *testing.T) {
	inClub(t, Config{CommandsPerSecond: 5, PlayersPerAddress: 2}, func(c *club) {
		red, blue := c.member("otter"), c.member("heron")
		sitDown("duel", red, blue)
		for range 20 {
			c.guest("mole").accepted("too_fast", "status")
		}
		red.refused("too_fast", "status")
		win(red, red, blue)
	})
}

func TestOneVisitorCannotFillTheDisk(t *testing.T) {
	for name, path := range map[string]func(c *club, p client) []string{
		"new matches": func(*club, client) []string { return []string{"new ffa4 bots=easy", "resign", "leave"} },
		"rematches": func(_ *club, p client) []string {
			p.must("new duel bots=easy")
			p.must("resign")
			return []string{"rematch", "resign"}
		},
		"daily tables": func(*club, client) []string { return []string{"new duel clock=3d bots=easy", "resign"} },
		"tournaments":  func(*club, client) []string { return []string{"organise swiss duel"} },
		"reports":      func(c *club, _ client) []string { c.member("heron"); return []string{"report heron " + longText} },
		"daily chat":   func(_ *club, p client) []string { p.must("open duel clock=3d"); return []string{"say " + longText} },
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{StoredMBPerWeek: smallAllowance}, func(c *club) {
				otter, before := c.member("otter"), c.databaseBytes()
				lines := path(c, otter)
				otter.accepted("stored_too_much", lines...)
				if grown := c.databaseBytes() - before; grown > 2*smallAllowance*(1<<20) {
					t.Errorf("the database has grown by %d bytes", grown)
				}
				otter.Close()
				c.member("otter").refused("stored_too_much", "new duel")
				c.pass(48 * time.Hour)
				c.member("otter").must("new duel")
			})
		})
	}
}

var longText = string(slices.Repeat([]rune("я"), 300))

// useUpStorage takes a player's allowance in a few commands, with tournaments.
func useUpStorage(p client) { p.accepted("stored_too_much", "organise swiss duel") }

func TestWhoeverHasStoredTooMuchBeginsNothingAndFinishesEverything(t *testing.T) {
	inClub(t, Config{StoredMBPerWeek: smallAllowance}, func(c *club) {
		otter, heron, lynx := c.member("otter"), c.member("heron"), c.member("lynx")
		earlier := finishedDuel(otter, heron)
		daily := sitDown("duel clock=3d", otter, heron)
		arena := lynx.must("organise arena duel pause=0s").Code
		otter.must("enter", arena)
		sitDown("duel", otter, heron)
		useUpStorage(otter)
		win(otter, otter, heron)
		free := lynx.must("open duel").Code
		for _, line := range []string{"rematch", "play duel", "play duel clock=3d", "challenge heron duel clock=3d", "join " + free,
			"playon " + earlier + " 4", "enter " + heron.must("organise swiss duel").Code} {
			otter.refused("stored_too_much", line)
		}
		otter.must("join", daily)
		heron.must("join", daily)
		win(otter, otter, heron)

		heron.must("enter", arena)
		lynx.must("begin", arena)
		c.pass(5 * time.Second)
		equal(t, "matches in the arena", c.Stats().Matches, 0)
	})
}

func TestWhoeverHasStoredTooMuchIsNotReadyForAnotherMatch(t *testing.T) {
	inClub(t, Config{StoredMBPerWeek: smallAllowance}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		sitDown("duel", otter, heron)
		useUpStorage(otter)
		otter.refused("started", "ready")
		win(otter, otter, heron)
		otter.refused("stored_too_much", "ready")
		otter.must("reopen")
		otter.refused("stored_too_much", "ready")
		otter.must("unready")
		heron.must("ready")
		equal(t, "running matches", c.Stats().Matches, 0)
	})
}

func TestWhatComputerPlayersStoreCountsAgainstWhoeverHasLeftThemPlaying(t *testing.T) {
	inClub(t, Config{StoredMBPerWeek: smallAllowance}, func(c *club) {
		for range 25 {
			otter := c.member("otter")
			if _, err := otter.Do("new ffa4 bots=easy"); codeOf(err) == "stored_too_much" {
				return
			}
			c.reachTurn(otter)
			otter.must(otter.view().Legal[0].String())
			_, _ = otter.Do("resign") // that move may have put it out already
			otter.Close()
			c.pass(time.Second)
		}
		t.Fatalf("25 such matches have made a database of %d bytes", c.databaseBytes())
	})
}

func TestAClassPlaysOnBesideAGuestWhoTakesAllThatTheyCan(t *testing.T) {
	inClub(t, Config{StoredMBPerWeek: 2 * smallAllowance, PlayersPerAddress: 2}, func(c *club) {
		teacher, pupil := c.member("teacher"), c.member("pupil")
		stranger := func() *Session { return c.visit(Visitor{Address: elsewhere}).Session }
		long, _ := playLongMatch(t, []*Session{stranger(), stranger(), stranger(), stranger()})
		first := c.guest("mole").accepted("stored_too_much", "new duel bots=easy", "resign")
		if second := c.guest("mole").accepted("stored_too_much", "new duel bots=easy", "resign"); second > first/32 {
			t.Errorf("a guest has had %d matches, and the next %d", first, second)
		}
		c.guest("mole").refused("stored_too_much", "playon", long, "250 red")
		c.guest("pupil").must("playon", long, "10 red")
		teacher.must("organise arena duel")
		equal(t, "a new key is a guest's", c.member("vole").Status().Guest, true)
		equal(t, "but not elsewhere", c.visit(Visitor{Key: keyOf("vole"), Address: elsewhere}).Status().Guest, false)
		for range 15 {
			red, blue := c.guest("pupil"), c.guest("pupil")
			sitDown("duel", red, blue)
			win(red, red, blue)
		}

		for guests := 0; c.guest("mole").accepted("stored_too_much", "new duel bots=easy", "resign") > 0; guests++ {
			if guests == 100 {
				t.Fatal("every new guest may store more")
			}
		}
		pupil.must("new duel")
	})
}

func TestOnlyPracticeAbortedAndGuestsSoloMatchesExpire(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron, mole := c.member("otter"), c.member("heron"), c.guest("mole")
		solo := func(p client) string {
			code := p.must("new duel bots=easy").Code
			c.reachTurn(p)
			p.must(p.view().Legal[0].String())
			p.must("resign")
			return code
		}
		played := finishedDuel(otter, heron)
		practice := otter.must("playon", played, "4").Code
		otter.must("resign")
		aborted := otter.must("new duel bots=easy").Code
		otter.must("resign")
		stillShown := heron.must("new duel bots=easy").Code
		heron.must("resign")
		kept := map[string]bool{played: true, practice: false, aborted: false, stillShown: true, solo(mole): false, solo(otter): true}
		kept[finishedDuel(mole, c.guest("vole"))] = true

		for _, expired := range []bool{false, true} {
			if c.pass(keepNews / 2); expired {
				c.pass(2 * sweepEvery)
			}
			c.read(func(s *store.Store) {
				for code, want := range kept {
					_, err := s.Match(code)
					equal(t, code+" is stored", err == nil, want || !expired)
				}
			})
		}
		otter.refused("unknown_code", "record", practice)
		equal(t, "the history", len(otter.must("history").Answer.(protocol.History).Matches), 2)
	})
}

func TestEveryWayIntoADailyMatchCountsAgainstTheLimit(t *testing.T) {
	neverThink := loop.Outside{Go: func(func()) {}}
	inClub(t, Config{MaxDailyMatches: 3, Outside: neverThink}, func(c *club) {
		otter, heron, lynx := c.member("otter"), c.member("heron"), c.member("lynx")
		finished := sitDown("duel clock=3d", otter, heron)
		win(otter, otter, heron)
		waiting := otter.must("organise swiss duel clock=1d").Code
		otter.must("enter", waiting)
		for range 2 {
			league := otter.must("organise swiss duel clock=1d").Code
			otter.must("enter", league)
			for range 7 {
				otter.must("addbot", league, "master")
			}
			otter.must("begin", league)
			c.pass(0)
			otter.must("enter", league) // the way back is no way in
			otter.must("cancel", league)
		}
		equal(t, "running matches, none of them between computer players", c.Stats().Matches, 2)

		open := lynx.must("open duel clock=3d").Code
		heron.must("challenge otter duel clock=2d")
		league := lynx.must("organise swiss pairs clock=1d").Code
		otter.must("join", finished)
		for _, line := range []string{"rematch", "new duel clock=3d bots=easy", "play duel clock=3d", "join " + open, "accept heron", "enter " + league} {
			otter.refused("too_many_matches", line)
		}
		heron.must("pair otter")
		otter.must("pair heron")
		heron.refused("unavailable", "enter", league)
		heron.refused("unavailable", "play pairs clock=3d")
		otter.must("withdraw", waiting)
		heron.must("enter", league)
	})
}

func TestAClassChatsAndTakesBackAsMuchAsItsPupilsWouldApart(t *testing.T) {
	inClub(t, Config{ChatLinesPerMinute: 20, PlayersPerAddress: 4}, func(c *club) {
		code := finishedDuel(c.member("lynx"), c.member("heron"))
		var class []client
		for range 30 {
			class = append(class, c.guest("pupil"))
		}
		for range 3 {
			c.guest("mole").accepted("chat_too_fast", "say me")
		}
		for _, pupil := range class {
			for range 4 {
				pupil.must("say hello")
				pupil.must("playon", code, "4 red")
				pupil.must("resign")
			}
		}
	})
}

func TestNoCrowdOfGuestsMakesAnAddressLouderThanItsConnections(t *testing.T) {
	inClub(t, Config{ChatLinesPerMinute: 20, PlayersPerAddress: 1}, func(c *club) {
		var crowd []client
		for range 100 {
			crowd = append(crowd, c.guest("mole"))
		}
		lines := 0
		for _, mole := range crowd {
			lines += mole.accepted("chat_too_fast", "say me")
		}
		equal(t, "lines, at ten for each of eight connections", lines, 80)
	})
}

func TestWhatIsStoredCountsAsAboutItsSize(t *testing.T) {
	const allowance = 1 << 19
	inClub(t, Config{StoredMBPerWeek: 0.5}, func(c *club) {
		otter, before := c.member("otter"), c.databaseBytes()
		otter.must("open duel")
		for range 1000 { // these rewrite a row, and add none
			otter.must("ready")
			otter.must("unready")
		}
		otter.must("leave")
		n := otter.accepted("stored_too_much", "new duel bots=easy", "setup RPSRDCPS", "resign", "leave")
		if grown := c.databaseBytes() - before; grown < allowance*2/3 || grown > allowance*3/2 {
			t.Errorf("%d matches have used up the allowance, and added %d bytes", n, grown)
		}
	})
}

func TestAnExpiredMatchLeavesNoItemInAnInbox(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		aborted := sitDown("duel clock=3d", otter, heron)
		otter.must("resign")
		heron.Close()
		c.pass(keepNews / 2)
		otter.must("say sorry")
		finishedDuel(otter, c.member("lynx"))
		c.pass(keepNews/2 + 2*sweepEvery)
		heron = c.member("heron")
		heron.refused("unknown_code", "join", aborted)
		equal(t, "items", len(heron.must("inbox").Answer.(protocol.Inbox)), 0)
	})
}

func TestAMoveWaitsForOneCopyAtMost(t *testing.T) {
	const copies = 20
	var commits atomic.Int64
	inClub(t, Config{OnCommit: func(time.Duration) { commits.Add(1) }}, func(c *club) {
		code := finishedDuel(c.member("lynx"), c.member("heron"))
		var crowd []client
		for range copies {
			mole := c.guest("mole")
			mole.must("playon", code, "12 red")
			mole.must("move d3 e3")
			crowd = append(crowd, mole)
		}
		commits.Store(0)
		var all sync.WaitGroup
		for _, mole := range crowd {
			all.Go(func() {
				if _, err := mole.Do("takeback"); err != nil {
					t.Error(err)
				}
			})
		}
		if all.Wait(); commits.Load() < copies {
			t.Errorf("%d copies have shared %d batches", copies, commits.Load())
		}
	})
}

func TestMoreConnectionsEarnAnAddressNoMoreLongCopies(t *testing.T) {
	inClub(t, Config{PlayersPerAddress: 1}, func(c *club) {
		long, _ := playLongMatch(t, []*Session{c.guest("a").Session, c.guest("b").Session, c.guest("c").Session, c.guest("d").Session})
		copies := 0
		for range 10 {
			copies += c.guest("mole").accepted("too_many_copies", "playon "+long+" 250 red", "resign", "leave")
		}
		equal(t, "copies", copies, copiesPerMinute)
	})
}
