package match_test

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
		press(v, enter)
	case engine.Throw:
		press(v, string(a.Item.Letter()))
	case engine.Draw:
		press(v, ":draw"+enter)
	case engine.Move:
		press(v, ":"+a.From.String()+" "+a.To.String()+enter)
	case engine.Settle:
		if a.Advance {
			press(v, right)
		}
		switch press(v, enter); {
		case !known.CanSwap(view):
		case a.Item == engine.NoItem:
			press(v, enter)
		default:
			press(v, string(a.Item.Letter()))
		}
	}
}

func TestWholeMatchInEveryMode(t *testing.T) {
	t.Parallel()
	for _, mode := range engine.Modes() {
		bubble(t, mode.String(), func(t *testing.T) {
			tb, rng := newTable(t, mode.String()+" clock=none", tuitest.Client{}), rand.New(rand.NewPCG(1, 2))
			for tb.view(0).Phase != engine.PhaseOver {
				seat := tb.view(0).Waiting.First()
				before := tb.view(seat)
				a, _ := bot.Choose(bot.Easy, before, rng, 1)
				if act(tb.seats[seat], before, a); tb.view(seat).Seq == before.Seq {
					t.Fatalf("the keys for %s did nothing:\n%s", a, tb.seats[seat].Text())
				}
			}
			pass(time.Minute)
			for seat, v := range tb.seats {
				end := tb.view(0)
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
				press(v, "r")
			}
			tb.seats[0].Wait("Your formation")
		})
	}
}

func TestEnterAloneFinishesAMatchAgainstTheComputer(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		v := tuitest.NewServer(t, lobby.Config{}).Visit(tuitest.Client{Name: "otter", First: []string{"new duel bots=easy"}})
		for presses := 0; v.Session.Status().Table.View.Phase != engine.PhaseOver; presses++ {
			if press(v, enter); presses > 5000 {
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
			tb := newTable(t, "duel", still())
			tb.do(duel...)
			red := tb.seats[0]
			for !red.Shows("d5 rock") {
				press(red, tuitest.Tab)
			}
			press(red, keys...)
			if v := tb.view(0); v.At(engine.StoneAt(4, 5)) != engine.Red.Figure(1) {
				t.Errorf("the rock is not on e6:\n%s", red.Text())
			}
		})
	}
}

func TestMouse(t *testing.T) {
	t.Parallel()
	bubble(t, "clash", func(t *testing.T) {
		tb := newTable(t, "duel", still())
		tb.do(duel...)
		red := tb.seats[0]
		x, y := red.Find(" R ") // the rock on d5 is the highest
		red.ClickAt(x+1, y)
		red.ClickAt(x+1-4, y-3)
		red.Click("advance to e5")
		red.Wait("Waiting for heron to move")
		if tb.view(0).At(engine.StoneAt(4, 4)) != engine.Red.Figure(1) || !red.State().Mouse {
			t.Errorf("the rock is not on e5:\n%s", red.Text())
		}
	})
}

func TestRefusalsAreExplained(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := newTable(t, "duel", still())
		tb.do(duel...)
		tb.do("red move c3 d4", "blue move g7 f7")
		for typed, why := range map[string]string{"d4 e5": "The dynamite may not attack", "b2 a1": "rim is closed", "d4 z9": `no tile "z9"`} {
			press(tb.seats[0], ":"+typed+enter)
			tb.seats[0].Wait(why)
			press(tb.seats[0], esc)
		}
		tb.seats[0].Wait("Your move")
	})
}

func TestSettingUp(t *testing.T) {
	t.Parallel()
	bubble(t, "exchange and save", func(t *testing.T) {
		tb := newTable(t, "duel", still())
		red := tb.seats[0]
		offered := func() string { return red.Session.Status().Table.Offered.String() }
		tb.do("red draft RPSRDCSP")
		press(red, right, right, enter, enter)
		tb.do("blue setup RRPPSSDC") // must not disturb red
		press(red, right, enter, esc)
		if offered() != "PRSRDCSP" {
			t.Fatalf("the exchange gave %s", offered())
		}
		red.Click("saved")
		red.Click("save this")
		red.Wait("replays show")
		tb.do("red draft CDSSPPRR")
		press(red, left, enter, enter, right, enter, enter)
		if v := tb.view(0); v.Phase != engine.PhaseOpening || v.Figures[0].Item != engine.Paper {
			t.Errorf("the saved formation was not played:\n%s", red.Text())
		}
	})
}

func TestNotesArePrivateAndFollowTheFigure(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := newTable(t, "duel", still())
		tb.do(duel...)
		red := tb.seats[0]
		red.ClickAt(red.Find("■ ■"))
		press(red, left, enter)
		before := strings.Index(red.Text(), "~c")
		tb.do("red move c3 d3", "blue move h5 g5")
		if after := strings.Index(red.Text(), "~c"); before < 0 || after <= before || tb.seats[1].Shows("~c") {
			t.Errorf("the note went from %d to %d:\n%s", before, after, red.Text())
		}
		tb.Visit(tuitest.Client{Name: "otter"}).Wait("~c")
	})
}

func TestDrawAndResignThroughTheMenu(t *testing.T) {
	t.Parallel()
	bubble(t, "draw", func(t *testing.T) {
		tb := newTable(t, "duel", still())
		tb.do(duel...)
		press(tb.seats[0], enter)
		press(tb.seats[1], esc)
		tb.seats[1].Click("Offer a draw")
		tb.seats[0].Wait("heron offers a draw", "Where to?")
		press(tb.seats[0], esc, esc)
		tb.seats[0].Click("Accept the draw")
		tb.seats[1].Wait("The match is drawn")
	})
	bubble(t, "resign", func(t *testing.T) {
		tb := newTable(t, "duel", still())
		tb.do(duel...)
		red, resign := tb.seats[0], []string{esc, down, down, down, down, down, down, enter}
		press(red, append(resign, enter)...)
		red.Wait("Your move")
		press(red, append(resign, right, enter)...)
		red.Wait("heron wins, and is the invincible hero!")
	})
}

