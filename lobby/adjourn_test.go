package lobby

import (
	"slices"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// adjourned lists the codes of the player's matches against the computer that wait.
func (p client) adjourned() (codes []string) {
	matches, _ := p.Matches()
	for _, m := range matches {
		if m.Adjourned && !m.YourTurn && m.Due.IsZero() {
			codes = append(codes, m.Code)
		}
	}
	return codes
}

// backAtComputer connects, and goes on with the latest of those.
func (c *club) backAtComputer(name string) client {
	p := c.member(name)
	p.must("join", p.adjourned()[0])
	return p
}

func TestAMatchAgainstTheComputerWaitsWithItsClockStopped(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		code := otter.must("new duel bots=easy clock=1+0").Code
		c.reachTurn(otter)
		c.pass(7 * time.Second)
		left := func() time.Duration { return otter.table().Time.Remaining(engine.Red, time.Now()).Round(time.Second) }
		want := left()

		ways := map[string]func(){
			"leave":   func() { otter.must("leave"); c.pass(time.Hour) },
			"hang up": func() { otter.Close(); c.pass(48 * time.Hour); otter = c.member("otter") },
			"restart": func() { c.restartAfter(time.Minute); c.pass(time.Hour); otter = c.member("otter") },
		}
		for _, name := range []string{"restart", "leave", "hang up", "hang up", "leave", "restart", "restart", "hang up"} {
			ways[name]()
			equal(t, name+": the table", otter.Status().Table, nil)
			equal(t, name+": the live seat", otter.Status().Elsewhere, "")
			equal(t, name+": what waits", slices.Equal(otter.adjourned(), []string{code}), true)
			otter.must("join", code)
			equal(t, name+": the clock", left(), want)
			c.pass(3 * time.Second)
			want -= 3 * time.Second
		}
		c.pass(time.Minute)
		equal(t, "once the player is back, time runs out", otter.playing(), false)
	})
}

func TestTheComputerDoesNotThinkWhileItsOpponentIsAway(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		code := otter.must("open ffa3 bots=easy").Code
		otter.must("setup RPSRDCPS")
		c.pass(0)
		otter.must("leave")
		heron.must("watch", code)
		c.pass(time.Hour)
		equal(t, "who owes a throw", heron.view().Waiting.Len(), 3)
		heron.Close()
		otter.Close()
		c.pass(time.Hour)
		equal(t, "entries in memory", c.loaded(), 0)
	})
}

func TestAPlayerMeetsPeopleWhileTheComputerWaits(t *testing.T) {
	ways := map[string]func(otter, heron client){
		"join":      func(otter, heron client) { otter.must("join", heron.must("new duel").Code) },
		"new":       func(otter, heron client) { heron.must("join", otter.must("new duel").Code) },
		"play":      func(otter, heron client) { heron.must("play duel"); otter.must("play duel") },
		"challenge": func(otter, heron client) { heron.must("challenge otter"); otter.must("accept heron") },
		"arena":     func(otter, heron client) { otter.must("begin", organise("arena duel", otter, heron)) },
	}
	for name, meet := range ways {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				otter, heron := c.member("otter"), c.member("heron")
				solo := otter.must("new ffa3 bots=easy").Code
				meet(otter, heron)
				c.pass(time.Second)
				code := heron.table().Code
				equal(t, "the table", otter.table().Code, code)
				equal(t, "what waits", slices.Equal(otter.adjourned(), []string{solo}), true)
				otter.refused("already_seated", "join", solo)

				c.restartAfter(0)
				otter = c.member("otter")
				equal(t, "where a login lands", otter.table().Code, code)
				otter.must("resign")
				otter.must("join", solo)
				equal(t, "the match goes on", otter.playing(), true)
			})
		})
	}
}

