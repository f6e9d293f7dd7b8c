package live_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/tuitest"
)

// act presses the keys that a person would for an action.
func act(v *tuitest.Visitor, view *engine.View, a engine.Action) {
	switch a.Verb {
	case engine.Setup:
		v.Press(enter)
	case engine.Throw:
		v.Press(string(a.Item.Letter()))
	case engine.Draw:
		v.Press(":draw" + enter)
	case engine.Move:
		v.Press(":" + a.From.String() + " " + a.To.String() + enter)
	case engine.Settle:
		if a.Advance {
			v.Press(right)
		}
		switch v.Press(enter); {
		case !known.CanSwap(view):
		case a.Item == engine.NoItem:
			v.Press(enter)
		default:
			v.Press(string(a.Item.Letter()))
		}
	}
}

func TestWholeMatchInEveryMode(t *testing.T) {
	t.Parallel()
	for _, mode := range engine.Modes() {
		bubble(t, mode.String(), func(t *testing.T) {
			tb, rng := tuitest.NewTable(t, mode.String()+" clock=none", tuitest.Client{}), rand.New(rand.NewPCG(1, 2))
			for tb.View(0).Phase != engine.PhaseOver {
				pass(3 * time.Second) // for a throw to be shown
				seat := tb.View(0).Waiting.First()
				before := tb.View(seat)
				a, _ := bot.Choose(bot.Easy, before, rng, 1)
				if act(tb.Seats[seat], before, a); tb.View(seat).Seq == before.Seq {
					t.Fatalf("the keys for %s did nothing:\n%s", a, tb.Seats[seat].Text())
				}
			}
			pass(time.Minute)
			for seat, v := range tb.Seats {
				end := tb.View(0)
				switch won := end.Winners.Has(engine.Seat(seat)); {
				case end.Result == engine.Drawn:
					v.Wait("drawn")
				case mode != engine.Pairs:
					v.Wait("the invincible hero!")
				case won:
					v.Wait("You and")
				default:
					v.Wait("The winners are")
				}
				v.Press("r")
			}
			tb.Seats[0].Wait("Your formation")
		})
	}
}

func TestEnterAloneFinishesAMatchAgainstTheComputer(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		v := tuitest.NewServer(t, lobby.Config{}).Visit(tuitest.Client{Name: "otter", First: []string{"new duel bots=easy"}})
		for presses := 0; v.Session.Status().Table.View.Phase != engine.PhaseOver; presses++ {
			if v.Press(enter); presses > 5000 {
				t.Fatalf("stuck at:\n%s", v.Text())
			}
		}
		v.Wait("rematch")
	})
}

func TestEveryWayToMove(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string][]string{
		"arrows":     {enter, right, enter},
		"direction":  {"d", "a", enter, "e"},
		"caps lock":  {enter, "E"},
		"russian":    {enter, "у"},
		"typed":      {":", "d5e6", enter},
		"typed ru":   {"ж", "в5 у6", enter},
		"typed dash": {":", "d5-e6", enter},
		"tab":        {enter, tuitest.Tab, enter},
	} {
		bubble(t, name, func(t *testing.T) {
			tb := tuitest.NewTable(t, "duel", tuitest.Still())
			tb.Play(tuitest.DuelPlays...)
			red := tb.Seats[0]
			for !red.Shows("d5: your rock") {
				red.Press(tuitest.Tab)
			}
			red.Press(keys...)
			if v := tb.View(0); v.At(engine.StoneAt(4, 5)) != engine.Red.Figure(1) {
				t.Errorf("the rock is not on e6:\n%s", red.Text())
			}
		})
	}
}

func TestMouse(t *testing.T) {
	t.Parallel()
	bubble(t, "clash", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		tb.Play(tuitest.DuelPlays...)
		red := tb.Seats[0]
		x, y := red.Find(" R ") // the rock on d5 is the highest
		red.ClickAt(x+1, y)
		red.ClickAt(x+1-4, y-3)
		red.Click("advance to e5")
		red.Wait("Waiting for heron to move")
		if tb.View(0).At(engine.StoneAt(4, 4)) != engine.Red.Figure(1) || !red.State().Mouse {
			t.Errorf("the rock is not on e5:\n%s", red.Text())
		}
	})
}

