// Package learn holds the screens that teach: the lessons and the puzzles.
package learn

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/lesson"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// replyPause lets a play be seen before the next one follows by itself.
const replyPause = 900 * time.Millisecond

// tutor is a lesson on the board.
type tutor struct {
	*ui.App
	stage    *stage.Stage
	controls *stage.Controls
	run      *lesson.Run
	view     *engine.View
	due      time.Time    // of what follows a right answer
	remark   string       // on a wrong try, in place of the step's text
	picked   engine.Stone // the first of two figures of a formation to exchange
}

// Tutorial returns the screen of the first lesson.
func Tutorial(app *ui.App) term.Model { return newTutor(app, lesson.All[0]) }

func newTutor(app *ui.App, l *lesson.Lesson) *tutor {
	t := &tutor{App: app, run: l.Start()}
	t.view = new(t.run.View())
	t.stage = stage.New(app, t.view, [engine.MaxSeats]string{app.Status.Name})
	t.controls = stage.NewControls(t.stage, t.attempt)
	t.teach()
	return t
}

// id returns the message of the step.
func (t *tutor) id() string { return "lesson." + t.run.Lesson.Name + "." + t.run.StepName() }

func (t *tutor) exchanging() bool { return t.view.Phase == engine.PhaseSetup && !t.run.Done() }

func (t *tutor) attempt(a engine.Action) {
	switch right, err := t.run.Try(a); {
	case err != nil:
		t.Fail(err)
	case right:
		t.show(false)
	default:
		t.remark = t.Lang.T(t.id() + ".wrong")
		t.teach()
	}
}

// show catches up with the lesson's match.
func (t *tutor) show(leaps bool) {
	if t.view = new(t.run.View()); leaps {
		t.stage.Jump(t.view)
	} else {
		t.stage.Advance(t.view)
	}
	t.due, t.remark = t.stage.AnimationEnd().Add(replyPause), ""
	t.teach()
}

// teach asks the step's question.
func (t *tutor) teach() {
	switch t.picked = engine.NoStone; {
	case t.run.Waiting():
		t.controls.Ask("")
	case t.run.Done():
		t.askNext()
	case t.exchanging():
		t.controls.Ask(t.Lang.T("setup.first"))
		t.stage.Scene.Cursor, _ = t.run.HintedExchange()
	default:
		t.controls.PromptAt(t.run.CursorStart())
	}
	text, task := t.words()
	t.stage.Scene.Highlighted, t.stage.Scene.Threatened = named(text)|named(task), 0
	if danger := known.DangerTo(t.view); len(danger.Attackers) > 0 {
		t.stage.Scene.Threatened = board.Stones(0).With(danger.Captain)
	}
}

// words returns what the panel says now.
func (t *tutor) words() (text, task string) {
	if t.run.Waiting() {
		return "", ""
	}
	text, task, _ = strings.Cut(t.Lang.T(t.id()), "\n")
	if t.run.Done() && t.hasTable() {
		task = t.Lang.T("lesson.table_waits")
	}
	return cmp.Or(t.remark, text), task
}

// hasTable reports whether the learner has a place at a table, which a match against the computer would cost them.
func (t *tutor) hasTable() bool { return t.Status.Table != nil || t.Status.Elsewhere != "" }

func (t *tutor) askNext() {
	button := func(id string, then func()) stage.Option {
		return stage.Option{Label: t.Lang.T(id), Do: func() { t.finish(); then() }}
	}
	var buttons []stage.Option
	if i := slices.Index(lesson.All, t.run.Lesson) + 1; i < len(lesson.All) {
		buttons = append(buttons, button("lesson.next", func() { t.Push(newTutor(t.App, lesson.All[i])) }))
	}
	if t.Status.Table != nil {
		buttons = slices.Insert(buttons, 0, button("lesson.to_table", func() {}))
	} else {
		buttons = append(buttons, button("lesson.finish", func() {}))
	}
	if !t.hasTable() {
		buttons = slices.Insert(buttons, 0, button("lesson.play", t.Act("open "+t.view.Mode.String()+" clock=none bots=easy")))
	}
	t.controls.Ask("", buttons...)
}

func (t *tutor) finish() {
	t.Pop()
	t.Do("set tutorial done")
}

func (t *tutor) hint() {
	if t.exchanging() {
		first, second := t.run.HintedExchange()
		t.pick(first)
		t.stage.Scene.Picked, t.stage.Scene.Cursor = first, second
	} else {
		t.controls.PromptAt(t.run.Hint())
	}
	t.Say(t.Lang.T("lesson.shown"))
}

func (t *tutor) pick(stone engine.Stone) {
	t.picked = stone
	t.controls.Ask(t.Lang.T("setup.second"))
	t.stage.Scene.Picked, t.stage.Scene.Cursor = stone, stone
}

func (t *tutor) canGoBack() bool { return t.controls.CanGoBack() || t.picked != engine.NoStone }

func (t *tutor) Update(msg tea.Msg) tea.Cmd {
	k, pressed := msg.(term.Key)
	switch {
	case pressed && t.controls.SkipAnimation(k):
	case pressed && t.controls.Dialog == nil && t.stage.PanelKey(k):
	case pressed && k.Name == term.Esc && !t.canGoBack():
		t.finish()
	case t.run.Waiting():
		if pressed || !time.Now().Before(t.due) {
			t.show(t.run.Next())
		}
	case !pressed:
	case k.Name == "h" && !t.run.Done():
		t.hint()
	case t.exchanging():
		t.exchangeKey(k)
	default:
		t.controls.Key(k)
	}
	return nil
}

func (t *tutor) exchangeKey(k term.Key) {
	var home board.Stones
	for _, stone := range t.view.Mode.Home(lesson.Learner) {
		home = home.With(stone)
	}
	switch stone := t.controls.ChooseStone(k, home); {
	case k.Name == term.Esc:
		t.teach()
	case stone == engine.NoStone:
	case t.picked == engine.NoStone:
		t.pick(stone)
	default:
		t.attempt(t.run.Exchange(t.picked, stone))
	}
}

func (t *tutor) Draw(c *draw.Canvas) {
	l, steps := t.Lang, t.run.Lesson.Len()
	text, task := t.words()
	style := draw.Plain
	switch {
	case t.run.Waiting():
		c.Again(t.due.Sub(c.Now))
	case t.remark != "":
		style = draw.Warning
	}
	progress := strconv.Itoa(min(t.run.Step+1, steps)) + "/" + strconv.Itoa(steps)
	drawExercise(c, t.stage, t.controls, stage.Heading{Title: l.T("frame.title"), Note: progress, Details: [4]string{l.T("lesson." + t.run.Lesson.Name)}}, text, style, task)

	hints, last := t.controls.Hints(nil), ui.H(term.Esc, l.T("lesson.skip"))
	if t.exchanging() {
		hints = []ui.Hint{ui.H(ui.Arrows, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.take"))}
	}
	if !t.run.Done() {
		hints = append(hints, ui.H("h", l.T("lesson.show")))
	}
	if t.canGoBack() {
		last.Does = l.T("hint.back")
	}
	ui.Keys(c, append(hints, ui.H("?", l.T("hint.rules")), last)...)
}
