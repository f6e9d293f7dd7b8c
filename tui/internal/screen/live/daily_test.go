package live_test

import (
	"regexp"
	"slices"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/tuitest"
)

// watchFor lets a playback run until the texts have come, in their order.
func watchFor(t *testing.T, v *tuitest.Visitor, texts ...string) {
	t.Helper()
	for _, text := range texts {
		for late := time.Now().Add(5 * time.Minute); !v.Shows(text); pass(100 * time.Millisecond) { // the server's throws may tie often
			if time.Now().After(late) {
				t.Fatalf("%q never came:\n%s", text, v.Text())
			}
		}
	}
}

func TestOpeningADailyMatchShowsWhatHappenedSince(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		d := newDaily(t)
		d.do(tuitest.BluffPlays[:4]...)
		red := d.visit(engine.Red, tuitest.Client{})
		lacks(t, red, "Since you last looked")
		if err := red.Session.Note(engine.Blue.Figure(7), engine.Captain); err != nil {
			t.Fatal(err)
		}
		d.hangUp(red)
		d.do("blue say got you", tuitest.BluffPlays[4], tuitest.BluffPlays[5])
		pass(50 * time.Hour)

		red = d.visit(engine.Red, tuitest.Client{})
		red.Wait("Since you last looked", "[2 d ago] heron")
		lacks(t, red, "paper beats")
		watchFor(t, red, "★ heron wins", "Choose a figure", "heron has left you a word")
		if red.Wait("~c"); red.State().Bells != 0 || red.State().Title != "● Your turn · Tsu-e-fa" {
			t.Errorf("the terminal has %+v", red.State())
		}
		d.hangUp(red)
		lacks(t, d.visit(engine.Red, tuitest.Client{}), "Since you last looked")
	})
	bubble(t, "left halfway", func(t *testing.T) {
		d := newDaily(t)
		d.do(tuitest.BluffPlays[:6]...)
		red := d.visit(engine.Red, tuitest.Client{})
		watchFor(t, red, "Since you last looked", "Clash")
		d.hangUp(red)
		red = d.visit(engine.Red, tuitest.Client{})
		red.Wait("Since you last looked")
		red.Press("j")
		red.Click("Your turn")
		red.Wait("Since you last looked")
		red.Press(enter)
		red.Wait("Choose a figure")
		d.hangUp(red)
		red = d.visit(engine.Red, tuitest.Client{})
		red.Wait("Choose a figure")
		lacks(t, red, "Since you last looked")
	})
	bubble(t, "a move is typed meanwhile", func(t *testing.T) {
		d := newDaily(t)
		d.do(tuitest.BluffPlays[:6]...)
		red := d.visit(engine.Red, tuitest.Client{})
		red.Wait("Since you last looked")
		typeOut(red, ":e6 e5\r")
		red.Wait("on e6 attacks e5?")
	})
	bubble(t, "skipped amid a clash", func(t *testing.T) {
		d := newDaily(t)
		d.do(tuitest.BluffPlays[:6]...)
		red := d.visit(engine.Red, tuitest.Client{})
		watchFor(t, red, "Clash")
		red.Press(enter)
		red.Wait("Choose a figure", "heron advances to")
	})
}

func TestTheServersThrowsAreShownAsItsOwn(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		d := newDaily(t)
		d.code = d.connectAndDo(engine.Red, "new duel clock=1d", "setup DRPSRCPS").Code
		d.do("blue setup SPSRCDRP")
		watchFor(t, d.visit(engine.Red, tuitest.Client{}), "thrown by the server", "Tsu-e-fa!", "The server throws.")
	})
}

