package learn_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/lesson"
	"tsuefa/tui/internal/tuitest"
)

const (
	enter = tuitest.Enter
	esc   = tuitest.Esc
	right = tuitest.Right
)

// visit runs a test on a fake clock, from the screen that a row of the menu opens.
func visit(t *testing.T, l *lang.Lang, c tuitest.Client, row string, test func(*testing.T, *tuitest.Visitor)) {
	synctest.Test(t, func(t *testing.T) {
		c.Name, c.Env, c.First = "otter", append(c.Env, "LANG="+l.Code), append(c.First, "set animations off")
		v := tuitest.NewServer(t, lobby.Config{}).Visit(c)
		v.Click(l.T(row))
		test(t, v)
	})
}

// play presses keys, and lets all that follows from them happen.
func play(v *tuitest.Visitor, keys ...string) {
	for _, key := range keys {
		v.Press(key)
	}
	tuitest.Pass(20 * time.Second)
}

// takeLessons goes through all lessons by their hints, and visits each step with its message.
func takeLessons(v *tuitest.Visitor, at func(id string, run *lesson.Run)) {
	for _, l := range lesson.All {
		run := l.Start()
		for !run.Done() {
			at("lesson."+l.Name+"."+run.StepName(), run)
			hint := run.Hint()
			if play(v, "h", enter); hint.Verb == engine.Move || hint.Verb == engine.Settle && known.CanSwap(new(run.View())) {
				play(v, enter)
			}
			for _, _ = run.Try(hint); run.Waiting(); {
				run.Next()
			}
		}
		at("lesson."+l.Name+".done", run)
		play(v, right, enter)
	}
}

func showsAll(t *testing.T, v *tuitest.Visitor, text string) {
	t.Helper()
	screen := v.Text()
	for word := range strings.FieldsSeq(text) {
		if !strings.Contains(screen, word) {
			t.Fatalf("the screen lacks %q of %q:\n%s", word, text, screen)
		}
	}
}

func TestEveryLessonIsShownInFullOnASmallScreen(t *testing.T) {
	for _, l := range lang.All() {
		visit(t, l, tuitest.Client{Width: 40, Height: 20}, "menu.learn", func(t *testing.T, v *tuitest.Visitor) {
			takeLessons(v, func(id string, _ *lesson.Run) { showsAll(t, v, l.T(id)) })
			if v.Session.Status().Settings["tutorial"] != "done" {
				t.Errorf("the tutorial did not end:\n%s", v.Text())
			}
		})
	}
}

func TestEnterAlonePassesNoStep(t *testing.T) {
	visit(t, lang.English, tuitest.Client{}, "menu.learn", func(t *testing.T, v *tuitest.Visitor) {
		takeLessons(v, func(id string, _ *lesson.Run) {
			if strings.HasSuffix(id, ".done") {
				return
			}
			if id == "lesson.bluffing.swap" {
				v.Golden("tutorial.en")
			}
			play(v, enter, enter, enter, enter)
			showsAll(t, v, lang.English.T(id+".wrong"))
		})
	})
}

func TestALessonIsChosenFromTheListAndCanBeLeft(t *testing.T) {
	visit(t, lang.English, tuitest.Client{First: []string{"set tutorial done"}}, "menu.learn", func(_ *testing.T, v *tuitest.Visitor) {
		v.Click("Formations")
		v.Wait("1/3")
		play(v, enter, tuitest.Down, enter)
		v.Wait("2/3")
		play(v, esc)
		v.Wait("The swap and the bluff")
	})
}

func TestTheCursorStartsOnAFigureThatCanDoTheTask(t *testing.T) {
	visit(t, lang.English, tuitest.Client{}, "menu.learn", func(t *testing.T, v *tuitest.Visitor) {
		takeLessons(v, func(id string, run *lesson.Run) {
			if run.Done() || run.Hint().Verb != engine.Move {
				return
			}
			play(v, enter)
			if from := run.Hint().From.String(); !v.Shows(" on " + from + ". Where to?") {
				t.Errorf("%s: Enter does not take the figure on %s:\n%s", id, from, v.Text())
			}
			play(v, esc)
		})
	})
}

func TestEveryTileThatALessonNamesIsMarked(t *testing.T) {
	tile := regexp.MustCompile(`\b[a-i][1-9]\b`)
	for _, l := range lang.All() {
		visit(t, l, tuitest.Client{Env: []string{"NO_COLOR=1"}}, "menu.learn", func(t *testing.T, v *tuitest.Visitor) {
			takeLessons(v, func(id string, _ *lesson.Run) {
				tiles := slices.Compact(slices.Sorted(slices.Values(tile.FindAllString(l.T(id), -1))))
				if marked := strings.Count(v.Text(), "*") / 2; marked != len(tiles) {
					t.Errorf("%s names %v, and marks %d:\n%s", id, tiles, marked, v.Text())
				}
			})
		})
	}
}

func TestAtATableTheFirstLessonLeadsBackThere(t *testing.T) {
	visit(t, lang.English, tuitest.Client{First: []string{"open pairs"}}, "table.lesson", func(t *testing.T, v *tuitest.Visitor) {
		code := v.Session.Status().Table.Code
		for range lesson.All[0].Len() {
			if play(v, "h", enter); v.Shows("Where to?") {
				play(v, enter)
			}
		}
		if v.Wait("Now back to your", "[back to the table]"); v.Shows("play") || v.Shows("computer") {
			t.Errorf("a match is offered:\n%s", v.Text())
		}
		play(v, enter)
		if v.Wait("► I am ready"); v.Session.Status().Table.Code != code {
			t.Errorf("the seat is gone:\n%s", v.Text())
		}
	})
}

func TestASmallWindowTellsAClashBetweenTwoSteps(t *testing.T) {
	visit(t, lang.English, tuitest.Client{Width: 40, Height: 20}, "menu.learn", func(_ *testing.T, v *tuitest.Visitor) {
		play(v, "h", enter, enter)
		v.Press("h", enter, enter)
		v.Wait("Your rock beats blue's scissors")
	})
}
