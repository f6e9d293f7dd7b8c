package live_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/tui/internal/tuitest"
)

// windows are the sizes and looks in which the panel differs.
var windows = map[string]tuitest.Client{
	"80x24":    {},
	"40x20":    {Width: 40, Height: 20},
	"nocolour": {Env: []string{"NO_COLOR=yes"}},
	"vt100":    {Term: "vt100"},
	"120x36":   {Width: 120, Height: 36},
}

// inEveryWindow runs a test at a two on two in which red is to move, and may take green's captain.
func inEveryWindow(t *testing.T, test func(t *testing.T, tb *tuitest.Table, window string)) {
	t.Parallel()
	for name, c := range windows {
		bubble(t, name, func(t *testing.T) {
			c.First = tuitest.Still().First
			tb := tuitest.NewTable(t, "pairs clock=5+3", c)
			tb.Play(tuitest.PairsPlays(t)[:tuitest.PairsMiddle]...)
			test(t, tb, name)
		})
	}
}

func waitFor(v *tuitest.Visitor, pattern string) {
	v.Until(pattern, func() bool { return regexp.MustCompile(pattern).MatchString(v.Text()) })
}

func TestThePanelSaysWhoMovesWhoIsNextAndWhoIsWithYou(t *testing.T) {
	inEveryWindow(t, func(_ *testing.T, tb *tuitest.Table, window string) {
		if window == "40x20" {
			waitFor(tb.Seats[2], `Them.* lynx.*\nThem.* heron +6 figures  +next.*\nUs +►● otter.*\nUs +▲ you`)
			return
		}
		waitFor(tb.Seats[2], `(?s)Opponents.*heron[^\n]*\n[^\n]*6 figures +next.*Your team.*otter[^\n]*\n[^\n]*7 figures +to move.*marten \(you\)`)
		tb.Seats[0].Wait("your turn")
	})
}

func TestAKnockOutIsToldToEverybodyAndOutlastsQuietSteps(t *testing.T) {
	inEveryWindow(t, func(t *testing.T, tb *tuitest.Table, window string) {
		otter, heron, marten, lynx := tb.Seats[0], tb.Seats[1], tb.Seats[2], tb.Seats[3]
		tb.Play(tuitest.PairsPlays(t)[tuitest.PairsMiddle:][:4]...) // the attack, its settle and two steps
		lynx.Wait("You are out, but your partner heron", "otter's rock beats")
		heron.Wait("Your partner lynx")
		marten.Wait("lynx is out.")
		if otter.Wait("lynx is out."); window != "40x20" {
			otter.Wait("Your rock beats")
		}
		lynx.Golden("out."+window, tb.Code, maskedCode)
	})
}

func TestASmallWindowTellsAKnockedOutPlayerWhyInLongWordsToo(t *testing.T) {
	t.Parallel()
	bubble(t, "40x20", func(t *testing.T) {
		tb := tuitest.NewTable(t, "pairs", tuitest.Client{Width: 40, Height: 20, Env: []string{"LANG=ru"}, First: tuitest.Still().First})
		tb.Play(tuitest.PairsPlays(t)[:tuitest.PairsMiddle+4]...)
		tb.Seats[3].Wait("Вы выбываете, но напарник", "Камень игрока otter бьёт")
	})
}

func TestTheExactArmiesAreOneKeyOrClickAway(t *testing.T) {
	inEveryWindow(t, func(t *testing.T, tb *tuitest.Table, window string) {
		red := tb.Seats[0]
		lacks(t, red, "Who has what")
		red.Click("c details")
		waitFor(red, `rock +1 +0.1 +1.2 +2\b`)
		red.Golden("armies."+window, tb.Code, maskedCode)
		red.Press("с") // the same key in Russian
		red.WaitGone("Who has what")
		if red.Press(esc); window == "80x24" {
			red.Click("Who has what")
			red.Wait("c hide")
		}
	})
}

func TestAKeyDoesNotReachABoardThatTheArmiesCover(t *testing.T) {
	t.Parallel()
	bubble(t, "40x20", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", windows["40x20"])
		tb.Play(tuitest.DuelPlays...)
		red := tb.Seats[0]
		pass(time.Minute)
		red.Press("c", enter)
		red.Wait("c details", "Choose a figure")
	})
}

func TestTheEndHasACardInEveryWindow(t *testing.T) {
	inEveryWindow(t, func(_ *testing.T, tb *tuitest.Table, _ string) {
		wren := tb.Visit(tuitest.Client{Name: "wren", First: []string{"watch " + tb.Code}})
		wren.Do("queue")
		tb.Play("blue resign", "green resign", "blue say well played")
		waitFor(tb.Seats[0], `The winners.*\n(.*\n)*.*(you|otter) .*marten`)
		tb.Seats[0].Wait("heron: well played")
	})
}

func TestADrawHasACardToo(t *testing.T) {
	inEveryWindow(t, func(t *testing.T, tb *tuitest.Table, window string) {
		tb.Play("red draw", "blue draw", "yellow draw", "green draw")
		red := tb.Seats[0]
		red.Wait("A draw", "Nobody wins.")
		if red.Press(right); red.Shows("Nobody wins.") == (window == "40x20") {
			t.Errorf("a key should remove the card only where it covers the board:\n%s", red.Text())
		}
	})
}

func TestAWinnerWhoHasLeftHasOneTextInTheirRow(t *testing.T) {
	inEveryWindow(t, func(t *testing.T, tb *tuitest.Table, _ string) {
		tb.Play("blue resign", "green resign", "yellow leave")
		red := tb.Seats[0]
		red.Wait("has left")
		rows := strings.Split(red.Text(), "\n")
		if row := rows[slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "has left") })]; strings.Contains(row, "figures") {
			t.Errorf("got %q", row)
		}
	})
}

func TestTheCursorsTileIsDescribedInWords(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		tb.Play(slices.Concat(tuitest.DuelPlays, tuitest.BluffPlays)...)
		red := tb.Seats[0]
		red.Wait("e6: they last saw it as paper")
		red.WaitGone("R p?")
		red.Press("c")
		red.Wait("e6: others think rock or paper")
		red.Wait("R p?")
	})
}
