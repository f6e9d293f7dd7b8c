package live_test

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/tuitest"
)

// alone plays the easy computer up to the first move.
func alone(s *tuitest.Server, first ...string) *tuitest.Visitor {
	v := s.Visit(tuitest.Client{Name: "otter", First: append(first, "new duel bots=easy")})
	for !v.Shows("Your move") {
		v.Press(enter)
	}
	return v
}

func TestWhoPlaysTheComputerHearsOfPeopleAndCanJoinThem(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		s := tuitest.NewServer(t, lobby.Config{})
		otter, heron := alone(s, "set animations off"), s.Visit(tuitest.Client{Name: "heron"})
		heron.Do("play ffa3")
		otter.Wait("Somebody is looking for a game")
		heron.Do("challenge otter")
		otter.Wait("heron challenges you")
		otter.Press(esc)
		otter.Click("Accept heron's challenge")
		otter.Wait("heron", "Your formation")
	})
}

func TestAHurriedEnterStartsNoRematch(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		v := alone(tuitest.NewServer(t, lobby.Config{}))
		pass(time.Minute)
		v.Press(":", "resign", enter, right, enter, enter)
		v.Wait("Computer wins")
		v.Press(enter)
		v.Wait("Your formation")
	})
}

func TestAHintAtASettleNamesBothHalvesAndKeepsItsStep(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		v := alone(tuitest.NewServer(t, lobby.Config{}), "set animations off")
		for !v.Shows("You won the clash") || !v.Shows("Swap or not") {
			if v.Session.Status().Table.View.Phase != engine.PhaseOver {
				v.Press("h")
			}
			v.Press(enter)
		}
		v.Press("h")
		v.Wait("Hint (", "You won the clash")
		v.Press(enter, "h")
		v.Wait("Hint (", "only pretend")
		v.WaitGone("You won the clash")
	})
}

func TestTheFasterKeysAreListed(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		v := alone(tuitest.NewServer(t, lobby.Config{}), "set animations off")
		v.Click("k keys")
		v.Wait("w e", ": c3 d4")
	})
}

func TestEnterIsNamedOnTheNarrowestScreen(t *testing.T) {
	t.Parallel()
	bubble(t, "ru", func(t *testing.T) {
		tuitest.NewServer(t, lobby.Config{}).Visit(tuitest.Client{Name: "otter", Width: 40, Height: 20, Env: []string{"LANG=ru"}}).Wait("enter")
	})
}

func TestASeekStandsWhileOnePlaysTheComputer(t *testing.T) {
	t.Parallel()
	bubble(t, "stopped", func(t *testing.T) {
		s := tuitest.NewServer(t, lobby.Config{})
		otter := alone(s, "set animations off", "play duel")
		otter.Wait("seeking a game")
		otter.Click("l stop seeking")
		if otter.WaitGone("seeking"); otter.Session.Status().Seek != nil || !otter.Shows("Your move") {
			t.Errorf("got:\n%s", otter.Text())
		}
		otter.Do("resign")
		s.Visit(tuitest.Client{Name: "heron"}).Do("challenge otter")
		otter.Do("accept heron")
		otter.Wait("Your formation")
		lacks(t, otter, "Somebody has come")
	})
	bubble(t, "met just after a move", func(t *testing.T) {
		s := tuitest.NewServer(t, lobby.Config{})
		otter, heron := alone(s, "set animations off", "play duel"), s.Visit(tuitest.Client{Name: "heron"})
		otter.Press(enter, enter)
		heron.Do("play duel")
		pass(time.Second)
		otter.Press(enter)
		otter.Wait("Your formation", "heron", "Your other match waits")
		if otter.State().Bells != 1 {
			t.Errorf("%d bells", otter.State().Bells)
		}
		pass(time.Second)
		otter.Press(enter)
		otter.Wait("Waiting for heron")
	})
}

func TestAMatchAgainstTheComputerWaitsAtHome(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		v := alone(tuitest.NewServer(t, lobby.Config{}), "set animations off")
		v.Press(esc, down, enter)
		v.Wait("Continue", "is paused")
		v.Click("Your matches")
		v.Wait("Paused", "computer")
		v.Press(esc)
		v.Click("Continue")
		v.Wait("Your move")
	})
}

func TestAForgottenMatchAgainstTheComputerHidesNothingThatWaits(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		d := newDaily(t)
		d.connectAndDo(engine.Red, "new duel bots=easy")
		d.connectAndDo(engine.Yellow, "challenge otter clock=2d")
		otter := d.Visit(tuitest.Client{Name: "otter"})
		otter.Wait("Continue", "Your turn", "marten")
		otter.Press(enter)
		otter.Wait(d.code, "Choose a figure")
	})
}

func TestAnInvitationToATournamentLeadsPastAMatchAgainstTheComputer(t *testing.T) {
	t.Parallel()
	bubble(t, "arena", func(t *testing.T) {
		s := tuitest.NewServer(t, lobby.Config{})
		heron := s.Visit(tuitest.Client{Name: "heron"})
		code := heron.Do("organise arena duel").Code
		alone(s)
		otter := s.Visit(tuitest.Client{Name: "otter", First: []string{"join " + code}})
		otter.Wait("Arena", code)
		heron.Do("enter " + code)
		heron.Do("begin " + code)
		pass(5 * time.Second)
		otter.Wait("Arena", "heron")
		heron.Do("resign")
		otter.Wait("+2 by forfeit")
	})
}
