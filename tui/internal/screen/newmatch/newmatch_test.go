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
		v.Press(tuitest.Right, tuitest.Down, tuitest.Right, tuitest.Down, tuitest.Right, tuitest.Right, tuitest.Enter)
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
		v.ClickEach("New match", "With friends", "Enter a code")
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
		second.ClickEach("New match", "With friends", "Enter a code")
		second.Press(token, tuitest.Enter)
		if table := second.Match(); table.Code != code || table.You != engine.Red {
			t.Errorf("is in seat %q at %s, and was red at %s", table.You, table.Code, code)
		}
	})
}

func TestAPairWaitsTogetherAndIsOfferedComputerPlayers(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron := s.VisitAs("otter"), s.VisitAs("heron")
		otter.ClickEach("Lobby", "heron", "Ask to be your partner")
		heron.Click("Pair up?")
		heron.Press(tuitest.Enter)
		otter.Wait("You and heron are a pair.")
		otter.Press(tuitest.Esc, tuitest.Esc)
		otter.ClickEach("New match", "With anybody")
		otter.Wait("two on two", "Your partner")
		otter.Click("Find a game")
		heron.Wait("Nobody else is waiting")
		heron.Press(tuitest.Esc)
		otter.Wait("Your pair has stopped waiting")
		otter.Click("Find a game")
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

func TestTwoOnTwoWithFriendsIsFourKeysFromHome(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		v := s.Visit(tuitest.Client{Name: "otter", Guest: true})
		v.Press(tuitest.Down, tuitest.Enter, tuitest.Enter, tuitest.Enter)
		table := v.Session.Status().Table
		if table == nil || table.Mode != engine.Pairs || table.Listed {
			t.Fatalf("the keys led to %+v", table)
		}
		v.Wait("join " + table.Invitation)
	})
}

func TestEachFormRemembersItsLastTermsOnTheNextConnection(t *testing.T) {
	for form, c := range map[string]struct{ keys, shown []string }{
		"With friends":         {[]string{tuitest.Left, tuitest.Down, tuitest.Right, tuitest.Down, tuitest.Right}, []string{"Four players", "‹ 10+5 ›", "‹ yes ›"}},
		"With anybody":         {[]string{tuitest.Right, "7", "+2", tuitest.Enter, tuitest.Down, tuitest.Down, tuitest.Right}, []string{"Three players", "‹ 7+2 ›", "‹ open table ›"}},
		"Against the computer": {[]string{tuitest.Left, tuitest.Down, tuitest.Left}, []string{"Two pairs", "‹ 14 days a turn ›"}},
	} {
		t.Run(form, func(t *testing.T) {
			tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
				first := s.VisitAs("otter")
				first.ClickEach("New match", form)
				first.Press(append(c.keys, tuitest.Enter)...)
				first.Do("leave")
				_ = first.HangUp()

				second := s.VisitLater("otter")
				second.ClickEach("New match", form)
				second.Wait(c.shown...)
			})
		})
	}
}

func TestAFormIgnoresASettingThatItCouldNotHaveWritten(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		v := s.VisitAs("otter")
		for _, value := range []string{"duel", "duel_", "chess_3+2", "duel_99d", "duel_any", "pairs_5+3_listed"} {
			v.Do("set last_friends " + value)
			v.ClickEach("New match", "With friends", "Open the table")
			if table := v.Session.Status().Table; table == nil || table.Mode != engine.Pairs || table.Clock.String() != "5+3" || table.Listed {
				t.Fatalf("%s led to %+v", value, table)
			}
			v.Do("leave")
		}
	})
}

func TestAGuestIsOfferedNoDailyClockAndOpensATableForAnybody(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		v := s.Visit(tuitest.Client{Name: "otter", Guest: true})
		v.ClickEach("New match", "With anybody")
		v.Press("3", "d", tuitest.Enter)
		v.Wait("ssh-keygen", "‹ 5+3 ›")
		v.Press(tuitest.Down, tuitest.Right, tuitest.Right, tuitest.Right)
		v.Wait("‹ any")
		v.ClickEach("quick pairing", "Open the table")
		s.VisitAs("heron").Wait("otter", "duel · 5+3")
	})
}
