package live_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/tuitest"
)

func TestAContinuedLineIsMarked(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb, red, _ := onMove(t)
		tb.Play("blue say " + strings.Repeat("_", 80) + strings.Repeat(" otter: bye", 4))
		rows := regexp.MustCompile(`(\S+) +otter: bye`).FindAllStringSubmatch(red.Text(), -1)
		if marks := strings.Count(red.Text(), "... "); len(rows) == 0 || marks < 4 || regexp.MustCompile(`(?m)(^|  )otter: `).MatchString(red.Text()) {
			t.Errorf("a line can pass for otter's:\n%s", red.Text())
		}
	})
}

func TestOldTalkHasItsTimeAndPlace(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=none", tuitest.Still())
		tb.Play("blue say hi")
		pass(time.Second)
		tb.Play(tuitest.DuelPlays...)
		tb.Play("blue say so")
		pass(5 * time.Minute)
		again := tb.Visit(tuitest.Client{Name: "otter", Width: 160, Height: 50})
		tb.Play("blue say new")
		if !regexp.MustCompile(`(?s)\[5 min ago\] heron: hi.*You win the throw.*\[5 min ago\] heron: so.*[^\]] heron: new`).MatchString(again.Text()) {
			t.Errorf("got:\n%s", again.Text())
		}
		pass(time.Minute)
		again.Wait("[6 min ago] heron: hi")
	})
}

func TestAnOfferOfADrawIsAsked(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		keys   []string
		result engine.Result
	}{
		"agreed":    {[]string{"o", right, enter}, engine.Drawn},
		"declined":  {keys: []string{"o", enter}},
		"played on": {keys: []string{":c3 d3" + enter}},
	} {
		bubble(t, name, func(t *testing.T) {
			tb, red, _ := onMove(t)
			tb.Play("blue draw")
			pass(time.Minute)
			red.Wait("heron offers a draw. Agree?")
			red.Press(c.keys...)
			if v := tb.View(0); v.Result != c.result || v.Offers != 0 && v.Result != engine.Drawn || red.Shows("Agree") {
				t.Errorf("the offers are %v:\n%s", v.Offers, red.Text())
			}
		})
	}
	bubble(t, "one's own outlasts one's move", func(t *testing.T) {
		tb, red, _ := onMove(t)
		if red.Press(":draw"+enter, ":c3 d3"+enter, esc); tb.View(0).Offers == 0 {
			t.Fatal("it did not")
		}
		red.Click("Withdraw the offer")
		tb.Seats[1].WaitGone("Agree?")
	})
}

func TestACommandInTheChatSaysWhatHappenedToWhom(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb, red, _ := onMove(t)
		red.Resize(200, 50)
		for _, c := range [][2]string{
			{"/mute HERON", "heron is muted"}, {"/block heron", "heron is blocked"}, {"/unblock heron", "heron is no longer blocked"},
			{"/Report heron rude", "Your report about heron"},
		} {
			red.Press("t", c[0], enter)
			red.Wait(c[1])
		}
		if blue := tb.Seats[1]; blue.Shows("rude") {
			t.Errorf("the report was said aloud:\n%s", blue.Text())
		}
	})
}
