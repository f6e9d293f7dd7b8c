package newmatch_test

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/tuitest"
)

func seek(v *tuitest.Visitor, keys ...string) {
	v.ClickEach("New match", "With anybody")
	v.Press(keys...)
	v.Click("Find a game")
}

func TestTheComputerWaitsWhenASeekIsMet(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		otter := s.VisitLater("otter")
		seek(otter)
		otter.Wait("Nobody else is waiting")
		otter.GoldenWithoutCodes("seeking-alone")
		otter.Press(tuitest.Enter)
		otter.Wait("You are still waiting")
		solo := otter.Match().Code
		tuitest.Pass(time.Minute)
		if bells := otter.State().Bells; bells != 0 {
			t.Fatalf("%d bells before anybody came", bells)
		}

		heron := s.Visit(tuitest.Client{Name: "heron"})
		heron.Click("duel · 5+3")
		otter.Wait("Somebody has come!")
		if code := otter.Match().Code; code == solo || code != heron.Match().Code || otter.State().Bells == 0 {
			t.Errorf("otter is at %s, after %s, and heard %d bells", code, solo, otter.State().Bells)
		}
	})
}

func TestSeekersWithDifferentClocksSeeEachOther(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron := s.VisitLater("otter"), s.VisitLater("heron")
		otter.ClickEach("New match", "With anybody")
		otter.Press("1", "5d", tuitest.Enter)
		otter.Wait(`"15d" is not a clock`)
		otter.Press("\x150.5+1", tuitest.Enter)
		otter.Click("Find a game")
		seek(heron, tuitest.Down, tuitest.Left)
		otter.Wait("Play heron")
		heron.Click("Play otter")
		if table := otter.Match(); table.Clock.String() != "0.5+1" || table.Code != heron.Match().Code {
			t.Errorf("otter is at %+v", table)
		}
	})
}

func TestALoneSeekerLeavesADailyChallenge(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		otter := s.VisitLater("otter")
		seek(otter)
		otter.Click("Daily, with whoever")
		otter.SetUpAndGo("3 days a turn")
		if own := s.MatchesOf("otter"); len(own) != 1 || !own[0].Seek || !own[0].SetUp || own[0].Mode != engine.Duel {
			t.Errorf("otter has %+v", own)
		}
	})
}

func TestASeekerCountsOnlyTheOthers(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		heron, otter := s.LogIn("heron"), s.VisitAs("otter")
		seek(otter, tuitest.Left)
		otter.Wait("Nobody else is waiting for this")
		tuitest.Do(t, heron, "play pairs clock=5+3")
		otter.Wait("1 other player is waiting")
	})
}
