package lobby

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/protocol"
)

func left(p client, seat engine.Seat) time.Duration {
	return p.table().Time.Remaining(seat, time.Now())
}

func TestTheClockRunsOnlyForAMove(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel clock=3+2", p...)
		c.pass(time.Minute)
		begin(p...)
		c.pass(30 * time.Second)
		p[0].must("move c3 d4")
		c.pass(179 * time.Second)
		equal(t, "red's time", left(p[0], engine.Red), 152*time.Second)
		equal(t, "blue's time", left(p[0], engine.Blue), time.Second)
		c.pass(time.Second)
		equal(t, "the resignation", lastResignation(p[0].view()), engine.Event{Kind: engine.EventResign, Seat: engine.Blue, Reason: engine.OutOfTime})
		equal(t, "winner", p[0].view().Winners.First(), engine.Red)
	})
}

func TestAPlayerCannotGiveTheServersReason(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel", p...)
		p[0].must("resign time")
		equal(t, "reason", lastResignation(p[0].view()).Reason, engine.NoReason)
	})
}

func TestTheServerSetsUpThrowsAndSettlesForTheSlow(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel", p...)
		p[0].must("draft CDRRPPSS")
		equal(t, "heron is offered otter's draft", p[1].table().Offered.String() == "CDRRPPSS", false)
		c.pass(match.SetupTime - time.Second)
		p[1].must("setup RPSRDCPS")
		c.pass(time.Second)
		equal(t, "otter's first figure", p[0].view().Figures[0].Item, engine.Captain)
		c.pass(match.DecisionTime - time.Second)
		equal(t, "actions before the throw is due", p[0].view().Seq, 2)
		c.pass(time.Second)
		equal(t, "actions after it", p[0].view().Seq, 4)

		p[0].must("resign")
		p[0].must("rematch")
		p[1].must("rematch")
		begin(p...)
		for i, move := range []string{"c4 d5", "g5 f5", "d5 e5", "f5 e5"} { // scissors attack paper
			p[i%2].must("move", move)
		}
		c.pass(match.DecisionTime)
		v := p[1].view()
		stay := v.Events[len(v.Events)-1]
		equal(t, "the default settle", stay.Kind == engine.EventSettle && stay.From == stay.To, true)
		equal(t, "blue's time", left(p[1], engine.Blue), 306*time.Second)
	})
}

func TestAfterTenTiesTheServerThrows(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel clock=none", p...)
		p[0].must("setup RPSRDCPS")
		p[1].must("setup RPSRDCPS")
		for range match.MaxTies {
			c.pass(time.Second)
			p[0].must("throw rock")
			p[1].must("throw rock")
		}
		c.pass(0)
		equal(t, "phase", p[0].view().Phase, engine.PhaseMove)
	})
}

func TestWithoutAClockAMatchWaitsADay(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren crow")
		sitDown("duel clock=none", p[:2]...)
		begin(p[:2]...)
		sitDown("ffa3 clock=none", p[2:]...)
		begin(p[2:]...)
		for _, gone := range p[2:] {
			gone.Close()
		}
		c.pass(match.IdlePatience - time.Second)
		equal(t, "matches", c.Stats().Matches, 2)
		c.pass(time.Second)
		equal(t, "reason", lastResignation(p[1].view()).Reason, engine.Away)
		equal(t, "what is left", c.Stats(), Stats{Sessions: 2, Tables: 1})
	})
}

func TestTheOthersChooseWhatToDoAboutTheAbsent(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		sitDown("duel clock=none", otter, heron)
		begin(otter, heron)
		heron.Close()
		c.pass(time.Hour)
		blue := func() protocol.Chair { return otter.table().Chairs[engine.Blue] }
		equal(t, "away, and not yet waited for", blue().Away && blue().WaitUntil.IsZero(), true)
		otter.must("move c3 d4")
		equal(t, "the wait", time.Until(blue().WaitUntil), match.AwayPatience)
		otter.refused("not_overdue", "absent blue resign")
		c.pass(match.AwayPatience)
		equal(t, "overdue", blue().Overdue, true)
		otter.must("absent blue wait")
		otter.refused("not_overdue", "absent blue computer")
		c.pass(match.AwayPatience)
		otter.must("absent blue computer")
		c.pass(time.Minute)
		equal(t, "whose turn after the stand-in's", otter.view().Turn, engine.Red)

		heron = c.member("heron")
		otter.must("move d4 c3")
		c.pass(time.Minute)
		equal(t, "whose turn once heron is back", heron.view().Turn, engine.Blue)
		heron.Close()
		c.pass(match.AwayPatience)
		otter.must("absent blue resign")
		equal(t, "reason", lastResignation(otter.view()).Reason, engine.Away)
	})
}

func TestNoComputerStandsInAtARatedTable(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		p[0].must("play duel clock=none")
		p[1].must("play duel clock=none")
		absent := p[1].table().You
		p[1].Close()
		c.pass(match.AwayPatience)
		p[0].refused("rated", "absent", absent.String(), "computer")
	})
}

func TestAClockOfIncrementsAloneHasTimeForAFirstMove(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel clock=0+3", p...)
		begin(p...)
		c.pass(2 * time.Second)
		p[0].must("move c3 d3")
		equal(t, "red's clock", p[0].table().Time.Left[engine.Red], 4*time.Second)
		c.pass(3 * time.Second)
		equal(t, "who ran out of time", lastResignation(p[0].view()).Seat, engine.Blue)
	})
}
