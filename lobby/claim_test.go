package lobby

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
)

func (p client) claimOn(seat engine.Seat) string { return p.table().Chairs[seat].ClaimedBy }

// followsAgain is a guest who follows an invitation, from the address that all others have.
func (c *club) followsAgain(user, code string) client {
	again := c.guest(user)
	again.must("visit", code)
	return again
}

func TestTheHostIsAskedAtOnceAboutAGuestWhoComesAgain(t *testing.T) {
	for _, phase := range []string{"setting up", "the host's move"} {
		t.Run(phase, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				otter, masha, lynx := c.member("otter"), c.guest("masha"), c.member("lynx")
				code := sitDown("ffa3", otter, masha, lynx)
				if phase != "setting up" {
					begin(otter, masha, lynx)
				}
				masha.Close()
				again := c.followsAgain("masha", code)
				equal(t, "the claim", otter.claimOn(engine.Blue), "masha2")
				equal(t, "who is asked", again.table().Asked, engine.Seats(0).With(engine.Red))
				equal(t, "whose figures are shown before the yes", again.view().You, engine.NoSeat)
				lynx.refused("not_host", "handback blue masha2")
				otter.must("handback blue masha2")
				equal(t, "whose figures are shown after it", again.view().You, engine.Blue)
				equal(t, "the name", again.Status().Name, "masha")
				equal(t, "who is asked afterwards", otter.table().Asked, 0)
			})
		})
	}
}

func TestOnlyTheSameAddressAndUserNameClaimASeat(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, masha := c.member("otter"), c.guest("masha")
		masha.must("name Maria")
		code := sitDown("duel", otter, masha)
		masha.Close()
		c.followsAgain("petya", code)
		c.followsAgain("Maria", code)
		c.visit(Visitor{User: "masha", Via: ViaText, Address: netip.MustParseAddr("192.0.2.99")}).must("visit", code)
		equal(t, "the claim", otter.claimOn(engine.Blue), "")
		otter.refused("not_overdue", "handback blue petya")
		otter.refused("not_claimed", "handback blue petya no")

		again := c.followsAgain("masha", code)
		equal(t, "the claim of the guest who had changed her name", otter.claimOn(engine.Blue), again.Status().Name)
		again.Close()
		equal(t, "the claim once she has gone again", otter.claimOn(engine.Blue), "")
	})
}

func TestARefusedGuestStaysASpectator(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, masha := c.member("otter"), c.guest("masha")
		code := sitDown("duel", otter, masha)
		masha.Close()
		again := c.followsAgain("masha", code)
		otter.must("handback blue masha2 no")
		equal(t, "the guest is told", strings.Contains(again.heard(), "seat_refused"), true)
		equal(t, "the claim", otter.claimOn(engine.Blue), "")
		otter.refused("not_overdue", "handback blue masha2")
		otter.must("resign")
		equal(t, "the seat after the match", again.table().You, engine.NoSeat)
	})
}

func TestTheOthersAreAskedAboutTheHost(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		masha, otter, lynx := c.guest("masha"), c.member("otter"), c.member("lynx")
		code := sitDown("ffa3", masha, otter, lynx)
		masha.Close()
		again := c.followsAgain("masha", code)
		equal(t, "who is asked", again.table().Asked, engine.Seats(0).With(engine.Blue).With(engine.Yellow))
		lynx.must("handback red masha2")
		equal(t, "she is host again", again.Status().Host, true)
	})
}

func TestNobodyClaimsAMatchAgainstTheComputer(t *testing.T) {
	for name, goAway := range map[string]func(client){"pauses": func(p client) { p.must("leave") }, "hangs up": func(p client) { p.Close() }} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				pupil := c.guest("guest")
				seat := pupil.must("new pairs bots=easy")
				goAway(pupil)
				classmate := c.followsAgain("guest", seat.Code)
				c.pass(0)
				equal(t, "whose figures the classmate sees", classmate.view().You, engine.NoSeat)
				equal(t, "the claim, which nobody could answer", classmate.claimOn(engine.Red), "")
				equal(t, "where the token leads", c.guest("guest").must("resume", seat.Token).Seat, "red")
			})
		})
	}
}

