package table

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/diagram"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/screen/learn"
	"tsuefa/tui/internal/widget"
)

// lessonState is how far the viewer is with a lesson that they have opened from the table.
type lessonState uint8

const (
	noLesson lessonState = iota
	inLesson
	askedToReturn // is still in it, and has been told that the others wait
)

// newcomer reports whether the viewer has yet to play a match. The server takes every guest for a newcomer, so this
// also looks at the table's score.
func (t *table) newcomer() bool {
	return t.Status.Newcomer && !slices.ContainsFunc(t.state.Lineup.Scores, func(s protocol.TableScore) bool { return s.Name == t.Status.Name })
}

func (t *table) lessonRows() []widget.Entry {
	if !t.newcomer() || t.Status.Settings["tutorial"] != "" || t.lineup().Running() {
		return nil
	}
	return []widget.Entry{t.Row("table.lesson", func() {
		t.lesson = inLesson
		t.moveCursorToReady() // where it should be when the lesson is closed
		t.Push(learn.Tutorial(t.App))
	})}
}

// followLesson shows the others why the learner is not ready, and tells the learner when nobody else is missing.
func (t *table) followLesson() {
	if t.lesson == noLesson {
		return
	}
	if t.Top() == t {
		t.lesson = noLesson
	}
	you := t.state.You
	if you == engine.NoSeat || t.daily() || t.state.Chairs[you].Ready {
		return
	}
	if learning := t.lesson != noLesson; learning != t.state.Chairs[you].InLesson {
		line := "unready"
		if learning {
			line = "unready lesson"
		}
		if t.Attempt(line) != nil {
			t.lesson = noLesson // so that a full disk is not asked again at every wake
		}
	}
	if t.lesson == inLesson && t.lineup().WaitsForViewer() {
		t.lesson = askedToReturn
		t.askToReturn()
	}
}

func (t *table) askToReturn() {
	t.Bell()
	t.Open(func() widget.Content {
		l := t.Lang
		return widget.Content{Title: l.T("table.all_wait"), Text: l.T("table.all_wait.about"), Entries: []widget.Entry{
			{Label: l.T("table.be_ready"), Do: func() { t.lesson = noLesson; t.Reset(t); t.Do("ready") }},
			{Label: l.T("table.learn_on"), Do: t.Pop},
		}}
	})
}

// drawShortRules shows the rules in three sentences, and a picture if there is room. It returns the rows that it took.
func (t *table) drawShortRules(c *draw.Canvas, r draw.Rect) int {
	rest := c.Paragraph(r, t.Lang.ShortRules(t.state.Mode), draw.Plain)
	if picture := diagram.Clashes.Height(c.Look, rest); picture <= rest.H {
		rest = diagram.Clashes.Draw(c, rest.Below(min(rest.H-picture, 1)), t.Lang)
	}
	return r.H - rest.H
}
