package live_test

import (
	"flag"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby"
	"tsuefa/tui/internal/tuitest"
	"tsuefa/tui/internal/ui"
)

var sentences = flag.Uint64("sentences", 6, "how many sentences to type amid random events")

// onMove has red to move in a duel.
func onMove(t *testing.T, env ...string) (tb *tuitest.Table, red *tuitest.Visitor, played func() bool) {
	tb = tuitest.NewTable(t, "duel clock=none", tuitest.Still(env...))
	tb.Play(tuitest.DuelPlays...)
	seq := tb.View(0).Seq
	return tb, tb.Seats[0], func() bool { return tb.View(0).Seq != seq }
}

// typeOut types at a person's pace.
func typeOut(v *tuitest.Visitor, text string) {
	for _, r := range text {
		v.Press(string(r))
		pass(80 * time.Millisecond)
	}
}

func said(s *lobby.Session) (text string) {
	for _, line := range s.Talk() {
		text += line.Text
	}
	return text
}

func TestNoKeyOrReplyEndsALineOfChat(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		pause  time.Duration
		pieces []string
		want   string
	}{
		"alt+b":       {0, []string{"\x1bb"}, "one we addtwo"},
		"ctrl+a":      {0, []string{"\x01"}, "we addone two"},
		"split arrow": {150 * time.Millisecond, []string{"\x1b", "[D"}, "one twwe addo"},
		"late arrow":  {time.Second, []string{"\x1b", "[D"}, "one twwe addo"},
		"reply":       {150 * time.Millisecond, []string{"\x1b", "]11;rgb:0000/0000/0000\a"}, "one twowe add"},
		"put aside":   {time.Second, []string{esc, "t"}, "one twowe add"},
	} {
		bubble(t, name, func(t *testing.T) {
			_, red, played := onMove(t)
			red.Press("tone two")
			for _, piece := range c.pieces {
				red.Send(piece)
				pass(c.pause)
			}
			if red.Press("we add", enter); played() || said(red.Session) != c.want {
				t.Errorf("said %q:\n%s", said(red.Session), red.Text())
			}
		})
	}
}

func TestPastesPlayNothing(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		_, red, played := onMove(t)
		for _, paste := range []string{
			"we add\rsome words\r\r", "\r\rafter blank lines", "gg\rgl\r", "c3 d4\rd4 e5\r", "привет\rкак дела\r\r", "1\r2\r3\r",
			"this begins\rwith the key for talk\r\r", strings.Repeat("a long line, ", 30) + "\r\r\r", "\x1b[200~\r\r\x1b[201~",
		} {
			red.Press(paste)
			if pass(time.Second); played() || said(red.Session) != "" || !red.Shows("looked like text") {
				t.Fatalf("after %q:\n%s", paste, red.Text())
			}
		}
		red.Press("t", "into the chat\r\r\r")
		pass(time.Second)
		if typeOut(red, "look, we add\r\r"); played() {
			t.Fatalf("a second sentence played:\n%s", red.Text())
		}
	})
	for _, keys := range []string{":c3 d3\r", "thi\r:c3d3\r"} {
		bubble(t, "spelled out "+strconv.Quote(keys), func(t *testing.T) {
			_, red, played := onMove(t)
			if red.Press(keys); !played() {
				t.Errorf("nothing was played:\n%s", red.Text())
			}
		})
	}
}