func TestABotAndAGuestWithATokenAreLedBackToTheComputer(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		program := Visitor{Key: keyOf("lynx"), User: "lynx", Via: ViaAPI}
		bot, guest := c.visit(program), c.guest("masha")
		code, guests := bot.must("new duel bots=easy").Code, guest.must("new duel bots=easy")
		guest.must("leave")
		guest.must("name maria")
		c.restartAfter(0)

		bot = c.visit(program)
		gotView := slices.ContainsFunc(bot.News(), func(n protocol.News) bool { return n.Moved && n.Table.Code == code && n.Table.You == engine.Red })
		equal(t, "the bot is sent its view", gotView, true)
		bot.refused("already_seated", "new duel bots=easy")
		bot.refused("still_playing", "leave")
		bot.must("giveup")
		bot.must("new duel bots=easy")

		guest = c.guest("masha")
		equal(t, "the guest's table", guest.must("resume", guests.Token).Code, guests.Code)
		equal(t, "the guest plays", guest.playing(), true)
	})
}

func TestAPersonsProgramDoesNotStartTheirPausedClock(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		otter.must("new duel bots=easy clock=1+0")
		c.reachTurn(otter)
		otter.must("leave")
		c.visit(Visitor{Key: keyOf("otter"), Via: ViaAPI})
		c.pass(time.Hour)
		equal(t, "matches that wait", len(otter.adjourned()), 1)
	})
}

func TestEachMatchThatWaitsCountsAsASeatLeftBehind(t *testing.T) {
	inClub(t, Config{AbandonedPerAddress: 2}, func(c *club) {
		masha := c.guest("masha")
		code := masha.must("new duel bots=easy").Code
		masha.must("new duel bots=easy")
		masha.must("leave")
		c.guest("petya").refused("too_many_abandoned", "new duel")
		masha.must("join", code)
		c.guest("petya").must("new duel")
	})
}

func TestOnlyAFewMatchesWaitAndNotForEver(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		var codes []string
		for range world.MaxSoloMatches + 1 {
			codes = slices.Insert(codes, 0, otter.must("new duel bots=easy").Code)
			c.pass(time.Minute)
		}
		otter.must("leave")
		equal(t, "the latest wait", slices.Equal(otter.adjourned(), codes[:world.MaxSoloMatches]), true)
		equal(t, "the news of the oldest", otter.items(), "result")
		c.guest("masha").must("new duel bots=easy")

		c.restartAfter(0)
		c.pass(match.AdjournedPatience / 2)
		c.restartAfter(0)
		c.pass(match.AdjournedPatience/2 - time.Hour)
		otter = c.member("otter")
		equal(t, "near the end", len(otter.adjourned()), world.MaxSoloMatches)
		otter.Close()
		c.pass(2 * time.Hour)
		equal(t, "running matches", c.Stats().Matches, 0)
		equal(t, "after it", len(c.member("otter").adjourned()), 0)
	})
}

func TestAMatchThatWaitsKeepsNobodyFromLinkingOrDeleting(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx")
		for _, player := range p {
			player.must("new ffa3 bots=easy")
			c.reachTurn(player)
			player.must("leave")
		}
		p[1].must("link", p[0].must("link").Code, "replace")
		p[2].must("delete account")
		equal(t, "running matches", c.Stats().Matches, 1)
	})
}

func TestAnInvitationLeadsAPersonAwayFromATableThatHasNotStarted(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		first, second, full := p[1].must("new ffa3").Code, p[2].must("new ffa3").Code, sitDown("duel", p[3], c.guest("masha"))
		p[0].must("join", first)
		p[0].refused("table_full", "join", full)
		equal(t, "the seat after a refusal", p[0].table().Code, first)
		c.visit(Visitor{Key: keyOf("otter"), Via: ViaAPI}).refused("already_seated", "join", second)
		p[0].must("visit", second)
		equal(t, "the first seat is taken", p[1].table().Chairs[engine.Blue].Taken, false)

		p[3].refused("already_seated", "join", first)
		p[3].refused("still_playing", "giveup")
	})
}

func TestAProgramMayJoinTheSeatThatItIsIn(t *testing.T) {
	for _, line := range []string{"new duel bots=easy", "new duel"} {
		t.Run(line, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				program := Visitor{Key: keyOf("otter"), Via: ViaAPI}
				first := c.visit(program)
				code := first.must(line).Code
				first.Close()

				bot := c.visit(program) // which puts it back in its seat
				bot.News()
				equal(t, "the seat", bot.must("join", code).Seat, "red")
				equal(t, "the table is sent again", slices.ContainsFunc(bot.News(), func(n protocol.News) bool { return n.Table != nil }), true)
				bot.refused("already_seated", "join", code, "blue")
			})
		})
	}
}