func TestClocksTickOnlyWhileTheyRun(t *testing.T) {
	t.Parallel()
	for clock, ticks := range map[string]bool{"3+2": true, "none": false} {
		bubble(t, clock, func(t *testing.T) {
			tb := newTable(t, "duel clock="+clock, tuitest.Client{})
			tb.do(duel[:4]...)
			pass(5 * time.Second)
			blue := tb.seats[1]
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
		tb := newTable(t, "duel clock=10+5", still())
		tb.do(duel[:5]...)
		if err := tb.seats[1].HangUp(); err != nil {
			t.Fatal(err)
		}
		red := tb.seats[0]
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
		guest := still()
		guest.Guest = true
		tb := newTable(t, "duel", guest)
		tb.do(duel[:5]...)
		token := tb.seats[1].Session.Status().Token
		if err := tb.seats[1].HangUp(); err != nil {
			t.Fatal(err)
		}
		tb.seats[1].Wait("ssh -t -p 2222 example.org resume " + token)
		guest.Name, guest.First = "badger", []string{"watch " + tb.code}
		back := tb.Visit(guest)
		tb.seats[0].Wait("1 watching")
		pass(2 * time.Minute) // until the seat is overdue
		tb.seats[0].Wait("still away")
		press(tb.seats[0], esc)
		tb.seats[0].Click("Hand heron's seat to badger")
		tb.seats[0].Click("hand it over")
		back.Wait("Your move")
	})
}

func TestTalkBellAndTitle(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := newTable(t, "duel", still())
		tb.do(duel...)
		red, blue := tb.seats[0], tb.seats[1]
		press(red, "t", "why? 石头🙂", tuitest.Backspace, enter)
		blue.Wait("otter: why? 石头 ")
		rung := blue.State().Bells
		tb.do("red move c3 d3")
		if s := blue.State(); s.Bells != rung+1 || !strings.Contains(s.Title, "Your turn") || strings.Contains(red.State().Title, "Your turn") {
			t.Errorf("blue's turn came with %+v", s)
		}
		tb.do("red set bell off")
		rung = red.State().Bells
		if tb.do("blue move g7 f7"); red.State().Bells != rung || red.State().Title != "" {
			t.Errorf("turned off, there was %+v", red.State())
		}
	})
	bubble(t, "pairs", func(t *testing.T) {
		tb := newTable(t, "pairs", still())
		tb.do(pairs(t)[:middle]...)
		press(tb.seats[0], "t")
		tb.seats[0].Wait("No talk")
		pass(2 * time.Second)
		press(tb.seats[0], "g")
		tb.seats[1].Wait("otter giggles")
	})
}

func TestAnimationsHoldUpNothing(t *testing.T) {
	t.Parallel()
	bubble(t, "clash", func(t *testing.T) {
		tb := newTable(t, "duel", tuitest.Client{})
		tb.do(duel...)
		pass(time.Minute)
		tb.do("red move d5 e5")
		if tb.seats[1].Shows("otter wins") {
			t.Error("the story gave the clash away")
		}
		press(tb.seats[0], enter)
		if tb.view(0).Phase != engine.PhaseMove {
			t.Error("keys were lost to the animation")
		}
		if press(tb.seats[1], esc); !tb.seats[1].Shows("otter wins") || tb.seats[1].Shows("Menu") {
			t.Errorf("Esc did not just skip:\n%s", tb.seats[1].Text())
		}
	})
}

func TestHintAndOddsAgainstTheComputer(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		v := tuitest.NewServer(t, lobby.Config{}).Visit(tuitest.Client{Name: "otter", First: []string{"set animations off", "new duel bots=easy"}})
		for !v.Shows("Your move") {
			press(v, enter)
		}
		press(v, "h")
		v.Wait("Hint:", "Where to?")
		press(v, esc)
		press(v, slices.Repeat([]string{up}, 6)...)
		for _, key := range []string{left, down, right, right} {
			if !v.Shows("% C") {
				press(v, key)
			}
		}
		v.Wait("% C")
	})
}

func TestSpectatorsTalkWaitsForTheEndAndTheyComeAlong(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := newTable(t, "duel", still())
		tb.do(duel...)
		badger := tb.Visit(tuitest.Client{Name: "badger", First: []string{"watch " + tb.code}})
		press(badger, "t", "take e5", enter)
		if badger.Wait("badger: take e5"); tb.seats[0].Shows("take e5") {
			t.Error("a player heard a spectator")
		}
		tb.do("blue resign")
		tb.seats[0].Wait("badger: take e5")
		press(tb.seats[0], enter)
		tb.seats[1].Wait("rematch?")
		press(tb.seats[1], enter)
		badger.Wait("to set up")
	})
}

func TestRematchWithNewPartners(t *testing.T) {
	t.Parallel()
	bubble(t, "pairs", func(t *testing.T) {
		tb := newTable(t, "pairs", still())
		tb.do(pairs(t)...)
		tb.seats[0].Click("new partners")
		for _, v := range tb.seats[1:] {
			v.Wait("[rematch with new partners]")
			press(v, enter)
		}
		tb.seats[0].Wait("Your formation")
		next := tb.seats[0].Session.Status().Table
		if partner := next.Players[next.Mode.Side(next.You).Without(next.You).First()]; partner.Name == "marten" {
			t.Error("the partners are the same")
		}
	})
}
