package match

import (
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lesson"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

const replyPause = 900 * time.Millisecond

// tutorial is a lesson on the board.
type tutorial struct {
	controls
	run    *lesson.Run
	due    time.Time // of what follows a right answer
	remark string    // on a wrong try, in place of the step's text
}

// Tutorial returns the screen that teaches the game, at its first lesson.
func Tutorial(app *ui.App) term.Model { return Lesson(app, lesson.All[0]) }

// Lesson returns the screen of one lesson.
func Lesson(app *ui.App, l *lesson.Lesson) term.Model {
	t := &tutorial{run: l.Start()}
	v := t.run.View()
	t.open(app, &v, [engine.MaxSeats]string{app.Status.Name})
	t.send = t.attempt
	t.teach()
	return t
}

// id returns the message of the step.
func (t *tutorial) id() string { return "lesson." + t.run.Lesson.Name + "." + t.run.StepName() }

func (t *tutorial) attempt(a engine.Action) {
	switch right, err := t.run.Try(a); {
	case err != nil:
		t.Fail(err)
	case right:
		t.went(false)
	default:
		t.remark = t.Lang.T(t.id() + ".wrong")
		t.teach()
	}
}

// went shows the match after it has gone on.
func (t *tutorial) went(leaps bool) {
	if v := t.run.View(); leaps {
		t.jump(&v)
	} else {
		t.advance(&v)
	}
	if t.due = time.Now(); len(t.show.acts) > 0 {
		t.due = t.show.acts[len(t.show.acts)-1].end()
	}
	t.due, t.remark = t.due.Add(replyPause), ""
	t.teach()
}

// teach asks the step's question.
func (t *tutorial) teach() {
	s := &t.scene
	s.Cursor, s.Picked, s.Marked, t.ask = engine.NoStone, engine.NoStone, 0, question{}
	switch {
	case t.run.Waiting():
	case t.run.Done():
		t.askNext()
	case t.owes(engine.PhaseSetup):
		s.Cursor, t.ask.text = t.view().Mode.Home(lesson.Learner)[0], t.Lang.T("setup.first")
	default:
		t.advice = t.run.Rest()
		t.prompt()
	}
}

func (t *tutorial) askNext() {
	t.ask.add(t.Lang.T("lesson.play"), func() { t.finish(); t.Do("open " + t.view().Mode.String() + " clock=none bots=easy") })
	if next := slices.Index(lesson.All, t.run.Lesson) + 1; next < len(lesson.All) {
		t.ask.add(t.Lang.T("lesson.next"), func() { t.finish(); t.Push(Lesson(t.App, lesson.All[next])) })
	}
	t.ask.add(t.Lang.T("lesson.finish"), t.finish)
}

func (t *tutorial) finish() {
	t.Pop()
	t.Do("set tutorial done")
}

func (t *tutorial) hint() {
	if t.advice = t.run.Hint(); t.advice.Verb != engine.Setup {
		t.prompt()
		t.Say(t.Lang.T("lesson.shown"))
		return
	}
	a, b := t.run.HintedExchange()
	t.Say(t.Lang.T("lesson.exchange", "First", a.String(), "Second", b.String()))
}

func (t *tutorial) Update(msg tea.Msg) tea.Cmd {
	k, pressed := msg.(term.Key)
	switch {
	case pressed && t.show.skip() && k.Name == term.Esc:
	case pressed && k.Name == term.Esc && t.question().back == nil:
		t.finish()
	case t.run.Waiting():
		if pressed || !time.Now().Before(t.due) {
			t.went(t.run.Next())
		}
	case !pressed:
	case t.run.Done():
		t.ask.key(k, &t.letters)
	case k.Name == "h":
		t.hint()
	case t.owes(engine.PhaseSetup):
		t.exchangeKey(k)
	default:
		t.key(k)
	}
	return nil
}

func (t *tutorial) exchangeKey(k term.Key) {
	var home board.Stones
	for _, stone := range t.view().Mode.Home(lesson.Learner) {
		home = home.With(stone)
	}
	s := &t.scene
	if stone, ok := ui.Clicked(k, 0, engine.StoneCount); ok && home.Has(engine.Stone(stone)) {
		s.Cursor, k.Name = engine.Stone(stone), term.Enter
	}
	switch arrow, isArrow := arrows[k.Name]; {
	case isArrow:
		s.Cursor = s.Facing.Toward(s.Cursor, home, arrow[0], arrow[1])
	case k.Name != term.Enter && k.Name != term.Space:
		t.ask.key(k, &t.letters)
	case s.Picked == engine.NoStone:
		s.Picked, t.ask = s.Cursor, question{text: t.Lang.T("setup.second"), back: t.teach}
	default:
		t.attempt(t.run.Exchange(s.Picked, s.Cursor))
	}
}

func (t *tutorial) Draw(c *draw.Canvas) {
	l, steps := t.Lang, t.run.Lesson.Len()
	if t.run.Waiting() {
		c.Again(t.due.Sub(c.Now))
	}
	p := t.draw(c, Heading{l.T("frame.title"), strconv.Itoa(min(t.run.Step+1, steps)) + "/" + strconv.Itoa(steps), [4]string{l.T("lesson." + t.run.Lesson.Name)}})
	t.drawPrompt(c, &p)
	t.drawNotice(c, &p)
	text, task, _ := strings.Cut(l.T(t.id()), "\n")
	style := draw.Plain
	if t.remark != "" {
		text, style = t.remark, draw.Warning
	}
	if t.run.Waiting() {
		text, task = "", ""
	}
	t.drawText(c, p, text, style, task)
	t.drawOver(c, p)
	last := ui.H(term.Esc, l.T("lesson.skip"))
	if t.question().back != nil {
		last.Does = l.T("hint.back")
	}
	hints := t.hints(nil)
	if t.owes(engine.PhaseSetup) && !t.run.Done() {
		hints = []ui.Hint{ui.H(ui.Arrows, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.take"))}
	}
	ui.Keys(c, append(hints, ui.H("h", l.T("lesson.show")), ui.H("?", l.T("hint.rules")), last)...)
}
