package lobby

import (
	"slices"
	"testing"

	"tsuefa/engine"
)

func TestNoOfferedCaptainStandsBesideTheNextHome(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		players := []client{c.member("otter"), c.member("heron"), c.member("marten"), c.member("lynx")}
		check := func(p client) {
			exposed := []string{"d1", "f2", "f9", "d8"}
			for range 20 {
				table := p.table()
				captain := table.Mode.Home(table.You)[slices.Index(table.Offered[:], engine.Captain)]
				equal(t, "a captain on "+captain.String(), slices.Contains(exposed, captain.String()), false)
				p.must("draft")
			}
		}
		sitDown("pairs clock=3d", players[:3]...)
		for _, p := range players[:3] {
			check(p)
		}
		sitDown("pairs clock=5+3", players...)
		for _, p := range players {
			check(p)
		}
	})
}

func TestADraftAtADailyTableIsNoSetUpAndIsStillOfferedAtTheStart(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		code := otter.must("new duel clock=3d").Code
		otter.must("draft CDRRPPSS")
		equal(t, "what is set up", otter.table().SetUp, engine.Formation{})
		heron.must("join", code)
		equal(t, "who has yet to set up", otter.view().Waiting, engine.Duel.Seats())
		equal(t, "the offer", otter.table().Offered.String(), "CDRRPPSS")
		equal(t, "heron is offered it too", heron.table().Offered.String() == "CDRRPPSS", false)
	})
}

func TestADraftAtADailyTableOutlastsARestart(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		code := otter.must("new duel clock=3d").Code
		otter.must("draft CDRRPPSS")
		c.restartAfter(0)
		otter = c.member("otter")
		otter.must("join", code)
		equal(t, "the offer", otter.table().Offered.String(), "CDRRPPSS")
	})
}
