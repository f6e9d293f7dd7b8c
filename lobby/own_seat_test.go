package lobby

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/store"
)

func TestAGuestWhoComesAgainGetsTheirSeatAndName(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		masha, otter := c.guest("masha"), c.member("otter")
		code := masha.must("new duel clock=none").Code
		token := masha.Status().Token
		otter.must("join", code)

		again := c.guest("masha") // the first connection has died unnoticed
		_, err := again.Do("join " + code)
		equal(t, "the seat that is pointed out", detailOf(err), "masha")
		_, err = c.guest("petya").Do("join " + code)
		equal(t, "to a classmate", detailOf(err), "")
		again.must("resume", token)
		equal(t, "by the token", again.Status().Name, "masha")

		watcher := c.guest("masha")
		watcher.must("watch", code)
		equal(t, "the watcher is told", watcher.heard(), "your_seat")
		masha.Close()
		again.Close()
		c.pass(match.AwayPatience)
		otter.must("handback red masha2") // the host is the one who is away
		equal(t, "by a handback", watcher.Status().Name+" "+otter.table().Players[engine.Red].Name, "masha masha")
		c.read(func(s *store.Store) {
			stored, _ := s.Match(code)
			equal(t, "on the disk", stored.Seats[engine.Red].Name, "masha")
		})

		owner := c.guest("guest")
		owner.must("resume", token)
		equal(t, "once the token takes it back", owner.Status().Name+" "+watcher.Status().Name, "masha masha2")
	})
}

func TestAGuestWhoComesAgainBeforeTheStart(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, masha := c.member("otter"), c.guest("masha")
		code := otter.must("open ffa3").Code
		masha.must("join", code)
		again, late := c.guest("masha"), c.guest("masha")
		again.must("join", code)
		equal(t, "at a table with room", strings.Contains(again.heard(), "your_seat"), true)

		masha.Close()
		c.pass(time.Second)
		late.must("join", code)
		equal(t, "in the chair that waited", otter.table().Chairs[engine.Blue].Name, "masha")
	})
}