func TestADailyTurnIsConfirmed(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		d := newDaily(t)
		red, seq := d.visit(engine.Red, tuitest.Still()), d.view().Seq
		red.Press(enter, ":d5 e6"+enter)
		red.Wait("Rock from d5 to e6?")
		red.Press(esc, ":d5 a1"+enter)
		lacks(t, red, "[send]")
		red.Press(esc, enter)
		red.Wait("Where to?")
		red.Press(enter)
		red.Wait("attacks e5?")
		red.Click("change")
		red.Wait("Where to?")
		if red.Press(":d5 e5" + enter); d.view().Seq != seq {
			t.Fatal("a move was sent unconfirmed")
		}
		red.Press(enter, right, enter)
		if red.Wait("Advance to e5?"); d.view().Phase != engine.PhaseSettle {
			t.Fatal("the settle was sent unconfirmed")
		}
		red.Press(enter)
		red.Wait("You need not wait", "[home]")
		red.Press(esc, esc)
		red.Click("Resign")
		red.Wait("your seat is kept")
		red.Press(enter, "j")
		if v := d.view(); red.Session.Status().Table != nil || v.Turn != engine.Blue || v.Phase != engine.PhaseMove {
			t.Errorf("after going home it is %v's %v:\n%s", v.Turn, v.Phase, red.Text())
		}
	})
}

func TestOneKeyGoesRoundTheMatchesThatWait(t *testing.T) {
	t.Parallel()
	bubble(t, "three", func(t *testing.T) {
		first := newDaily(t)
		second, third := first.another("clock=5d"), first.another("clock=7d")
		red := first.visit(engine.Red, tuitest.Still())
		red.Wait("2 more matches wait")
		for _, next := range []*daily{second, third, first} {
			red.Press("j")
			red.Wait(next.code)
		}
		red.Press(enter, ":c3 d3"+enter, enter)
		red.Wait("[next match (2)]")
		red.Press(enter)
		red.Wait(second.code, "1 more match waits")
		first.do("blue move g6 f6")
		if red.Wait("2 more matches wait", "your turn in another match"); red.State().Bells != 1 {
			t.Errorf("%d bells", red.State().Bells)
		}
	})
}

func TestWithTheOtherThereADailyMatchPlaysLive(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		d := newDaily(t)
		red := d.visit(engine.Red, tuitest.Still())
		red.Press(enter)
		lacks(t, red, "here", "away")
		blue := d.visit(engine.Blue, tuitest.Still())
		red.Wait("here")
		red.Press(":c3 d3"+enter, enter)
		red.Wait("Waiting for heron to move")
		if blue.Wait("Choose a figure"); blue.State().Bells != 1 {
			t.Errorf("%d bells", blue.State().Bells)
		}
		d.hangUp(blue)
		pass(time.Hour / 2)
		lacks(t, red, "here", "away")
		red.Wait("2d 23h")
		sent := len(red.Raw())
		if pass(20 * time.Minute); len(red.Raw()) != sent {
			t.Errorf("the screen ticks: %q", red.Raw()[sent:])
		}
		pass(time.Hour)
		red.Wait("2d 22h")
	})
}

func TestTheComputerMayCoverASlowSeat(t *testing.T) {
	t.Parallel()
	bubble(t, "unrated", func(t *testing.T) {
		d := newDaily(t)
		d.do("red move c3 d3")
		red := d.visit(engine.Red, tuitest.Still())
		pass(35 * time.Hour)
		lacks(t, red, "half the time")
		pass(2 * time.Hour)
		red.Wait("heron has used over half the time")
		red.Press("o", enter)
		red.Wait("the computer plays for them")
		red.Press(esc)
		red.Click("If somebody is late")
		red.Click("heron: computer plays")
		red.Wait("heron: resigns")
		red.Press(enter, esc)
		d.hangUp(red)
		pass(36 * time.Hour)
		d.visit(engine.Red, tuitest.Still()).Wait("autopilot")
	})
	bubble(t, "rated", func(t *testing.T) {
		d := &daily{Server: tuitest.NewServer(t, lobby.Config{}), t: t}
		d.connectAndDo(engine.Red, "play duel clock=1d")
		d.connectAndDo(engine.Blue, "play duel clock=1d")
		s, err := d.Connect(lobby.Visitor{Key: "SHA256:otter"})
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		matches, err := s.Matches()
		if err != nil || len(matches) != 1 {
			t.Fatal(matches, err)
		}
		d.code = matches[0].Code
		d.connectAndDo(engine.Red, "join "+d.code, "setup DRPSRCPS")
		pass(20 * time.Hour)
		red := d.visit(engine.Red, tuitest.Still())
		red.Wait("rated", "Waiting for heron to set up")
		lacks(t, red, "half the time")
		red.Press(esc)
		red.Wait("Home (your seat is kept)")
		lacks(t, red, "If somebody is late")
	})
}

