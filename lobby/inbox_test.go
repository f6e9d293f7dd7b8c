package lobby

import (
	"strings"
	"testing"
	"time"
)

func TestAnOfferOfADrawIsAnItemWhileItStands(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		code, p := beginDaily("duel clock=3d", c.members("otter heron")...)
		p[1].must("leave")
		p[1].heard()
		p[0].must("draw")
		equal(t, "the notice", p[1].heard(), "draw_offered")
		equal(t, "the item", p[1].items(), "draw")
		p[1].must("join", code)
		equal(t, "once it is seen", p[1].items(), "")
		p[1].must("draw no")
		p[1].must("leave")
		p[0].must("draw")
		p[0].must("resign")
		equal(t, "after the end", p[1].items(), "result")
	})
}

func TestATurnIsRemindedOfOnceWhenAQuarterIsLeft(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		code, p := beginDaily("duel clock=4d", c.members("otter heron")...)
		first, second := p[0].Status().Name, p[1].Status().Name
		closeAll(p...)
		c.pass(2 * day)
		c.restartAfter(5 * day) // which is charged to nobody
		c.pass(day - time.Minute)
		equal(t, "too early", c.inboxOf(first), "")
		c.pass(2 * time.Minute)
		equal(t, "in time", c.inboxOf(first)+","+c.inboxOf(second), "deadline,")

		mover := c.member(first)
		mover.must("join", code)
		mover.must("draw")
		c.pass(2 * time.Hour)
		equal(t, "in the same turn", mover.items(), "")
		mover.step()
		c.pass(3*day + time.Minute)
		equal(t, "in the next", strings.HasPrefix(c.inboxOf(second), "deadline"), true)
	})
}

func TestAnEntrantWhoIsAwayHasTheTournamentsLatestStage(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron wren")
		code := organise("swiss duel clock=3d in=1h", p...)
		closeAll(p[1:]...)
		c.restartAfter(0)
		c.pass(49 * time.Minute)
		equal(t, "long before", c.inboxOf("heron"), "")
		c.pass(2 * time.Minute)
		equal(t, "ten minutes before", c.inboxOf("heron"), "tournament_soon")
		otter := c.member("otter")
		otter.must("reschedule", code, "in=1h")
		equal(t, "moved", c.inboxOf("heron")+","+otter.items(), "tournament_moved,")
		c.pass(51 * time.Minute)
		equal(t, "before the new start", c.inboxOf("heron"), "tournament_soon")
		otter.must("cancel", code)
		equal(t, "cancelled", c.inboxOf("heron")+","+otter.items(), "tournament_cancelled,")
		heron := c.member("heron")
		heron.must("watch", code)
		equal(t, "once the page was opened", heron.items(), "")
	})
}

func TestWhoeverEntersInTheLastMinutesHasTheReminderUntilTheyWithdraw(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		code := organise("swiss duel in=2m", p...)
		p[1].must("watch", code)
		equal(t, "entered", p[1].items(), "tournament_soon")
		p[1].must("withdraw")
		equal(t, "withdrawn", p[1].items(), "")
	})
}

func TestAForfeitInALeagueIsNamedAndNotCalledOff(t *testing.T) {
	league := func(c *club) (code string, boss client) {
		p, boss := c.members("otter heron"), c.member("boss")
		code = boss.must("organise swiss duel clock=1d rounds=3").Code
		boss.must("addbot", code)
		boss.must("addbot", code)
		for _, each := range p {
			each.must("enter", code)
		}
		closeAll(p...)
		boss.must("begin", code)
		c.pass(time.Minute)
		return code, boss
	}
	t.Run("a missed deadline", func(t *testing.T) {
		inClub(t, Config{}, func(c *club) {
			league(c)
			c.pass(day)
			inbox := c.inboxOf("otter")
			equal(t, inbox, strings.Contains(inbox, "forfeited") && !strings.Contains(inbox, "result"), true)
		})
	})
	t.Run("an expulsion", func(t *testing.T) {
		inClub(t, Config{}, func(c *club) {
			p, boss := c.members("otter heron"), c.member("boss")
			code := boss.must("organise swiss duel clock=1d").Code
			for _, each := range p {
				each.must("enter", code)
			}
			closeAll(p...)
			boss.must("begin", code)
			boss.must("expel", code, "heron")
			equal(t, "the opponent", c.inboxOf("otter"), "tournament_over won_by_forfeit")
			equal(t, "the expelled", c.inboxOf("heron"), "expelled")
		})
	})
}
