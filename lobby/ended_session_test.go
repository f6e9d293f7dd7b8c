package lobby

import (
	"testing"

	"tsuefa/engine"
)

func TestAnEndedSessionIsNoWitnessOfAResult(t *testing.T) {
	inClub(t, Config{Admins: []string{keyOf("boss")}}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		sitDown("duel clock=3d", otter, heron)
		c.member("boss").must("admin kick heron")
		otter.must("resign")
		c.pass(0)
		equal(t, "heron's inbox", c.member("heron").items(), "result")
	})
}

func TestADeletedAccountIsNotSeatedFromTheQueue(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("otter heron lynx")
		party("duel", all)
		all[2].must("delete account")
		all[1].must("leave")
		equal(t, "blue is taken", all[0].table().Chairs[engine.Blue].Taken, false)
		equal(t, "the queue", all[0].queue(), "")
	})
}

func TestAResultIsSeenAlsoDuringALivePairsMatch(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		code := sitDown("duel clock=3d", otter, heron)
		heron.must("leave")
		otter.must("resign")
		heron.must("new pairs bots=easy")
		second := c.member("heron")
		second.must("join", code)
		c.pass(0)
		equal(t, "heron is silenced", second.Status().Silenced, true)
		equal(t, "heron's inbox", second.items(), "")
	})
}

func TestADailyRoundDoesNotWaitForABannedEntrant(t *testing.T) {
	inClub(t, Config{Admins: []string{keyOf("boss")}}, func(c *club) {
		all := c.members("otter heron")
		code := organise("swiss duel clock=1d", all...)
		// As if the ban had been stored, and the withdrawal that follows it had not.
		c.sql(`INSERT INTO sanctions (kind, name, account, keys, address, guests_only, reason, until)
			SELECT 'ban', name, id, '[]', '', 0, 'rude', 0 FROM accounts WHERE name = 'heron'`)
		c.restartAfter(0)
		otter := c.member("otter")
		otter.must("begin", code)
		c.pass(0)
		equal(t, "otter's matches", len(otter.matches()), 0)
	})
}
