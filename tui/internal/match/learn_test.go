package match_test

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/lesson"
	"tsuefa/tui/internal/tuitest"
)

func openTutorial(t *testing.T, c tuitest.Client) *tuitest.Visitor {
	c.Name, c.First = "otter", []string{"set animations off"}
	v := tuitest.NewServer(t, lobby.Config{}).Visit(c)
	press(v, down, enter)
	return v
}

// The keys that put the formations right, from the front row's left end.
var exchanges = map[string][]string{
	"hide":  {right, enter, down, right, enter},
	"mix":   {right, right, enter, down, left, enter},
	"guard": {down, right, enter, right, enter},
}

// takeLessons goes through all lessons by their hints, and visits each step with its message.
func takeLessons(v *tuitest.Visitor, visit func(id string)) {
	for _, l := range lesson.All {
		run := l.Start()
		for !run.Done() {
			visit("lesson." + l.Name + "." + run.StepName())
			hint := run.Hint()
			press(v, map[engine.Verb][]string{
				engine.Setup: exchanges[run.StepName()], engine.Throw: {"h", enter},
				engine.Move: {"h", enter, enter}, engine.Settle: {"h", enter, enter},
			}[hint.Verb]...)
			pass(time.Minute)
			for _, _ = run.Try(hint); run.Waiting(); {
				run.Next()
			}
		}
		visit("lesson." + l.Name + ".done")
		press(v, right, enter)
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
		bubble(t, l.Code, func(t *testing.T) {
			v := openTutorial(t, tuitest.Client{Width: 40, Height: 20, Env: []string{"LANG=" + l.Code}})
			takeLessons(v, func(id string) { showsAll(t, v, l.T(id)) })
			if v.Session.Status().Settings["tutorial"] != "done" {
				t.Errorf("the tutorial did not end:\n%s", v.Text())
			}
		})
	}
}

func TestEnterAlonePassesNoStep(t *testing.T) {
	bubble(t, "all lessons", func(t *testing.T) {
		v := openTutorial(t, tuitest.Client{})
		takeLessons(v, func(id string) {
			if strings.HasSuffix(id, ".done") {
				return
			}
			if id == "lesson.bluffing.swap" {
				v.Golden("tutorial.en")
			}
			press(v, enter, enter, enter, enter)
			pass(time.Minute)
			showsAll(t, v, lang.English.T(id+".wrong"))
		})
	})
}

func TestTheTutorialCanBeLeft(t *testing.T) {
	bubble(t, "at once", func(t *testing.T) {
		v := openTutorial(t, tuitest.Client{})
		v.Wait("1/8")
		press(v, esc)
		v.WaitGone("1/8")
	})
}