func TestRefusalsAreExplained(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		tb.Play(tuitest.DuelPlays...)
		tb.Play("red move c3 d4", "blue move g7 f7")
		for typed, why := range map[string]string{"d4 e5": "The dynamite may not attack", "b2 a1": "rim is closed", "d4 z9": `no tile "z9"`} {
			tb.Seats[0].Press(":" + typed + enter)
			tb.Seats[0].Wait(why)
			tb.Seats[0].Press(esc)
		}
		tb.Seats[0].Wait("Your move")
	})
}

func TestSettingUp(t *testing.T) {
	t.Parallel()
	bubble(t, "exchange and save", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		red := tb.Seats[0]
		offered := func() string { return red.Session.Status().Table.Offered.String() }
		tb.Play("red draft RPSRDCSP")
		red.Press(right, right, enter, enter)
		tb.Play("blue setup RRPPSSDC") // must not disturb red
		red.Press(right, enter, esc)
		if offered() != "PRSRDCSP" {
			t.Fatalf("the exchange gave %s", offered())
		}
		red.Click("saved")
		red.Click("save this")
		red.Wait("replays show")
		tb.Play("red draft CDSSPPRR")
		red.Press(left, enter, enter, right, enter, enter)
		if v := tb.View(0); v.Phase != engine.PhaseOpening || v.Figures[0].Item != engine.Paper {
			t.Errorf("the saved formation was not played:\n%s", red.Text())
		}
	})
}

func TestNotesArePrivateAndFollowTheFigure(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		tb.Play(tuitest.DuelPlays...)
		red := tb.Seats[0]
		red.ClickAt(red.Find("■ ■"))
		red.Press(left, enter)
		before := strings.Index(red.Text(), "~c")
		tb.Play("red move c3 d3", "blue move h5 g5")
		if after := strings.Index(red.Text(), "~c"); before < 0 || after <= before || tb.Seats[1].Shows("~c") {
			t.Errorf("the note went from %d to %d:\n%s", before, after, red.Text())
		}
		tb.Visit(tuitest.Client{Name: "otter"}).Wait("~c")
	})
}

func TestDrawAndResignThroughTheMenu(t *testing.T) {
	t.Parallel()
	bubble(t, "draw", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		tb.Play(tuitest.DuelPlays...)
		tb.Seats[0].Press(enter)
		tb.Seats[1].Press(esc)
		tb.Seats[1].Click("Offer a draw")
		tb.Seats[0].Wait("heron offers a draw", "Where to?")
		tb.Seats[0].Press(esc, esc)
		tb.Seats[0].Click("Accept the draw")
		tb.Seats[1].Wait("The match is drawn")
	})
	bubble(t, "resign", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		tb.Play(tuitest.DuelPlays...)
		red, resign := tb.Seats[0], []string{esc, down, down, down, down, down, down, enter}
		red.Press(append(resign, enter)...)
		red.Wait("Your move")
		red.Press(append(resign, right, enter)...)
		red.Wait("heron wins, and is the invincible hero!")
	})
}

func TestClocksTickOnlyWhileTheyRun(t *testing.T) {
	t.Parallel()
	for clock, ticks := range map[string]bool{"3+2": true, "none": false} {
		bubble(t, clock, func(t *testing.T) {
			tb := tuitest.NewTable(t, "duel clock="+clock, tuitest.Client{})
			tb.Play(tuitest.DuelPlays[:4]...)
			pass(5 * time.Second)
			blue := tb.Seats[1]
			before := blue.Raw()
			pass(25 * time.Second)
			if blue.Shows("2:30") != ticks || (blue.Raw() != before) != ticks {
				t.Errorf("after half a minute:\n%s", blue.Text())
			}
		})
	}
}

func TestSomebodyIsAway(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=10+5", tuitest.Still())
		tb.Play(tuitest.DuelPlays[:5]...)
		if err := tb.Seats[1].HangUp(); err != nil {
			t.Fatal(err)
		}
		red := tb.Seats[0]
		pass(30 * time.Second)
		red.Wait("away 1:30")
		pass(90 * time.Second)
		red.Click("let the computer play")
		red.Wait("autopilot", "Your move")
		tb.Visit(tuitest.Client{Name: "heron"}).Wait("Waiting for otter to move")
		red.WaitGone("autopilot")
	})
}

