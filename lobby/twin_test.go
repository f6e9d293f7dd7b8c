package lobby

import (
	"testing"
	"time"

	"tsuefa/engine"
)

// followCopy starts a duel, and plays it to a position of finishedDuel's. Red is the first.
func followCopy(clock string, p ...client) {
	for sitDown("duel "+clock, p...); ; sitDown("duel "+clock, p...) {
		if begin(p...); p[0].view().Turn == engine.Red { // in a daily match the server throws
			break
		}
	}
	shuffle(p[0], p[1])
}

func TestACopyOfAMatchThatIsNotInMemoryGetsNoAdvice(t *testing.T) {
	for name, goAway := range map[string]func(c *club, players []client){
		"left":      func(c *club, players []client) { closeAll(players...); c.pass(5 * time.Minute) },
		"restarted": func(c *club, _ []client) { c.restartAfter(time.Hour) },
		"upgraded":  func(c *club, _ []client) { c.sql(`DELETE FROM running_positions`); c.restartAfter(time.Hour) },
	} {
		for _, clock := range []string{"clock=3d", "clock=none"} {
			t.Run(name+" "+clock, func(t *testing.T) {
				inClub(t, Config{}, func(c *club) {
					p := c.members("otter heron spare other")
					copied := finishedDuel(p[2], p[3])
					followCopy(clock, p[:2]...)
					running := p[0].table().Code
					goAway(c, p)
					equal(t, "in memory", c.loaded(), 0)
					spare := c.guest("wren")
					spare.refused("copied_match", "review", copied, "red")
					spare.refused("copied_match", "playon", copied, "6 red")
					record, _ := spare.Record(copied)
					_, err := spare.Chances(t.Context(), &record)
					equal(t, "the replay's graph", codeOf(err), "copied_match")

					otter := c.member("otter")
					otter.must("join", running)
					otter.must("resign")
					spare.must("playon", copied, "6 red")
				})
			})
		}
	}
}

func TestPracticeGetsNoAdviceOnceARunningMatchHasItsPosition(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron spare other")
		p[2].must("playon", finishedDuel(p[2], p[3]), "12 red")
		p[2].must("odds")
		followCopy("clock=3d", p[:2]...)
		closeAll(p[:2]...)
		for _, line := range []string{"hint", "odds", "takeback"} {
			p[2].refused("copied_match", line)
		}
	})
}
