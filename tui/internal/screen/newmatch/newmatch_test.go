package newmatch_test

import (
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/tui/internal/tuitest"
)

func TestChoosingModeClockAndLevel(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		v := s.VisitAs("otter")
		v.ClickEach("New match", "Against the computer")
		v.Press(tuitest.Right, tuitest.Down, tuitest.Down, tuitest.Right, tuitest.Down, tuitest.Right, tuitest.Right, tuitest.Enter)
		if table := v.Match(); table.Mode != engine.FFA3 || table.Clock.String() != "3+2" || table.Players[engine.Yellow].Computer != bot.Hard {
			t.Errorf("got %v against %+v with the clock %v", table.Mode, table.Players[engine.Yellow], table.Clock)
		}
	})
}

func TestAWrongCodeOrNameOrAFullTableHasAWayOn(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		code := tuitest.Do(t, s.LogIn("heron"), "open duel bots=easy").Code
		v := s.VisitAs("otter")
		v.Click("Friends and ratings")
		v.Click("Find a player")
		v.Press("nobody", tuitest.Enter)
		v.Wait(`Nobody here is called "nobody".`)
		v.Press(tuitest.Esc, tuitest.Esc)
		v.ClickEach("New match", "Enter a code")
		v.Press(strings.Repeat("A", 26), tuitest.Enter)
		v.Wait("No seat waits for that token")
		v.Press("\x15"+strings.ToLower(code)+"x", tuitest.Enter)
		v.Wait("No table has the code")
		v.Press(tuitest.Backspace, tuitest.Enter)
		v.Wait("p join the queue")
		if table := v.Match(); table.Code != code || table.You != engine.NoSeat {
			t.Errorf("is in seat %q at %s", table.You, table.Code)
		}
	})
}

func TestAGuestComesBackWithTheirToken(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		first := s.Visit(tuitest.Client{Name: "otter", Guest: true})
		first.Press(tuitest.Enter)
		code, token := first.Match().Code, first.Session.Status().Token
		if err := first.HangUp(); err != nil {
			t.Fatal(err)
		}
		second := s.Visit(tuitest.Client{Name: "stoat", Guest: true})
		second.ClickEach("New match", "Enter a code")
		second.Press(token, tuitest.Enter)
		if table := second.Match(); table.Code != code || table.You != engine.Red {
			t.Errorf("is in seat %q at %s, and was red at %s", table.You, table.Code, code)
		}
	})
}

func TestAPairWaitsTogetherAndIsOfferedComputerPlayers(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron := s.VisitAs("otter"), s.VisitAs("heron")
		otter.ClickEach("New match", "Two on two")
		otter.Press(tuitest.Enter)
		heron.ClickEach("New match", "Enter a code")
		heron.Press(otter.WaitPattern(`join \w+`), tuitest.Enter)
		otter.Wait("You are a pair with heron.")
		otter.Click("Find another pair")
		heron.Wait("2 players waiting")
		heron.Press(tuitest.Esc)
		otter.Wait("Your pair has stopped waiting")
		otter.Click("Find another pair")
		heron.Click("Add computer players")
		if table := otter.Match(); table.Players[(table.You+2)%4].Name != "heron" || table.Players[(table.You+1)%4].Computer == 0 {
			t.Errorf("otter is %v among %+v", table.You, table.Players)
		}
	})
}

func TestAChallengeIsDeclinedAndThenAccepted(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron := s.VisitAs("otter"), s.VisitAs("heron")
		challenge := func() {
			otter.Click("Lobby")
			otter.Click("heron")
			otter.Press(tuitest.Enter, tuitest.Enter)
			heron.Wait("otter challenges you: duel, 5+3.")
		}
		challenge()
		heron.Press("i", tuitest.Down, tuitest.Enter)
		otter.Wait("heron has declined.")
		otter.Press(tuitest.Esc)
		challenge()
		heron.Click("Challenge")
		heron.Press(tuitest.Enter)
		if otter.Match().Code != heron.Match().Code {
			t.Error("they are in different matches")
		}
	})
}

func TestARequestToPairIsWithdrawn(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		heron, otter := s.VisitLater("heron"), s.VisitLater("otter")
		otter.ClickEach("New match", "Two on two", "Invite by name", "heron")
		heron.Wait("Pair up?")
		otter.Click("Withdraw the invitation")
		heron.WaitGone("Pair up?")
	})
}
