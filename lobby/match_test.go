package lobby

import (
	"fmt"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/world"
)

func TestAMatchLeavesMemoryWhenUnusedAndIsLoadedWhenDue(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		code := sitDown("duel clock=60+0", p...)
		begin(p...)
		closeAll(p...)
		c.pass(20 * time.Minute)
		equal(t, "after twenty minutes", c.Stats(), Stats{Matches: 1})
		lynx := c.guest("lynx")
		lynx.must("watch", code)
		clocks := lynx.table().Time
		equal(t, "when red's time is up", time.Until(clocks.At.Add(clocks.Left[engine.Red])), 40*time.Minute)
		lynx.Close()
		c.pass(40*time.Minute - time.Second)
		equal(t, "running a second before", c.Stats().Matches, 1)
		c.pass(time.Second)
		equal(t, "at the end", c.Stats(), Stats{})
		lynx = c.guest("lynx")
		lynx.must("watch", code)
		equal(t, "the winner", lynx.view().Winners.First(), engine.Blue)
	})
}

func TestTheSchedulerComesToEveryMatchAfterARestart(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		const each = 17 // more than it loads in two steps
		for i := range each {
			p := c.members(fmt.Sprint("otter", i, " heron", i))
			sitDown("duel clock=1d", p...)
			sitDown("duel clock=none", p...)
		}
		c.restartAfter(0)
		c.pass(day - time.Hour)
		equal(t, "an hour before they are due", c.Stats(), Stats{Matches: 2 * each})
		c.pass(time.Hour + time.Minute)
		equal(t, "after a day", c.Stats(), Stats{})
	})
}

func TestEachViewerIsShownOnlyTheirOwn(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx")
		p[2].must("watch", sitDown("duel", p[:2]...))
		begin(p[:2]...)
		equal(t, "a note", p[0].Note(engine.Blue.Figure(0), engine.Captain), nil)
		for i, own := range []engine.Seat{engine.Red, engine.Blue, engine.NoSeat} {
			for f, figure := range p[i].view().Figures[:16] {
				equal(t, "an item is shown", figure.Item != engine.NoItem, engine.FigureID(f).Seat() == own)
			}
			equal(t, "red's note is shown", p[i].table().Notes[engine.Blue.Figure(0)] != engine.NoItem, own == engine.Red)
		}
	})
}

func TestAClashEndsANoteButNotInAnEarlierSnapshot(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel", p...)
		begin(p...)
		for i, move := range []string{"c4 d5", "g5 f5", "d5 e5"} {
			p[i%2].must("move", move)
		}
		stone, _ := engine.ParseStone("f5")
		attacker := p[0].view().At(stone)
		equal(t, "a note", p[0].Note(attacker, engine.Rock), nil)
		before := p[0].table()
		p[1].must("move f5 e5")
		equal(t, "before", before.Notes[attacker], engine.Rock)
		equal(t, "after", p[0].table().Notes[attacker], engine.NoItem)
	})
}

func TestASeatMayOpenOnlySoManyDrawOffers(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel", p...)
		begin(p...)
		for range 5 {
			p[0].must("draw")
			p[1].must("draw no")
		}
		c.restartAfter(0)
		p = c.members("otter heron")
		p[0].refused("too_many_offers", "draw")
		p[1].must("draw")
		p[0].must("draw")
		equal(t, "accepting another's", p[0].view().Result, engine.Drawn)
	})
}

func TestAComputerPlayerGoesOnInADailyMatchThatNobodyIsAt(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		code := otter.must("open duel clock=3d bots=easy").Code
		otter.must("setup RPSRDCPS")
		otter.Close()
		c.pass(0)
		c.read(func(s *store.Store) {
			row, _ := s.Match(code)
			equal(t, "whom the row waits for", row.Waiting, engine.Seats(0).With(engine.Red))
		})
		equal(t, "in memory", c.loaded(), 0)
	})
}

func TestAPanicEndsOnlyItsOwnMatch(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		sitDown("duel", p[:2]...)
		sitDown("duel", p[2:]...)
		p[1].Close()
		err := p[0].connection.Do(func(_ *world.World, s *world.Session) error {
			return s.Table.Play(func(*match.Match) error { panic("a fault") })
		})
		equal(t, "the refusal", codeOf(err), "internal")
		c.pass(0)
		equal(t, "the result", p[0].view().Result, engine.Aborted)
		equal(t, "the inbox of who was away", c.member("heron").items(), "result")
		begin(p[2:]...)
	})
}

func TestASeatThatWasHandedOverCanBeReclaimedAndCalledOff(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron, lynx := c.member("otter"), c.guest("heron"), c.guest("lynx")
		lynx.must("watch", sitDown("duel clock=none", otter, heron))
		token := heron.Status().Token
		heron.Close()
		c.pass(match.AwayPatience)
		otter.must("handback blue lynx")
		lynx.refused("not_handed_back", "abort")
		heron = c.guest("heron")
		heron.must("resume", token)
		equal(t, "the second guest's table", lynx.Status().Table, nil)
		otter.refused("not_handed_back", "abort")
		heron.must("abort")
		equal(t, "the result", otter.view().Result, engine.Aborted)
	})
}

func TestAMatchOfThreeIsPlayedOutWithoutADeletedAccount(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		_, p := beginDaily("ffa3 clock=3d rated", c.members("otter heron lynx")...)
		for _, mover := range p {
			mover.step()
		}
		p[0].must("delete account")
		p[1].must("resign")
		equal(t, "the winner", p[2].view().Winners.First(), p[2].view().You)
		equal(t, "they have gained", p[2].points(engine.FFA3) > 1500, true)
	})
}
