package lobby

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/mailbox"
	"tsuefa/lobby/internal/match"
)

func TestANewTableStartsWhenItIsFull(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		code := p[0].must("NEW Ffa3").Code
		p[0].refused("not_started", "setup RPSRDCPS")
		p[0].refused("already_seated", "new duel")
		p[1].refused("seat_taken", "join", code, "red")
		p[1].refused("no_such_seat", "join", code, "green")
		p[1].refused("unknown_code", "join AAAAAA")
		equal(t, "the seat asked for", p[1].must("join", strings.ToLower(code), "yellow").Seat, "yellow")
		equal(t, "the first free seat", p[2].must("join", code).Seat, "blue")
		equal(t, "phase", p[0].view().Phase, engine.PhaseSetup)
		equal(t, "clock", p[0].table().Clock.String(), "5+3")
		p[3].refused("table_full", "join", code)
		p[3].must("watch", code)
		p[3].refused("not_seated", "resign")
		p[0].refused("still_playing", "leave")
		equal(t, "seq", p[1].must("setup RPSRDCPS").Seq, 1)
	})
}

func TestAnOpenedTableStartsWhenEverybodyIsReady(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.guest("heron")
		code := otter.must("open pairs listed").Code
		equal(t, "the listed table", heron.Room().Open[0].Code, code)
		heron.must("join", code)
		heron.refused("not_host", "fill")
		otter.must("ready")
		heron.must("sit yellow")
		equal(t, "ready with a partner whom they did not choose", otter.table().Chairs[engine.Red].Ready, false)
		otter.must("computer blue hard")
		otter.must("fill easy")
		otter.must("ready")
		equal(t, "started early", otter.table().View, nil)
		heron.must("ready")
		equal(t, "blue", otter.table().Players[engine.Blue].Computer.String(), "hard")
		equal(t, "heron's seat", heron.view().You, engine.Yellow)
		equal(t, "matches to watch", len(heron.Room().Running), 1)
	})
}

func TestAnUnlistedTableStaysOutOfTheLobby(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx")
		code := sitDown("duel", p[0], p[1])
		win(p[0], p[0], p[1])
		equal(t, "listings", len(p[2].Room().Open)+len(p[2].Room().Running), 0)
		seen := func(by client) int {
			history, err := by.History("otter", 0, 10)
			equal(t, "error", err, nil)
			return len(history)
		}
		equal(t, "matches that a stranger sees while "+code+" leads to the table", seen(p[2]), 0)
		equal(t, "matches that an opponent sees", seen(p[1]), 1)
		p[0].must("leave")
		p[1].must("leave")
		equal(t, "matches that a stranger sees afterwards", seen(p[2]), 1)
	})
}

func TestTwoThrowForAColour(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		heron.must("join", otter.must("open duel").Code)
		heron.must("sit red")
		otter.must("throw rock")
		equal(t, "signs shown early", heron.table().Dispute.Tied, engine.Signs{})
		heron.must("throw rock")
		equal(t, "the tie", heron.table().Dispute.Tied, engine.Signs{engine.Rock, engine.Rock})
		otter.must("throw rock")
		heron.must("throw paper")
		equal(t, "the winner's seat", heron.table().You, engine.Red)
		equal(t, "the host's seat", heron.table().Host, engine.Blue)
		equal(t, "the loser hears", otter.heard(), "colour_lost")

		otter.must("sit red")
		c.pass(time.Hour)
		equal(t, "a dispute that nobody throws in", otter.table().Dispute, nil)
	})
}

func TestAThrowForAColourEndsWithAnAbsentPlayersChair(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		heron.must("join", otter.must("open ffa3").Code)
		otter.Close()
		c.pass(100 * time.Second)
		heron.must("sit red") // so the throw and the wait run out together
		c.pass(20 * time.Second)
		equal(t, "the dispute", heron.table().Dispute, nil)
		equal(t, "heron hears", heron.heard(), "")
		heron.must("sit red")
		equal(t, "heron's seat", heron.table().You, engine.Red)
	})
}

func TestTheHostArrangesRemovesAndCloses(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx")
		code := p[0].must("open ffa4").Code
		p[1].must("join", code)
		p[2].must("join", code)
		p[0].must("reseat blue green")
		equal(t, "heron's seat", p[1].table().You, engine.Green)
		p[0].must("remove green")
		equal(t, "heron hears", p[1].heard(), "removed")
		p[1].refused("unavailable", "join", code)
		p[0].must("leave")
		p[2].must("close") // the table has passed to lynx
		equal(t, "tables", c.Stats().Tables, 0)
	})
}