func TestAnActFromABurstIsConfirmedFirst(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		plays   int      // of the duel, before the keys
		pressed []string // one by one
		burst   []string // its pieces
		asks    string
	}{
		"a paste with a figure in hand": {len(tuitest.DuelPlays), []string{enter}, []string{"we\n"}, "[send]"},
		"a paste in pieces":             {len(tuitest.DuelPlays), []string{enter}, []string{"we\r", "\r", "\r"}, "[send]"},
		"a long paste":                  {len(tuitest.DuelPlays), []string{enter}, []string{strings.Repeat("we ", 42) + "we\r"}, "[send]"},
		"blank lines":                   {len(tuitest.DuelPlays), nil, []string{"\r\r\r\r"}, "[send]"},
		"bunched steps":                 {len(tuitest.DuelPlays), nil, []string{"da\re"}, "[send]"},
		"bunched arrows":                {len(tuitest.DuelPlays), nil, []string{"\t\r\x1b[C\r"}, "[send]"},
		"a formation":                   {0, nil, []string{"\r\r"}, "Several keys"},
		"a throw":                       {2, nil, []string{"r\r"}, "[rock]"},
		"resigning":                     {len(tuitest.DuelPlays), []string{":resign\r"}, []string{"2\r"}, "Several keys"},
	} {
		bubble(t, name, func(t *testing.T) {
			tb := tuitest.NewTable(t, "duel clock=none", tuitest.Still())
			tb.Play(tuitest.DuelPlays[:c.plays]...)
			red, seq := tb.Seats[0], tb.View(0).Seq
			red.Press(c.pressed...)
			for _, piece := range c.burst {
				red.Send(piece)
				pass(10 * time.Millisecond)
			}
			if tb.View(0).Seq != seq || !red.Shows(c.asks) {
				t.Fatalf("it did not ask:\n%s", red.Text())
			}
			pass(100 * time.Millisecond)
			if red.Send(enter); tb.View(0).Seq != seq+1 {
				t.Errorf("Enter did not confirm it:\n%s", red.Text())
			}
		})
	}
	bubble(t, "quick single keys", func(t *testing.T) {
		_, red, played := onMove(t)
		red.React()
		red.Send(enter)
		if red.Send(enter); !played() {
			t.Errorf("nothing was played:\n%s", red.Text())
		}
	})
}

func TestTalkWhereThereIsNonePlaysNothing(t *testing.T) {
	t.Parallel()
	bubble(t, "pairs", func(t *testing.T) {
		tb := tuitest.NewTable(t, "pairs", tuitest.Still())
		tb.Play(tuitest.PairsPlays(t)[:tuitest.PairsMiddle]...)
		seq := tb.View(0).Seq
		tb.Seats[0].React()
		for _, key := range "ta dew  \r" {
			tb.Seats[0].Hurry(string(key))
			pass(time.Second)
		}
		if tb.View(0).Seq != seq {
			t.Errorf("it played:\n%s", tb.Seats[0].Text())
		}
	})
}

func TestWhatAppearsTakesNoKeyOnItsWay(t *testing.T) {
	t.Parallel()
	bubble(t, "a throw", func(t *testing.T) {
		tb, red, _ := onMove(t)
		tb.Play("red move d6 e6", "blue move g6 f6", "red move c3 d3")
		red.Press(up)
		for _, a := range tb.View(1).Legal {
			if v := tb.View(1); a.Verb == engine.Move && v.At(a.To) != engine.NoFigure && v.Figures[v.At(a.From)].Item == tb.View(0).Figures[v.At(a.To)].Item {
				tb.Play("blue " + a.String())
				break
			}
		}
		if red.Hurry(enter); tb.View(0).Phase != engine.PhaseTiebreak || tb.View(0).Sign != engine.NoItem {
			t.Fatalf("no throw is left to make:\n%s", red.Text())
		}
		pass(ui.ReactionTime)
		if red.Press(enter); tb.View(0).Sign == engine.NoItem {
			t.Error("the throw took no key afterwards")
		}
	})
	bubble(t, "the end", func(t *testing.T) {
		tb, red, _ := onMove(t)
		red.Press(enter)
		tb.Play("blue resign")
		if red.Hurry(enter); red.Session.Status().Table.Chairs[0].Ready {
			t.Error("a move's Enter asked for a rematch")
		}
		typeOut(red, "tgood game\r")
		tb.Seats[1].Wait("otter: good game")
	})
	for name, answer := range map[string]func(*tuitest.Visitor){
		"Enter":   func(v *tuitest.Visitor) { v.Hurry(enter) },
		"a click": func(v *tuitest.Visitor) { v.Hurry(tuitest.ClickOn(v.Find("[play"))) },
	} {
		bubble(t, name+" at a result that the next match replaces", func(t *testing.T) {
			tb, red, _ := onMove(t)
			tb.Play("blue resign", "red rematch")
			pass(10 * time.Second)
			tb.Play("blue rematch")
			pass(ui.ReactionTime / 2)
			if answer(red); tb.View(0).Seq != 0 {
				t.Error("it played the formation")
			}
			pass(ui.ReactionTime)
			if answer(red); tb.View(0).Seq == 0 {
				t.Errorf("it did nothing later:\n%s", red.Text())
			}
		})
	}
}

