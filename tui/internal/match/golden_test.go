package match_test

import (
	"testing"
	"time"

	"tsuefa/tui/internal/tuitest"
)

func TestGoldenScreens(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "ru"} {
		bubble(t, language, func(t *testing.T) {
			tb := newTable(t, "pairs clock=5+3", tuitest.Client{Env: []string{"LANG=" + language}})
			red, plays := tb.seats[0], pairs(t)
			golden := func(name string) {
				red.Golden(name+"."+language, tb.code, maskedCode)
			}
			calmly := func(lines ...string) {
				tb.do(lines...)
				pass(4 * time.Second)
			}
			tb.do("red draft RPSRDCSP")
			golden("setup")
			tb.do(plays[:4]...)
			golden("throw")
			calmly(plays[4:8]...)
			tb.do(plays[8:12]...)
			pass(time.Second)
			golden("signs")
			calmly(plays[12:middle]...)
			tb.do("yellow emote wink")
			press(red, enter)
			golden("move")
			press(red, esc, esc)
			golden("menu")
			press(red, esc, "b", up, up)
			golden("past")
			press(red, esc)
			calmly(plays[middle])
			golden("settle")
			press(red, right, enter)
			golden("swap")
			calmly(plays[middle+1:]...)
			golden("end")
			press(red, right, right, enter)
			press(red, down, down, down, down, down, down, down, right)
			red.Wait("%")
			if *tuitest.Pictures != "" { // the graph follows the computer player, so it is not kept as a golden
				red.PNG(*tuitest.Pictures + "/replay." + language + ".png")
			}
			red.Wait(map[string]string{"en": "Swapped for dynamite!", "ru": "Подмена на динамит!"}[language])
		})
	}
}

// goldenIn opens red's seat in each terminal, one after another.
func (tb *table) goldenIn(prefix string, clients map[string]tuitest.Client, keys ...string) {
	for name, c := range clients {
		c.Name, c.First = names[0], []string{"join " + tb.code}
		v := tb.Visit(c)
		press(v, keys...)
		v.Golden(prefix+name, tb.code, maskedCode)
		_ = v.HangUp()
	}
}

const maskedCode = "KXQ7M-"

func TestGoldenBoardsInEveryTerminal(t *testing.T) {
	t.Parallel()
	bubble(t, "pairs", func(t *testing.T) {
		tb := newTable(t, "pairs clock=5+3", still())
		tb.do(pairs(t)[:middle]...)
		tb.goldenIn("board.", map[string]tuitest.Client{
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
		tb := newTable(t, "duel clock=5+3", still())
		tb.do(append(duel, bluff...)...)
		tb.goldenIn("bluff.", map[string]tuitest.Client{
			"40x20":  {Width: 40, Height: 20},
			"80x24":  {},
			"100x30": {Width: 100, Height: 30, Env: []string{"LANG=ru_RU.UTF-8"}},
			"120x36": {Width: 120, Height: 36, Term: "xterm-kitty"},
		})
	})
	bubble(t, "duel", func(t *testing.T) {
		tb := newTable(t, "duel clock=none", still("COLORTERM=truecolor"))
		tb.do(duel...)
		press(tb.seats[1], up, up, "n", "c", left)
		tb.seats[1].Golden("board.duel", tb.code, maskedCode)
	})
}

// Every step of a match as a phone shows it, to a player and then to a late spectator.
func TestGoldenSmallScreens(t *testing.T) {
	t.Parallel()
	bubble(t, "ffa3", func(t *testing.T) {
		c := tuitest.Client{Width: 40, Height: 20, Env: []string{"LANG=ru"}}
		tb := newTable(t, "ffa3 clock=5+3", c)
		v := tb.seats[1]
		golden := func(name string) { v.Golden("small."+name, tb.code, maskedCode) }
		tb.do("blue draft RPSRDCSP")
		golden("setup")
		tb.do("red setup RPSRDCSP", "blue setup RPSRDCSP", "yellow setup RPSRDCSP", "red throw paper", "blue throw rock", "yellow throw rock")
		pass(time.Second)
		golden("signs")
		if err := tb.seats[0].HangUp(); err != nil {
			t.Fatal(err)
		}
		pass(2 * time.Minute)
		golden("absent")
		press(v, "t", "привет", enter, "t", "ещё")
		golden("talk")
		press(v, esc, left, enter)
		tb.do("yellow resign")
		pass(time.Minute)
		golden("end")
		v.Click("разбор")
		if v.Wait("%"); *tuitest.Pictures != "" {
			v.PNG(*tuitest.Pictures + "/small.replay.png")
		}
		c.Name, c.First = "badger", []string{"watch " + tb.code}
		v = tb.Visit(c)
		golden("watch")
	})
}