func TestGuestsSeatIsHandedBack(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		guest := tuitest.Still()
		guest.Guest = true
		tb := tuitest.NewTable(t, "duel", guest)
		tb.Play(tuitest.DuelPlays[:5]...)
		token := tb.Seats[1].Session.Status().Token
		if err := tb.Seats[1].HangUp(); err != nil {
			t.Fatal(err)
		}
		tb.Seats[1].Wait("ssh -t -p 2222 example.org resume " + token)
		guest.Name, guest.First = "badger", []string{"watch " + tb.Code}
		back := tb.Visit(guest)
		tb.Seats[0].Wait("1 watching")
		pass(2 * time.Minute) // until the seat is overdue
		tb.Seats[0].Wait("still away")
		tb.Seats[0].Press(esc)
		tb.Seats[0].Click("Hand heron's seat to badger")
		tb.Seats[0].Click("hand it over")
		back.Wait("Your move", "You have your seat")
		tb.Seats[0].Wait("heron has their")
	})
}

func TestTalkBellAndTitle(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		tb.Play(tuitest.DuelPlays...)
		red, blue := tb.Seats[0], tb.Seats[1]
		red.Press("t", "why? 石头🙂", tuitest.Backspace, enter)
		blue.Wait("otter: why? 石头")
		lacks(t, blue, "🙂")
		rung := blue.State().Bells
		tb.Play("red move c3 d3")
		if s := blue.State(); s.Bells != rung+1 || !strings.Contains(s.Title, "Your turn") || strings.Contains(red.State().Title, "Your turn") {
			t.Errorf("blue's turn came with %+v", s)
		}
		tb.Play("red set bell off")
		rung = red.State().Bells
		if tb.Play("blue move g7 f7"); red.State().Bells != rung || red.State().Title != "" {
			t.Errorf("turned off, there was %+v", red.State())
		}
	})
	bubble(t, "pairs", func(t *testing.T) {
		tb := tuitest.NewTable(t, "pairs", tuitest.Still())
		tb.Play(tuitest.PairsPlays(t)[:tuitest.PairsMiddle]...)
		tb.Seats[0].Press("t")
		tb.Seats[0].Wait("No talk")
		pass(2 * time.Second)
		tb.Seats[0].Press("g")
		tb.Seats[1].Wait("otter giggles")
	})
}

func TestHintAndOddsAgainstTheComputer(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		v := tuitest.NewServer(t, lobby.Config{}).Visit(tuitest.Client{Name: "otter", First: []string{"set animations off", "new duel bots=easy"}})
		for !v.Shows("Your move") {
			v.Press(enter)
		}
		v.Press("h")
		v.Wait("Hint:", "Where to?")
		v.Press(esc)
		v.Press(slices.Repeat([]string{up}, 6)...)
		for _, key := range []string{left, down, right, right} {
			if !v.Shows("%, ") {
				v.Press(key)
			}
		}
		if v.Wait("%, "); !v.Shows("Why ") && !v.Shows("Little is known") {
			t.Errorf("the odds have no reason:\n%s", v.Text())
		}
	})
}

func TestSpectatorsTalkWaitsForTheEndAndTheyComeAlong(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		tb.Play(tuitest.DuelPlays...)
		badger := tb.Visit(tuitest.Client{Name: "badger", First: []string{"watch " + tb.Code}})
		badger.Press("t", "take e5", enter)
		if badger.Wait("badger: take e5"); tb.Seats[0].Shows("take e5") {
			t.Error("a player heard a spectator")
		}
		tb.Play("blue resign")
		tb.Seats[0].Wait("badger: take e5")
		tb.Seats[0].Press(enter)
		tb.Seats[1].Wait("rematch?")
		tb.Seats[1].Press(enter)
		badger.Wait("to set up")
	})
}

func TestRematchWithNewPartners(t *testing.T) {
	t.Parallel()
	bubble(t, "pairs", func(t *testing.T) {
		tb := tuitest.NewTable(t, "pairs", tuitest.Still())
		tb.Play(tuitest.PairsPlays(t)...)
		tb.Seats[0].Click("new partners")
		for _, v := range tb.Seats[1:] {
			v.Wait("[rematch with new partners]")
			v.Press(enter)
		}
		tb.Seats[0].Wait("Your formation")
		next := tb.Seats[0].Session.Status().Table
		if partner := next.Players[next.Mode.Side(next.You).Without(next.You).First()]; partner.Name == "marten" {
			t.Error("the partners are the same")
		}
	})
}
