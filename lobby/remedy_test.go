package lobby

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// ratedWin plays a rated duel in which each makes a move, and returns its code.
func ratedWin(winner, loser client) string {
	winner.t.Helper()
	code := sitDown("duel rated clock=none", winner, loser)
	begin(winner, loser)
	for _, p := range []client{winner, loser} {
		p.must(p.view().Legal[0].String())
	}
	loser.must("resign")
	return code
}

func (p client) standing(mode engine.Mode) protocol.Standing {
	p.t.Helper()
	return p.must("profile").Answer.(protocol.Profile).Modes[mode]
}

func column(r protocol.Reply, i int) string {
	var cells []string
	for _, row := range r.Rows {
		cells = append(cells, row[i])
	}
	return strings.Join(cells, ", ")
}

func TestVoidSubtractsWhatWasStoredOnce(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, otter, heron := c.member("boss"), c.member("otter"), c.member("heron")
		first := ratedWin(otter, heron)
		gain, loss := otter.table().Players[engine.Red].Change, otter.table().Players[engine.Blue].Change
		second := ratedWin(heron, otter)
		before, heronBefore := otter.standing(engine.Duel), heron.standing(engine.Duel)
		otter.News()

		boss.must("admin void", strings.ToLower(first))
		after := otter.standing(engine.Duel)
		equal(t, "otter", [5]int{after.Points, after.Rated, after.Wins, after.Losses, after.Trend[len(after.Trend)-1]}, [5]int{before.Points - gain, 1, 0, 1, before.Points - gain})
		equal(t, "heron", heron.standing(engine.Duel).Points, heronBefore.Points-loss)
		equal(t, "otter's chair", otter.table().Chairs[engine.Blue].Rating.Points, after.Points)
		equal(t, "otter hears", otter.heard(), "voided")
		equal(t, "in the history", otter.must("history").Answer.(protocol.History).Matches[1].Void, true)
		equal(t, "between the two", otter.must("score heron").Answer.(protocol.Score).Against.Wins, 0)
		boss.refused("already_void", "admin void", first)

		boss.must("admin reset otter duel")
		c.restartAfter(time.Second)
		boss, otter, heron = c.member("boss"), c.member("otter"), c.member("heron")
		equal(t, "after the reset", otter.standing(engine.Duel).Rating, protocol.Rating{Points: 1500, Provisional: true})
		equal(t, "losses", otter.standing(engine.Duel).Losses, 1)
		ratedWin(otter, c.member("lynx"))
		earned := otter.standing(engine.Duel).Points
		boss.must("admin void", second)
		equal(t, "a change from before the reset is not subtracted", otter.standing(engine.Duel).Points, earned)
		equal(t, "heron, with nothing left", heron.standing(engine.Duel).Points, 1500)

		running := sitDown("duel", otter, heron)
		boss.refused("not_over", "admin void", running)
		otter.must("resign")
		boss.refused("aborted", "admin void", running)
		boss.refused("unknown_code", "admin void ZZZZZZ")
		boss.refused("bad_mode", "admin reset otter chess")
		equal(t, "the log", len(boss.must("admin log").Rows), 3)
	})
}

func TestVoidingAnAccountGivesItsVictimsTheirPointsBack(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, p := c.member("boss"), c.members("crow otter heron")
		honest := ratedWin(p[1], p[2])
		want := [2]int{p[1].standing(engine.Duel).Points, p[2].standing(engine.Duel).Points}
		boss.must("admin void", ratedWin(p[0], p[1]))
		ratedWin(p[0], p[1])
		ratedWin(p[0], p[2])
		sitDown("ffa3 clock=none", p...)
		begin(p...)
		p[0].must(p[0].view().Legal[0].String())
		p[2].must("resign")
		p[0].must("draw")
		p[1].must("draw")
		equal(t, "who was out has lost the draw", p[2].standing(engine.FFA3).Losses, 1)

		boss.must("admin voidall crow")
		equal(t, "the victims", [2]int{p[1].standing(engine.Duel).Points, p[2].standing(engine.Duel).Points}, want)
		equal(t, "the cheat", p[0].standing(engine.Duel).Points, 1500)
		for _, one := range p {
			s := one.standing(engine.FFA3)
			equal(t, "results of three", [3]int{s.Wins, s.Draws, s.Losses}, [3]int{})
		}
		boss.must("admin void", honest)
	})
}

func TestAccountsThatShareAnAddress(t *testing.T) {
	config := withAdmin
	config.KeepAddresses = time.Hour
	inClub(t, config, func(c *club) {
		boss := c.member("boss")
		for _, visit := range []string{"crow 2001:db8::1", "otter 2001:db8:1::1", "rook 2001:db8::2"} {
			name, address, _ := strings.Cut(visit, " ")
			c.visit(Visitor{Key: keyOf(name), User: name, Address: netip.MustParseAddr(address)}).Close()
			c.pass(time.Second)
		}
		for line, want := range map[string]string{"": "rook, crow", "crow": "rook, crow", "otter": "otter", "2001:db8::/32": "rook, crow, otter", "198.51.100.1": ""} {
			equal(t, "shared "+line, column(boss.must("admin shared", line), 0), want)
		}
		c.pass(2 * time.Hour)
		boss.refused("no_trace", "admin shared crow")
	})
}

func TestVoidingAllTellsOnlyThoseWhoseMatchesStillCounted(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, p := c.member("boss"), c.members("otter heron lynx")
		ratedWin(p[0], p[1])
		boss.must("admin void", ratedWin(p[0], p[2]))
		p[1].heard()
		p[2].heard()
		boss.must("admin voidall otter")
		equal(t, "heron and lynx hear", p[1].heard()+","+p[2].heard(), "voided_all,")
	})
}
