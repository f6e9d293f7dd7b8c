package match_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tsuefa/lobby"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

var lessonNames = strings.Fields("move hidden clash settle seen revenge tie swap dynamite pretend bait raid flag done")

func openTutorial(t *testing.T, c tuitest.Client) *tuitest.Visitor {
	c.Name = "otter"
	v := tuitest.NewServer(t, lobby.Config{}).Visit(c)
	press(v, down, enter)
	return v
}

func TestTutorialShowsEveryLessonInFull(t *testing.T) {
	for _, l := range lang.All() {
		for _, size := range [][2]int{{80, 24}, {40, 20}} {
			bubble(t, fmt.Sprint(l.Code, size), func(t *testing.T) {
				v := openTutorial(t, tuitest.Client{Width: size[0], Height: size[1], Env: []string{"LANG=" + l.Code}})
				for _, name := range lessonNames {
					pass(time.Minute)
					for word := range strings.FieldsSeq(l.T("lesson." + name)) {
						if !v.Shows(word) {
							t.Fatalf("lesson %s lacks %q:\n%s", name, word, v.Text())
						}
					}
					if name == "swap" && size[0] == 80 {
						v.Golden("tutorial." + l.Code)
					}
					if press(v, enter); name != "tie" && name != "done" {
						press(v, enter)
					}
				}
				if v.Session.Status().Settings["tutorial"] != "done" {
					t.Errorf("the tutorial did not end:\n%s", v.Text())
				}
			})
		}
	}
}

func TestTutorialKeepsToItsScriptAndCanBeSkipped(t *testing.T) {
	bubble(t, "stray", func(t *testing.T) {
		v := openTutorial(t, still())
		press(v, enter, "w")
		v.Wait("follow the lesson", "1/13")
		press(v, esc)
		v.WaitGone("1/13")
	})
}

func TestReplay(t *testing.T) {
	bubble(t, "pairs", func(t *testing.T) {
		tb := newTable(t, "pairs", still())
		tb.do(pairs(t)...)
		red := tb.seats[0]
		red.Click("replay")
		red.Wait("all revealed", "The figures are set up", "chances")
		press(red, down, down)
		red.Wait("marten attacks d8 from e9")
		press(red, down, down, right)
		red.Wait("otter advances from d2 to d1. A bluff: no swap.")
		press(red, down, down, down, right)
		red.Wait("Swapped for dynamite!")
		press(red, enter, enter)
		red.Wait("as blue saw it", "The figure may have been swapped")
		if red.Shows("dynamite!") {
			t.Error("blue's view shows red's swap")
		}
		press(red, "\x1b[F")
		red.Wait("marten attacks i5")
		press(red, tuitest.Tab)
		red.WaitGone("marten attacks i5")
		press(red, esc)
		red.Wait("rematch")
	})
}