func TestAnUnansweredClaimEndsWithTheMatch(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		pupil, otter, classmate := c.guest("guest"), c.member("otter"), c.guest("guest")
		code := sitDown("duel", pupil, otter)
		pupil.Close()
		classmate.must("watch", code)
		otter.must("resign")
		equal(t, "the seat of somebody who came to watch", classmate.table().You, engine.NoSeat)
		equal(t, "they are host", classmate.Status().Host, false)
	})
}

func TestASeatIsClaimedOnlyIfItsConnectionFailsTheProbe(t *testing.T) {
	for after, want := range map[time.Duration]string{5 * time.Second: "masha2", time.Minute: ""} {
		t.Run(after.String(), func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				probed := make(chan struct{}, 1)
				otter, masha := c.member("otter"), c.visit(Visitor{User: "masha", Via: ViaText, Probe: func() { probed <- struct{}{} }})
				code := sitDown("duel clock=none", otter, masha)
				c.followsAgain("masha", code)
				<-probed
				equal(t, "the claim on a guest who is connected", otter.claimOn(engine.Blue), "")
				otter.refused("not_absent", "handback blue masha2")
				c.pass(after)
				masha.Close()
				equal(t, "the claim after "+after.String(), otter.claimOn(engine.Blue), want)
			})
		})
	}
}

func TestTwoGuestsWithOneAddressAndUserNameBothComeBack(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, first, second := c.member("otter"), c.guest("pupil"), c.guest("pupil")
		code := sitDown("ffa3 clock=none", otter, first, second)
		second.Close()
		again := c.followsAgain("pupil", code)
		equal(t, "the claims", otter.claimOn(engine.Blue)+"/"+otter.claimOn(engine.Yellow), "/pupil3")
		first.Close()
		otter.must("handback blue pupil3 no")
		otter.must("handback yellow pupil3")
		equal(t, "the second guest's seat", again.view().You, engine.Yellow)
		otter.must("handback blue", c.followsAgain("pupil", code).Status().Name)
	})
}

func TestBeforeTheStartAGuestGetsTheirChairUnasked(t *testing.T) {
	for _, old := range []string{"closed", "dead"} {
		t.Run(old, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				masha, otter := c.guest("masha"), c.member("otter")
				code := masha.must("open pairs").Code
				otter.must("join", code)
				if old == "closed" {
					masha.Close()
				}
				again := c.followsAgain("masha", code)
				masha.Close()
				c.pass(0)
				equal(t, "the seat and the name", again.table().You.String()+" "+again.Status().Name, "red masha")
				equal(t, "she is host again", again.Status().Host, true)
				equal(t, "another seat is taken", otter.table().Chairs[engine.Yellow].Taken, false)
				c.pass(match.AwayPatience)
				equal(t, "the seat later on", again.table().You, engine.Red)
			})
		})
	}
}

func TestAGuestWhoComesBackKeepsTheirScore(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := []client{c.guest("masha"), c.member("otter")}
		code := party("duel", all)
		round(all)
		all[0].must("ready")
		all[1].must("ready")
		all[0].Close()
		again := c.followsAgain("masha", code)
		all[1].must("handback red masha2")
		win(again, again, all[1])
		scores := again.table().Lineup.Scores
		equal(t, "people in the score", len(scores), 2)
		equal(t, "her matches", scores[0].Played, 2)
	})
}

func TestAGuestKeepsTheirNameHoweverOftenTheyComeBack(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, masha := c.member("otter"), c.guest("masha")
		code := sitDown("duel", otter, masha)
		for range 3 {
			masha.Close()
			masha = c.followsAgain("masha", code)
			otter.must("handback blue", masha.Status().Name)
			equal(t, "the name", masha.Status().Name, "masha")
		}
	})
}
