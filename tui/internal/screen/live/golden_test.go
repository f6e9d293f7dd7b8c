package live_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"tsuefa/tui/internal/tuitest"
)

func TestGoldenScreens(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "ru"} {
		bubble(t, language, func(t *testing.T) {
			tb := tuitest.NewTable(t, "pairs clock=5+3", tuitest.Client{Env: []string{"LANG=" + language}})
			red, plays := tb.Seats[0], tuitest.PairsPlays(t)
			golden := func(name string) {
				red.Golden(name+"."+language, tb.Code, maskedCode)
			}
			calmly := func(lines ...string) {
				tb.Play(lines...)
				pass(4 * time.Second)
			}
			tb.Play("red draft RPSRDCSP")
			golden("setup")
			tb.Play(plays[:4]...)
			golden("throw")
			calmly(plays[4:8]...)
			tb.Play(plays[8:12]...)
			pass(time.Second)
			golden("signs")
			calmly(plays[12:tuitest.PairsMiddle]...)
			tb.Play("yellow emote wink")
			red.Press(enter)
			golden("move")
			red.Press(esc, esc)
			golden("menu")
			red.Press(esc, "b", up, up)
			golden("past")
			red.Press(esc)
			calmly(plays[tuitest.PairsMiddle])
			golden("settle")
			red.Press(right, enter)
			golden("swap")
			calmly(plays[tuitest.PairsMiddle+1:]...)
			golden("end")
			red.Press(right, right, enter)
			red.Press(down, down, down, down, down, down, down, right)
			red.Wait("%")
			if *tuitest.Pictures != "" { // the graph follows the computer player, so it is not kept as a golden
				red.PNG(*tuitest.Pictures + "/replay." + language + ".png")
			}
			red.Wait(map[string]string{"en": "Swapped for dynamite!", "ru": "Подмена на динамит!"}[language])
		})
	}
}

// goldenIn opens red's seat in each terminal, one after another.
func goldenIn(tb *tuitest.Table, prefix string, clients map[string]tuitest.Client, keys ...string) {
	for _, name := range slices.Sorted(maps.Keys(clients)) { // in order, as the clock runs
		c := clients[name]
		c.Name, c.First = tuitest.Names[0], []string{"join " + tb.Code}
		v := tb.Visit(c)
		v.Press(keys...)
		v.Golden(prefix+name, tb.Code, maskedCode)
		_ = v.HangUp()
	}
}

const maskedCode = "KXQ7M-"

func TestGoldenBoardsInEveryTerminal(t *testing.T) {
	t.Parallel()
	bubble(t, "pairs", func(t *testing.T) {
		tb := tuitest.NewTable(t, "pairs clock=5+3", tuitest.Still())
		tb.Play(tuitest.PairsPlays(t)[:tuitest.PairsMiddle]...)
		goldenIn(tb, "board.", map[string]tuitest.Client{
			"40x20":     {Width: 40, Height: 20},
			"40x20.ru":  {Width: 40, Height: 20, Env: []string{"LANG=ru_RU.UTF-8"}},
			"60x36":     {Width: 60, Height: 36},
			"100x30":    {Width: 100, Height: 30, Env: []string{"COLORTERM=truecolor"}},
			"120x36":    {Width: 120, Height: 36, Term: "xterm-kitty"},
			"120x40":    {Width: 120, Height: 40, Env: []string{"COLORTERM=truecolor", "COLORFGBG=0;15"}},
			"160x50":    {Width: 160, Height: 50, Env: []string{"COLORTERM=truecolor"}},
			"16colours": {Term: "xterm"},
			"nocolour":  {Env: []string{"NO_COLOR=yes"}},
			"console":   {Term: "linux", Height: 25, Width: 80},
			"vt100":     {Term: "vt100"},
		}, enter)
	})
	bubble(t, "bluff", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=5+3", tuitest.Still())
		tb.Play(append(tuitest.DuelPlays, tuitest.BluffPlays...)...)
		goldenIn(tb, "bluff.", map[string]tuitest.Client{
			"40x20":  {Width: 40, Height: 20},
			"80x24":  {},
			"100x30": {Width: 100, Height: 30, Env: []string{"LANG=ru_RU.UTF-8"}},
			"120x36": {Width: 120, Height: 36, Term: "xterm-kitty"},
		})
	})
	bubble(t, "duel", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=none", tuitest.Still("COLORTERM=truecolor"))
		tb.Play(tuitest.DuelPlays...)
		tb.Seats[1].Press(up, up, left, "n", "c")
		tb.Seats[1].Golden("board.duel", tb.Code, maskedCode)
	})
}

// Every step of a match as a phone shows it, to a player and then to a late spectator.
func TestGoldenSmallScreens(t *testing.T) {
	t.Parallel()
	bubble(t, "ffa3", func(t *testing.T) {
		c := tuitest.Client{Width: 40, Height: 20, Env: []string{"LANG=ru"}}
		tb := tuitest.NewTable(t, "ffa3 clock=5+3", c)
		v := tb.Seats[1]
		golden := func(name string) { v.Golden("small."+name, tb.Code, maskedCode) }
		tb.Play("blue draft RPSRDCSP")
		golden("setup")
		tb.Play("red setup RPSRDCSP", "blue setup RPSRDCSP", "yellow setup RPSRDCSP", "red throw paper", "blue throw rock", "yellow throw rock")
		pass(time.Second)
		golden("signs")
		if err := tb.Seats[0].HangUp(); err != nil {
			t.Fatal(err)
		}
		pass(2 * time.Minute)
		golden("absent")
		v.Press("t", "привет", enter, "t", "ещё")
		golden("talk")
		v.Press(esc, left, enter)
		tb.Play("yellow resign")
		pass(time.Minute)
		golden("end")
		v.Click("разбор")
		if v.Wait("%"); *tuitest.Pictures != "" {
			v.PNG(*tuitest.Pictures + "/small.replay.png")
		}
		c.Name, c.First = "badger", []string{"watch " + tb.Code}
		v = tb.Visit(c)
		golden("watch")
	})
}