func TestAnEmptyTableIsCleared(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.guest("heron")
		code := otter.must("open ffa3").Code
		heron.must("join", code)
		heron.Close()
		otter.Close()
		c.pass(time.Minute)
		otter = c.member("otter")
		equal(t, "the table to come back to", otter.table().Code, code)
		otter.Close()
		c.pass(match.AwayPatience)
		equal(t, "what is left", c.Stats(), Stats{})
		equal(t, "players, names and codes left", c.loaded(), 0)
	})
}

func TestRematchesKeepTheScoreTheSpectatorsAndTheInvitation(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, watcher := c.members("otter heron lynx wren"), c.guest("finch")
		first := sitDown("pairs", p...)
		watcher.must("watch", first)
		p[0].refused("not_over", "rematch")
		win(p[0], p...)
		p[1].must("rematch")
		p[0].must("rematch mix")
		p[2].must("rematch")
		p[3].must("rematch")
		equal(t, "the phase before heron accepts new partners", p[0].view().Phase, engine.PhaseOver)
		p[1].must("rematch")

		shown := watcher.table()
		equal(t, "the watcher's phase", shown.View.Phase, engine.PhaseSetup)
		equal(t, "a code of its own", shown.Code != first, true)
		equal(t, "otter's new partner", shown.Chairs[engine.Yellow].Name, "heron")
		equal(t, "lynx's score", shown.Chairs[p[2].table().You].Wins, 1)
		equal(t, "where the first invitation leads", c.guest("crow").must("watch", first).Code, shown.Code)
		r, err := watcher.Record(first)
		equal(t, "error", err, nil)
		equal(t, "yellow in the first record", r.Players[engine.Yellow], "lynx")
	})
}

func TestWhoSitsDownAfterAnAbortedMatchLearnsNothing(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx")
		code := sitDown("duel", p[0], p[1])
		p[1].must("setup RPSRDCPS")
		p[1].must("resign")
		p[1].must("leave")
		p[0].refused("player_left", "rematch")
		p[2].must("join", code)
		equal(t, "heron's item", p[2].view().Figures[engine.Blue.Figure(0)].Item, engine.NoItem)
		_, err := p[2].Record(code)
		equal(t, "the record", codeOf(err), "aborted")
		p[0].must("rematch")
		p[2].must("rematch")
		equal(t, "the next match", p[2].view().You, engine.Blue)
	})
}

func TestAFinishedMatchCanBeWatchedForGood(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		code := sitDown("duel", p...)
		_, err := p[0].Record(code)
		equal(t, "the record of a running match", codeOf(err), "not_over")
		win(p[1], p...)
		c.restartAfter(time.Hour)
		c.pass(match.RestartPatience) // until then its table waits for the two
		lynx := c.guest("lynx")
		lynx.refused("finished", "join", code)
		lynx.must("watch", code)
		equal(t, "winner", lynx.view().Winners.First(), engine.Blue)
		lynx.must("leave")
		equal(t, "tables", c.Stats().Tables, 0)
	})
}

func TestASlowReaderKeepsTheLatestViewInABoundedMailbox(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, slow := c.members("otter heron"), c.guest("lynx")
		slow.must("watch", sitDown("duel", p...))
		begin(p...)
		for range 3 * mailbox.Size {
			p[0].must("emote wink")
		}
		news := slow.News()
		equal(t, "news kept", len(news), mailbox.Size)
		equal(t, "the view kept", news[0].Table.View.Seq, 4)
	})
}

func TestEveryOneOfACrowdIsWoken(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		code := sitDown("duel", p...)
		var crowd []client
		for range 3 * 16 {
			crowd = append(crowd, c.guest("guest"))
			crowd[len(crowd)-1].must("watch", code)
		}
		c.pass(time.Second)
		for _, s := range append(crowd, p[1]) {
			<-s.Wake()
		}
		p[0].must("setup RPSRDCPS")
		equal(t, "the opponent is woken at once", len(p[1].Wake()), 1)
		c.pass(time.Second)
		for _, s := range crowd {
			equal(t, "woken", len(s.Wake()), 1)
			equal(t, "one snapshot for all", s.table(), crowd[0].table())
		}
	})
}
