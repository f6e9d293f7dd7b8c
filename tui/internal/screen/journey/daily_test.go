package journey_test

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/tuitest"
)

// moveUntilRated has both move, whoever is first: a match that ends sooner does not count.
func moveUntilRated(t *testing.T, s *tuitest.Server, code, one, other string) {
	t.Helper()
	for _, name := range []string{one, other, one} {
		player := s.LogIn(name)
		tuitest.Do(t, player, "join "+code)
		tuitest.Move(t, player)
		player.Close()
	}
}

func TestAChallengeReachesSomebodyWhoIsOffline(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		s.LogInAndDo("hedgehog")
		s.LogInAndDo("heron")
		otter := s.VisitLater("otter")
		otter.ClickEach("New match", "With friends", "Challenge a player")
		otter.Press("her")
		otter.WaitGone("hedgehog")
		otter.Press(tuitest.Tab)
		otter.Wait("› heron")
		otter.Press(tuitest.Enter, tuitest.Down, tuitest.Right, tuitest.Right, tuitest.Down, tuitest.Right, tuitest.Enter)
		otter.SetUpAndGo("14 days a turn · rated", "invited", "set up")

		heron := s.VisitLater("heron")
		heron.Wait("► Challenge  otter", "otter challenges you: duel, 14 days a turn, rated.")
		if title := heron.State().Title; title != "(1) Tsu-e-fa" {
			t.Errorf("the window's title is %q", title)
		}
		heron.Press(tuitest.Enter, tuitest.Enter)
		code := heron.Match().Code
		heron.SetUpAndGo()
		moveUntilRated(t, s, code, "otter", "heron")
		s.LogInAndDo("heron", "join "+code, "resign")

		otter = s.VisitLater("otter")
		otter.Wait("► You won    heron", "+158 → 1658?", "otter beat heron")
		otter.Press(tuitest.Enter)
		if otter.Match().Code != code {
			t.Error("the result leads to another match")
		}
		_ = otter.HangUp()
		if otter = s.VisitLater("otter"); otter.Shows("Waiting for you") {
			t.Errorf("the result is told twice:\n%s", otter.Text())
		}
		otter.ClickEach("Friends and ratings", "heron")
		otter.Wait("You against them: won 1, drawn 0, lost 0")
	})
}

func TestADailyChallengeIsDeclinedOrCalledOff(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		s.LogInAndDo("heron")
		s.LogInAndDo("otter", "challenge heron clock=2d")
		heron := s.VisitLater("heron")
		heron.Press(tuitest.Enter)
		heron.Click("Decline")
		heron.WaitGone("Waiting for you")
		_ = heron.HangUp()

		s.LogInAndDo("otter", "join "+s.LogInAndDo("otter", "challenge heron clock=5d"), tuitest.SetUp)
		otter := s.VisitLater("otter")
		otter.ClickEach("Your matches", "Invited", "Call it off")
		otter.Press(tuitest.Down, tuitest.Enter)
		if otter.Wait(tuitest.HomeText); len(s.MatchesOf("otter")) != 0 || s.VisitLater("heron").Shows("Challenge  ") {
			t.Errorf("a challenge is left: %+v", s.MatchesOf("otter"))
		}
	})
}

func TestAnOpenChallengeWaitsForWhoeverComesNext(t *testing.T) {
	for _, rated := range []bool{true, false} {
		t.Run(map[bool]string{true: "rated", false: "unrated"}[rated], func(t *testing.T) {
			tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
				otter := s.VisitLater("otter")
				if otter.Click("Leave one"); !rated {
					otter.Click("Meet by")
				}
				otter.Press(tuitest.Enter)
				tuitest.Pass(time.Second)
				otter.Press(tuitest.Enter)
				otter.Click("say something")
				otter.Press("Good luck!", tuitest.Enter)
				otter.Wait("otter: Good luck!")
				_ = otter.HangUp()
				if otter = s.VisitLater("otter"); !otter.Shows("Yours") {
					t.Errorf("otter's own challenge is not listed:\n%s", otter.Text())
				}
				_ = otter.HangUp()

				guest := s.Visit(tuitest.Client{Name: "stoat", Guest: true})
				guest.Click("duel · 3 days")
				guest.Wait("ssh-keygen")

				heron := s.VisitLater("heron")
				heron.Press(tuitest.Tab, tuitest.Enter)
				if table := heron.Match(); table.Rated != rated || table.Players[engine.Red].Name != "otter" {
					t.Errorf("heron is at %+v", table)
				}
			})
		})
	}
}

