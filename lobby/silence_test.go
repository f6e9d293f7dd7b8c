package lobby

import (
	"testing"
	"time"
)

func pairUp(a, b client) {
	a.t.Helper()
	b.must("pair", a.must("pair").Code)
}

func TestWhatOnlyAPartnerWouldSeeWaitsForTheEnd(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, finch := c.members("otter heron lynx wren"), c.member("finch")
		otter, lynx := p[0], p[2]
		pairUp(otter, lynx)
		pairCode, finchsCode := otter.must("pair").Code, finch.must("pair").Code
		shared, _ := beginDaily("duel clock=3d", otter, lynx)
		sent, got := otter.must("challenge lynx clock=1d").Code, lynx.must("challenge otter clock=2d").Code
		second := c.member("otter")
		second.must("join", shared)
		c.pass(time.Second)
		sitDown("pairs", p...)
		lynx.heard()
		for _, line := range []string{
			"resign", "draw", "unpair", "pair", "pair finch", "join " + finchsCode, "visit " + finchsCode, "block lynx", "follow lynx",
			"cancel " + sent, "decline " + got, "accept " + got, "join " + got, "watch " + shared,
			"play duel clock=3d", "play pairs clock=3d", "open pairs clock=3d",
		} {
			if _, err := second.Do(line); err == nil || line != "draw" && codeOf(err) != "silenced" {
				t.Errorf("%s: got %v", line, err)
			}
		}
		finch.refused("unavailable", "pair", pairCode)
		equal(t, "the partner hears", lynx.heard(), "")
		second.must("mute heron")
		second.must("leave")
		second.must("new duel clock=3d")

		p[1].must("resign")
		second.must("unpair")
		equal(t, "afterwards", lynx.heard(), "unpaired")
	})
}

func TestAPairsEntryWaitsForTheEndOfItsMatch(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		pairUp(p[0], p[2])
		other, entered := p[1].must("organise swiss pairs").Code, organise("swiss pairs", p[0])
		code := organise("arena pairs", p...)
		p[0].must("begin", code)
		c.pass(time.Second)
		for _, line := range []string{"withdraw " + entered, "cancel " + entered, "addbot " + entered, "enter " + other, "join " + other} {
			p[0].refused("silenced", line)
		}
		p[0].must("join", code) // the way back
		p[1].must("enter", other)
		p[0].must("withdraw", code) // which the opponents see too
		p[0].refused("silenced", "enter", code)
	})
}

func TestALiveTableThatAPartnerOpensIsNotListed(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		sitDown("pairs", p...)
		begin(p...)
		p[2].must("resign")
		c.pass(time.Second)
		p[2].must("open duel clock=4+3 listed")
		equal(t, "for the partner", len(p[0].Room().Open), 0)
		equal(t, "for others", len(c.member("finch").Room().Open), 1)
	})
}
