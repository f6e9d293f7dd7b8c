package match

import (
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// The tutorial is a real duel. The learner is red, and blue keeps to a script.
const (
	learner = engine.Red
	teacher = engine.Blue

	replyPause = 900 * time.Millisecond
)

// lesson is one action of the learner's, and blue's replies to it.
type lesson struct {
	name, action string
	replies      []string
}

var opening = [...]string{"setup DRPSRCPS", "setup SPSRCDRP", "throw rock", "throw scissors"}

var lessons = [...]lesson{
	{"move", "move c4 d5", []string{"move g5 f5"}},
	{"hidden", "move c5 d6", []string{"move f5 e5"}},
	{"clash", "move d5 e5", nil},
	{"settle", "settle advance", []string{"move g6 f6"}},
	{"seen", "move d6 e6", []string{"move f6 e5", "settle advance"}},
	{"revenge", "move e6 e5", nil},
	{"tie", "", nil}, // any sign, which blue loses to
	{"swap", "settle stay rock", []string{"move g7 f7"}},
	{"dynamite", "move c3 d4", []string{"move f7 e6"}},
	{"pretend", "settle advance", nil},
	{"bait", "move d4 e4", []string{"move g4 f4"}},
	{"raid", "move f7 g7", []string{"move f4 e4"}},
	{"flag", "move g7 h8", nil},
}

type tutorial struct {
	controls
	match   engine.Match
	lesson  int
	replies []string
	due     time.Time // of the next reply
}

// Tutorial returns the screen that teaches the game.
func Tutorial(app *ui.App) term.Model {
	t := &tutorial{match: engine.NewMatch(engine.Duel)}
	for i, line := range opening {
		t.play(engine.Seat(i%2), scripted(line))
	}
	v := t.match.View(learner)
	t.open(app, &v, [engine.MaxSeats]string{app.Status.Name, "computer"})
	t.send = t.attempt
	t.teach()
	return t
}

func scripted(line string) engine.Action {
	a, err := engine.ParseAction(line)
	if err != nil {
		panic(err)
	}
	return a
}

func (t *tutorial) play(seat engine.Seat, a engine.Action) {
	if err := t.match.Apply(seat, a); err != nil {
		panic(err) // the script is wrong
	}
}

// attempt plays the learner's action if it is the lesson's.
func (t *tutorial) attempt(a engine.Action) {
	trial := t.match
	if err := trial.Apply(learner, a); err != nil {
		t.Fail(err)
		return
	}
	if t.advice.Verb != 0 && a != t.advice {
		t.prompt()
		t.Say(t.Lang.T("lesson.follow"))
		return
	}
	t.play(learner, a)
	for sign := engine.Rock; a.Verb == engine.Throw && sign <= engine.Scissors; sign++ {
		if a.Item.Beats(sign) {
			t.play(teacher, engine.Action{Verb: engine.Throw, Item: sign})
		}
	}
	t.replies = lessons[t.lesson].replies
	t.went()
}

func (t *tutorial) reply() {
	t.play(teacher, scripted(t.replies[0]))
	t.replies = t.replies[1:]
	t.went()
}

// went shows the match after an action, and goes on to the next lesson when blue is done.
func (t *tutorial) went() {
	v := t.match.View(learner)
	t.advance(&v)
	if t.due = time.Now(); len(t.show.acts) > 0 {
		t.due = t.show.acts[len(t.show.acts)-1].end()
	}
	if t.due = t.due.Add(replyPause); len(t.replies) > 0 {
		t.prompt()
		return
	}
	t.lesson++
	t.teach()
}

func (t *tutorial) teach() {
	t.advice = engine.Action{}
	if t.lesson < len(lessons) && lessons[t.lesson].action != "" {
		t.advice = scripted(lessons[t.lesson].action)
	}
	if t.prompt(); t.lesson == len(lessons) {
		t.scene.Cursor = engine.NoStone
		t.ask.add(t.Lang.T("lesson.play"), func() { t.finish(); t.Do("open duel clock=none bots=easy") })
		t.ask.add(t.Lang.T("lesson.finish"), t.finish)
	}
}

func (t *tutorial) finish() {
	t.Pop()
	t.Do("set tutorial done")
}

func (t *tutorial) Update(msg tea.Msg) tea.Cmd {
	k, pressed := msg.(term.Key)
	switch {
	case pressed && t.show.skip() && k.Name == term.Esc:
	case pressed && k.Name == term.Esc && t.question().back == nil:
		t.finish()
	case len(t.replies) > 0 && (pressed || !time.Now().Before(t.due)):
		t.reply()
	case pressed:
		t.key(k)
	}
	return nil
}

func (t *tutorial) Draw(c *draw.Canvas) {
	l, name := t.Lang, "done"
	if t.lesson < len(lessons) {
		name = lessons[t.lesson].name
	}
	if len(t.replies) > 0 {
		c.Again(t.due.Sub(c.Now))
	}
	ui.Header(c, strconv.Itoa(min(t.lesson+1, len(lessons)))+"/"+strconv.Itoa(len(lessons)), l.T("frame.title"), l.T("lesson.title"))
	p := t.draw(c)
	top := t.drawPrompt(c, p)
	p.rest.H = min(p.rest.H, top-p.rest.Y)
	text, task, _ := strings.Cut(l.T("lesson."+name), "\n")
	if need := draw.Height(text, p.rest.W) + draw.Height(task, p.rest.W); !p.stacked && need+cardHeight <= p.rest.H {
		p.rest = t.drawCard(c, p.rest)
	}
	if t.show.hides(c) == finished {
		c.Paragraph(c.Paragraph(p.rest, text, draw.Plain), task, draw.Heading)
	}
	t.drawOver(c, p, top)
	last := ui.H(term.Esc, l.T("lesson.skip"))
	if t.question().back != nil {
		last.Does = l.T("hint.back")
	}
	ui.Keys(c, append(t.hints(nil), ui.H("?", l.T("hint.rules")), last)...)
}
