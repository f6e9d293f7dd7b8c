package table_test

import (
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/tui/internal/tuitest"
)

func TestFourFriendsGatherForPairs(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		host := s.VisitAs("otter")
		host.ClickEach("New match", "With friends")
		host.Press(tuitest.Enter)
		line := host.WaitPattern(`ssh -t -p 2222 example\.org join \w+`)
		if host.State().Mouse {
			t.Error("the invitation cannot be selected")
		}
		if host.Press(tuitest.Down); !host.State().Mouse {
			t.Error("the mouse stays off away from the invitation")
		}
		var friends []*tuitest.Visitor
		for _, name := range []string{"heron", "badger", "marten"} {
			v := s.Visit(tuitest.Client{Name: name, Guest: true})
			v.ClickEach("New match", "With friends", "Enter a code")
			v.Press("\x1b[200~"+line+"\x1b[201~", tuitest.Enter)
			v.Wait(name + " · you")
			friends = append(friends, v)
		}
		heron, badger := friends[0], friends[1]

		badger.Press("?") // the throw must come out from under the rules
		heron.Wait("marten")
		heron.Press("1") // beside otter, where badger sits
		for _, v := range []*tuitest.Visitor{heron, badger} {
			v.Wait("heron wants badger's seat", "with otter")
			v.React()
			v.Press("1")
		}
		heron.Wait("You both threw rock")
		heron.Press("2")
		badger.Wait("You both threw rock")
		badger.Press(tuitest.Enter)
		heron.Wait("You won the throw")

		for _, v := range append(friends, host) {
			v.Press("r")
		}
		if got := host.Match().Players; got[engine.Yellow].Name != "heron" || got[engine.Blue].Name != "badger" {
			t.Errorf("the players are %+v", got)
		}
	})
}

func TestTheHostArrangesTheTable(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		host := s.Visit(tuitest.Client{Name: "otter", First: []string{"open ffa3"}})
		code := host.Session.Status().Table.Code
		guest := s.Visit(tuitest.Client{Name: "heron", First: []string{"join " + code}})
		if guest.Wait("otter"); guest.Shows("Mode, clock") || guest.Shows("Add computer") {
			t.Errorf("a guest is offered the host's powers:\n%s", guest.Text())
		}
		host.Press(tuitest.Down)
		host.Click("heron")
		host.Click("Move to yellow")
		if seat := guest.Session.Status().Table.You; seat != engine.Yellow {
			t.Errorf("heron was moved to %s", seat)
		}
		host.Click("heron")
		host.Click("Remove from the table")
		guest.Wait("The host has removed you", tuitest.HomeText)
		host.Click("free")
		host.Click("Computer, hard")
		host.Press("f", tuitest.Enter)
		if got := host.Match().Players; got[engine.Blue].Computer != bot.Hard || got[engine.Yellow].Computer != bot.Easy {
			t.Errorf("the players are %+v", got)
		}
	})
}

func TestATableThatAllAgreeToRate(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		host := s.Visit(tuitest.Client{Name: "otter", First: []string{"open duel listed"}})
		guest := s.VisitAs("heron")
		guest.Click("Lobby")
		guest.Click("duel · 5+3")
		if host.Wait("► I am ready"); host.State().Bells != 1 {
			t.Errorf("the host heard %d bells when the table filled", host.State().Bells)
		}
		for _, v := range []*tuitest.Visitor{host, guest} {
			v.Wait("otter", "heron")
			v.Click("Play for rating")
		}
		host.Wait("5+3 · rated")
		guest.Press(tuitest.Esc, tuitest.Down, tuitest.Enter)
		guest.Wait(tuitest.HomeText)
		host.Wait("free")
	})
}

func TestOneKeyMakesAFriendThePartner(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		partnerOf := func(v *tuitest.Visitor) string {
			at := v.Session.Status().Table
			return at.Chairs[at.Mode.Partner(at.You)].Name
		}
		all := invited(s, "open pairs", tuitest.Client{}, "otter", "heron")
		host, heron := all[0], all[1]
		heron.Wait("Press 1 to team up with otter.")
		if heron.Press("1"); partnerOf(heron) != "otter" {
			t.Errorf("heron's partner is %q", partnerOf(heron))
		}
		for _, name := range []string{"marten", "lynx"} {
			s.Visit(tuitest.Client{Name: name, First: []string{"visit " + host.Session.Status().Table.Code}})
		}
		if host.Press("4"); partnerOf(host) != "lynx" {
			t.Errorf("at a full table, the host's partner is %q", partnerOf(host))
		}
	})
}

func TestOnlyATwoOnTwoSpeaksOfPartners(t *testing.T) {
	for _, opening := range []string{"open duel", "open ffa3", "open ffa4", "open ffa3 clock=3d"} {
		t.Run(opening, func(t *testing.T) {
			tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
				host := s.Visit(tuitest.Client{Name: "otter", First: []string{opening}})
				tuitest.Do(t, s.LogIn("heron"), "join "+host.Session.Status().Table.Code)
				if strings.Contains(opening, "3d") {
					host.Press(tuitest.Enter) // the formation
				}
				for range 12 {
					if host.Press(tuitest.Down); host.Shows("partner") || host.Shows("team") || !host.Shows("join ") {
						t.Fatal(host.Text())
					}
				}
			})
		})
	}
}

func TestAFriendsChoiceOfLanguageWinsOverTheTables(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		all := invited(s, "open duel lang=en", tuitest.Client{Env: []string{"LANG=en_US.UTF-8"}}, "otter", "masha")
		all[1].Click("Русский")
		all[1].Wait("Как играть", "l English")
		all[1].Press("r")
		all[0].Press("r")
		all[1].Wait("Цу-е-фа")
	})
}

func TestALearnerIsToldWhenOnlyTheyAreMissing(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		all := invited(s, "open ffa3", tuitest.Client{}, "otter", "heron", "masha")
		otter, heron, masha := all[0], all[1], all[2]
		masha.Click("Try the first lesson")
		otter.Press("r")
		otter.Wait("Waiting for heron and masha (in a lesson).")
		if masha.Shows("Everybody is waiting") {
			t.Error("masha is called back while heron is not ready")
		}
		heron.Press("r")
		masha.Click("Finish the lesson first")
		masha.WaitGone("Everybody is waiting")
		masha.Press(tuitest.Esc)
		otter.Wait("Waiting for masha.")
	})
}

func TestALessonEndsWhenTheMatchStarts(t *testing.T) {
	for _, ready := range []string{"before the lesson", "when called"} {
		t.Run(ready, func(t *testing.T) {
			tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
				all := invited(s, "open duel", tuitest.Client{}, "otter", "masha")
				otter, masha := all[0], all[1]
				if ready == "before the lesson" {
					masha.Press("r")
				}
				masha.Click("Try the first lesson")
				masha.WaitGone("Try the first lesson")
				bells := masha.State().Bells
				if otter.Press("r"); ready == "when called" {
					masha.Wait("Everybody is waiting for you")
					masha.Click("I am ready")
				}
				if ready == "before the lesson" {
					masha.Hurry(tuitest.Enter) // meant for the lesson
				}
				if masha.Wait("Your formation", "otter"); masha.State().Bells == bells {
					t.Error("no bell called masha back")
				}
			})
		})
	}
}

func TestTheHostClosesTheTableOnTheWayOut(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		all := invited(s, "open pairs", tuitest.Client{}, "otter", "masha")
		all[0].Press(tuitest.Esc)
		all[0].Click("Close the table")
		all[1].Wait("The table was closed")
	})
}
