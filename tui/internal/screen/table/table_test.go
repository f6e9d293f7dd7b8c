package table_test

import (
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
		heron.Click("yellow")
		heron.Click("Throw for this colour")
		for _, v := range []*tuitest.Visitor{heron, badger} {
			v.Wait("heron and badger throw for yellow.")
			v.Click("rock")
		}
		heron.Wait("You both threw rock")
		heron.Click("paper")
		badger.Wait("You both threw rock")
		badger.Press(tuitest.Enter)
		heron.Wait("You won the throw")
		host.Wait("heron · partner")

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
		if guest.Wait("otter"); guest.Shows("Close the table") || guest.Shows("Add computer") {
			t.Errorf("a guest is offered the host's powers:\n%s", guest.Text())
		}
		host.Press(tuitest.Down)
		host.Click("heron")
		host.Click("Move to yellow")
		guest.Wait("yellow  heron")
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