func TestPartnersAreToldThatTheyCannotTalk(t *testing.T) {
	t.Parallel()
	bubble(t, "pairs", func(t *testing.T) {
		d := &daily{Server: tuitest.NewServer(t, lobby.Config{}), t: t}
		d.code = d.connectAndDo(engine.Red, "new pairs clock=3d bots=easy").Code
		red := d.visit(engine.Red, tuitest.Still())
		red.Wait("Partners cannot talk at")
		red.Press("t")
		red.Wait("Anywhere else you can")
	})
}

func TestAfterADailyMatch(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		d := newDaily(t)
		other := d.another("clock=3d")
		d.do("blue resign")
		red := d.visit(engine.Red, tuitest.Still())
		watchFor(t, red, "You win", "[next match (1)]", "home")
		lacks(t, red, "away", "rematch?")
		red.Press("r")
		if table := red.Session.Status().Table; table.View != nil || table.Chairs[engine.Blue].KeptFor != "heron" || table.Code == other.code {
			t.Errorf("the rematch led to %+v", table)
		}
	})
}

func TestAChallengeIsAcceptedWithoutResigningADailyMatch(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		d := newDaily(t)
		red, marten := d.visit(engine.Red, tuitest.Still()), d.Visit(tuitest.Client{Name: "marten"})
		marten.Do("challenge otter")
		red.Wait("marten challenges you")
		red.React()
		red.Press(enter, esc)
		red.Click("Accept marten's challenge")
		if red.Wait("Your formation"); d.view().Phase != engine.PhaseMove {
			t.Error("the daily match has ended")
		}
	})
}

func TestOldTalkStandsBetweenItsMoves(t *testing.T) {
	t.Parallel()
	bubble(t, "live", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=none", tuitest.Still())
		tb.Play(slices.Insert(slices.Clone(tuitest.DuelPlays), 6, "blue say so")...)
		again := tb.Visit(tuitest.Client{Name: "otter", Width: 160, Height: 50})
		if !regexp.MustCompile(`(?s)to f5.*heron: so.*to d6`).MatchString(again.Text()) {
			t.Errorf("got:\n%s", again.Text())
		}
	})
}

func TestGoldenDailyScreens(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]tuitest.Client{
		"en":       {},
		"40x20":    {Width: 40, Height: 20, Env: []string{"LANG=ru"}},
		"nocolour": {Env: []string{"NO_COLOR=yes", "LANG=ru"}}, // a taller list would reach the server's throw, which is random
	} {
		bubble(t, name, func(t *testing.T) {
			d := newDaily(t)
			d.another("clock=7d")
			d.do(slices.Concat(tuitest.BluffPlays[:4], []string{"blue say sorry about the rock"}, tuitest.BluffPlays[4:6])...)
			pass(5*time.Hour + time.Minute)
			red := d.visit(engine.Red, c)
			golden := func(screen string) { red.Golden("daily."+screen+"."+name, d.code, maskedCode) }
			pass(4 * time.Second)
			golden("since")
			pass(time.Minute)
			blue := d.visit(engine.Blue, c)
			red.Press(":c3 d3" + enter)
			if golden("confirm"); name == "nocolour" {
				return
			}
			d.hangUp(blue)
			red.Press(enter)
			golden("sent")
			d.hangUp(red)
			pass(40*time.Hour + time.Minute)
			red = d.visit(engine.Red, c)
			golden("slow")
			red.Press(esc)
			golden("menu")
			red.Press(esc)
			d.do("blue resign")
			pass(time.Minute)
			golden("end")
		})
	}
}

func TestADailyTurnWaitsForALiveMatchToEnd(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		d := newDaily(t)
		d.do("red move c3 d3")
		otter, marten := d.Visit(tuitest.Client{Name: "otter", First: []string{"set animations off"}}), d.Visit(tuitest.Client{Name: "marten"})
		marten.Do("join " + otter.Do("new duel clock=none").Code)
		pass(time.Minute)
		before := otter.Raw()
		d.do("blue move g6 f6")
		if otter.Press("j"); otter.Raw() != before {
			t.Errorf("the live match was disturbed:\n%s", otter.Text())
		}
		marten.Do("resign")
		otter.Click("next match (1)")
		otter.Wait(d.code, "Since you last looked")
	})
}