func TestALineOutlivesItsScreen(t *testing.T) {
	t.Parallel()
	gather := func(t *testing.T) (red, blue *tuitest.Visitor) {
		s := tuitest.NewServer(t, lobby.Config{})
		red, blue = s.Visit(tuitest.Client{Name: "otter"}), s.Visit(tuitest.Client{Name: "heron"})
		blue.Do("new duel")
		return red, blue
	}
	bubble(t, "the last seat fills", func(t *testing.T) {
		red, blue := gather(t)
		blue.Press("t", "who will")
		red.Do("join " + blue.Session.Status().Table.Code)
		blue.Wait("› who will")
		blue.Press(" play?", enter)
		if red.Wait("heron: who will", "play?"); blue.Session.Status().Table.View.Seq != 0 {
			t.Error("Enter confirmed the formation")
		}
	})
	bubble(t, "the table closes", func(t *testing.T) {
		red, blue := gather(t)
		red.Do("watch " + blue.Session.Status().Table.Code)
		red.Press("t", "between us")
		blue.Do("close")
		if red.Press(enter); said(red.Session) != "" || red.Session.Status().Table != nil {
			t.Fatalf("the line went to the lobby, or Enter to the menu:\n%s", red.Text())
		}
		red.Do("new duel")
		pass(time.Second)
		red.Press("t")
		red.Wait("between us")
	})
}

// meddle does something at random in blue's name, or lets red's own time run.
func meddle(rng *rand.Rand, red, blue *lobby.Session, code string) {
	t := blue.Status().Table
	switch {
	case t == nil:
		_, _ = blue.Do("join " + code)
	case t.View != nil && t.View.Waiting.Has(t.You) && rng.IntN(4) > 0:
		a, _ := bot.Choose(bot.Easy, t.View, rng, 1)
		_, _ = blue.Do(a.String())
	case rng.IntN(2) == 0: // from red's other window
		if t := red.Status().Table; t != nil && t.View != nil && t.View.Waiting.Has(t.You) {
			a, _ := bot.Choose(bot.Easy, t.View, rng, 1)
			_, _ = red.Do(a.String())
		}
	default:
		lines := []string{"ready", "ready", "sit red", "draw", "draw no", "resign", "rematch", "reopen", "leave", "emote wink", "challenge otter duel"}
		_, _ = blue.Do(lines[rng.IntN(len(lines))]) // many are refused, which is as good as nothing happening
	}
}

func TestASentencePlaysNothingWhateverHappens(t *testing.T) {
	t.Parallel()
	const sentence = "we add 1 2 3: rps? q"
	for seed := range *sentences {
		bubble(t, strconv.FormatUint(seed, 10), func(t *testing.T) {
			s, rng := tuitest.NewServer(t, lobby.Config{}), rand.New(rand.NewPCG(seed, 1))
			red := s.Visit(tuitest.Client{Name: "otter", Term: "vt100", Width: 40, Height: 20, First: []string{"set animations off", "open duel clock=none", "ready"}})
			blue, err := s.Connect(lobby.Visitor{User: "heron"})
			if err != nil {
				t.Fatal(err)
			}
			defer blue.Close()
			code := red.Session.Status().Table.Code
			red.Press("t")
			for _, r := range sentence + enter {
				for range rng.IntN(5) {
					meddle(rng, red.Session, blue, code)
				}
				pass(time.Duration(rng.IntN(700)) * time.Millisecond)
				before := red.Session.Status().Table
				red.Press(string(r))
				after := red.Session.Status().Table
				if after == nil || *after.Chairs != *before.Chairs || after.View != nil && after.View.Seq != before.View.Seq {
					t.Fatalf("%q did something:\n%s", r, red.Text())
				}
			}
			if got := said(red.Session); got != sentence {
				t.Errorf("said %q:\n%s", got, red.Text())
			}
		})
	}
}

func TestKeyboardLayouts(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		locale, setting, keys, help string
	}{
		"french":        {"fr_FR.UTF-8", "", "\rz", "z e"},
		"french digits": {"fr_FR.UTF-8", "", ":d( e-\r", "w x"},
		"chosen":        {"fr_FR.UTF-8", "dvorak", "\r,", "; q"},
	} {
		bubble(t, name, func(t *testing.T) {
			tb, red, played := onMove(t, "LANG="+c.locale)
			tb.Play("red set keyboard " + c.setting)
			for !red.Shows("d6: ") {
				red.Press(tuitest.Tab)
			}
			if typeOut(red, c.keys); !played() {
				t.Errorf("nothing was played:\n%s", red.Text())
			}
			red.Press("k")
			red.Wait(c.help)
		})
	}
	bubble(t, "a dash is no 6", func(t *testing.T) {
		_, red, played := onMove(t)
		if red.Press(":d5 e-\r"); played() {
			t.Error("it was")
		}
	})
}