func TestFourWhoAreNeverOnTogetherGatherForPairs(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		for _, name := range strings.Fields("heron badger marten") {
			s.LogInAndDo(name)
		}
		s.LogInAndDo("otter", "pair heron")
		heron := s.VisitLater("heron")
		heron.Press(tuitest.Enter, tuitest.Enter)
		heron.ClickEach("New match", "With friends")
		heron.Press(tuitest.Up, tuitest.Up, tuitest.Up)
		heron.Wait("Your partner", "While they are not here")
		heron.Press("3", "d", tuitest.Enter)
		heron.Click("Open the table")
		tuitest.Pass(time.Second)
		heron.Press(tuitest.Enter)
		code := strings.TrimPrefix(heron.WaitPattern(`join \w+`), "join ")
		heron.Press(tuitest.Down)
		heron.ClickEach("free", "Invite a player", "badger")
		heron.Wait("invited")
		heron.Press("t", "Bring a friend", tuitest.Enter)
		_ = heron.HangUp()

		otter := s.VisitLater("otter")
		otter.Wait("► Set up")
		otter.Press(tuitest.Enter)
		otter.SetUpAndGo("Your team", "heron", "[1 h ago] heron: Bring a friend")

		badger := s.VisitLater("badger")
		badger.Press(tuitest.Enter, tuitest.Enter)
		badger.SetUpAndGo("badger · you")

		marten := s.VisitLater("marten")
		marten.ClickEach("New match", "With friends", "Enter a code")
		marten.Press(code, tuitest.Enter)
		marten.Match()
		marten.SetUpAndGo()
		for _, name := range []string{"badger", "marten"} {
			s.LogInAndDo(name, "join "+code, "resign")
		}

		otter = s.VisitLater("otter")
		otter.Wait("You won    badger, marten", "heron, otter beat")
		otter.Press("x")
		otter.WaitGone("Waiting for you")
		otter.ClickEach("Friends and ratings", "heron", "Profile")
		otter.Wait("You as partners: won 1, drawn 0, lost 0", "badger, marten · with otter")
	})
}

func TestALiveMatchLostWhileAwayIsTold(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron := s.LogIn("otter"), s.LogIn("heron")
		tuitest.Do(t, heron, "join "+tuitest.Do(t, otter, "new duel clock=1+0 rated").Code, tuitest.SetUp)
		tuitest.Do(t, otter, tuitest.SetUp, "throw rock")
		tuitest.Do(t, heron, "throw scissors")
		tuitest.Move(t, otter)
		tuitest.Move(t, heron)
		otter.Close()
		tuitest.Pass(10 * time.Minute)

		stranger := s.VisitLater("badger")
		stranger.Click("heron beat otter")
		stranger.Wait("That was at a private table")
		heron.Close()
		tuitest.Pass(time.Minute)
		stranger.Click("heron beat otter")
		stranger.WaitGone(tuitest.HomeText)

		v := s.VisitLater("otter")
		v.Wait("► You lost   heron", "-158 → 1342?")
		v.Press(tuitest.Enter)
		if table := v.Match(); table.View.Result != engine.Won {
			t.Errorf("the row leads to %+v", table)
		}
		v.Do("leave")
		if v.Wait(tuitest.HomeText); v.Shows("You lost") {
			t.Errorf("the result is told twice:\n%s", v.Text())
		}
	})
}
