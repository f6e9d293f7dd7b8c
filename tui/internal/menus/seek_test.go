package menus_test

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/tuitest"
)

func seek(v *tuitest.Visitor, keys ...string) {
	choose(v, "New match", "Quick pairing")
	v.Press(keys...)
	v.Click("Find a game")
}

func TestTheComputerIsCalledOffWhenASeekIsMet(t *testing.T) {
	inClub(t, func(t *testing.T, c club) {
		otter := c.come("otter")
		seek(otter)
		otter.Wait("Nobody else is here")
		golden(otter, "home/seeking-alone")
		otter.Press(enter)
		otter.Wait("You are still waiting")
		solo := match(otter).Code
		pass(time.Minute)
		if bells := otter.State().Bells; bells != 0 {
			t.Fatalf("%d bells before anybody came", bells)
		}

		heron := c.Visit(tuitest.Client{Name: "heron"})
		heron.Click("duel · 5+3")
		otter.Wait("Somebody has come!")
		if code := match(otter).Code; code == solo || code != match(heron).Code || otter.State().Bells == 0 {
			t.Errorf("otter is at %s, after %s, and heard %d bells", code, solo, otter.State().Bells)
		}
	})
}

func TestSeekersWithDifferentClocksSeeEachOther(t *testing.T) {
	inClub(t, func(t *testing.T, c club) {
		otter, heron := c.come("otter"), c.come("heron")
		choose(otter, "New match", "Quick pairing", "Another clock")
		otter.Press("15d", enter)
		otter.Wait(`"15d" is not a clock`)
		otter.Press("\x150.5+1", enter)
		otter.Click("Find a game")
		seek(heron, down, down, left)
		otter.Wait("Play heron")
		heron.Click("Play otter")
		if table := match(otter); table.Clock.String() != "0.5+1" || table.Code != match(heron).Code {
			t.Errorf("otter is at %+v", table)
		}
	})
}

func TestALoneSeekerLeavesADailyChallenge(t *testing.T) {
	inClub(t, func(t *testing.T, c club) {
		otter := c.come("otter")
		seek(otter)
		otter.Click("Daily, with whoever")
		setUpAndGo(otter, "3 days a turn")
		if own := c.matches("otter"); len(own) != 1 || !own[0].Seek || !own[0].SetUp || own[0].Mode != engine.Duel {
			t.Errorf("otter has %+v", own)
		}
	})
}

func TestAFriendIsHeardToComeAndCanBeChallenged(t *testing.T) {
	inClub(t, func(t *testing.T, c club) {
		c.connectAndDo("heron")
		otter := c.come("otter")
		choose(otter, "Friends and ratings", "Find a player", "heron", "Follow")
		otter.Wait("Stop following")
		otter.Press(esc, esc)
		heron := c.come("heron")
		if otter.Wait("heron has come online.", "● online"); otter.State().Bells != 1 {
			t.Errorf("otter heard %d bells", otter.State().Bells)
		}
		choose(otter, "● online", "Challenge", "Send the challenge")
		heron.Wait("otter challenges you: duel, 5+3.")
		otter.Press(esc)
		heron.WaitGone("Waiting for you")
	})
}
