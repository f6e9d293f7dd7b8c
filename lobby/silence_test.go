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
