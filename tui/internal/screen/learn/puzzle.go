package learn

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/engine/puzzle"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// solver is the screen of a puzzle.
type solver struct {
	*ui.App
	stage    *stage.Stage // nil until the first puzzle has come
	controls *stage.Controls
	puzzle   *protocol.Puzzle
	line     []puzzle.Step // what is still to be shown of the latest action's sequel
	due      time.Time     // of its next step

	command string // to send, or sent and not yet answered
	sent    bool

	text, task string // beside the board
}

// answered is the lobby's answer to a screen's command.
type answered struct {
	screen *solver
	reply  protocol.Reply
	err    error
}

// Puzzle returns the screen of the puzzle of the day, which leads on to others.
func Puzzle(app *ui.App) term.Model { return &solver{App: app, command: "puzzle"} }

// later returns the sending of a command, for a button. The defence may think, so no command is waited for.
func (s *solver) later(command string) func() { return func() { s.command = command } }

func (s *solver) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case term.Key:
		s.press(msg)
	case answered:
		if msg.screen == s {
			s.take(msg)
		}
	default:
		if len(s.line) > 0 && !time.Now().Before(s.due) {
			s.step()
		}
	}
	if s.command == "" || s.sent {
		return nil
	}
	s.sent = true
	session, command := s.Session, s.command
	return func() tea.Msg {
		reply, err := session.Do(command)
		return answered{s, reply, err}
	}
}

func (s *solver) press(k term.Key) {
	switch {
	case s.stage != nil && s.controls.SkipAnimation(k):
	case s.stage != nil && s.controls.Dialog == nil && s.stage.PanelKey(k):
	case k.Name == term.Esc && (s.stage == nil || !s.controls.CanGoBack()):
		s.Pop()
	case s.stage == nil || s.command != "":
	case len(s.line) > 0:
		s.step()
	case k.Name == "h" && s.puzzle.Verdict != puzzle.Solved && !s.Screen.InBurst():
		s.command = "puzzle answer"
	default:
		s.controls.Key(k)
	}
}

func (s *solver) play(a engine.Action) {
	if s.Confirmed() {
		s.command = "solve " + a.String()
	}
}

func (s *solver) take(a answered) {
	played := strings.HasPrefix(s.command, "solve ")
	if s.command, s.sent = "", false; a.err != nil {
		s.Fail(a.err)
		return
	}
	s.puzzle, _ = a.reply.Answer.(*protocol.Puzzle)
	if !played {
		var names [engine.MaxSeats]string
		names[s.puzzle.Seat] = s.Status.Name
		s.stage = stage.New(s.App, new(s.puzzle.View()), names)
		s.controls = stage.NewControls(s.stage, s.play)
		s.ask()
		return
	}
	var before engine.View
	before, s.line = s.puzzle.Line()
	s.stage.Jump(&before)
	s.controls.Ask("")
	s.stage.Scene.Highlighted = 0
	if s.text, s.task = "", ""; s.puzzle.Verdict == puzzle.Failed {
		s.task, s.text = s.Lang.Refutation(&s.puzzle.Attempt)
		s.text += "\n" + s.Lang.T("puzzle.line", "Moves", moves(s.Lang, s.line))
	}
	s.step()
}

// moves spells a line, so that it can be followed once it has been shown.
func moves(l *lang.Lang, line []puzzle.Step) string {
	var words []string
	for _, step := range line {
		if step.Play.Action.Verb == engine.Move {
			words = append(words, l.Action(step.Play.Action))
		}
	}
	return strings.Join(words, " ")
}

// step shows one more play of the line.
func (s *solver) step() {
	next := &s.line[0]
	s.stage.Advance(&next.View)
	s.line, s.due = s.line[1:], s.stage.AnimationEnd()
	if next.Play.Action.Verb != engine.Throw || next.View.Phase != engine.PhaseTiebreak {
		s.due = s.due.Add(replyPause)
	}
	if len(s.line) == 0 {
		s.ask()
	}
}

// ask says how the puzzle stands, and what can be done now.
func (s *solver) ask() {
	l, p := s.Lang, s.puzzle
	button := func(id, command string) stage.Option { return stage.Option{Label: l.T(id), Do: s.later(command)} }
	next := button("puzzle.next", "puzzle next")
	switch p.Verdict {
	case puzzle.Failed:
		s.controls.Ask("", button("puzzle.again", "puzzle again"), button("puzzle.answer", "puzzle answer"), next)
	case puzzle.Solved:
		s.text, s.task = l.PuzzleStanding(p, s.Status.Guest, l.Span), ""
		s.controls.Ask(l.Solved(p), next, stage.Option{Label: l.T("lesson.finish"), Do: s.Pop})
	default:
		s.text, s.task = strings.Join(l.Clues(new(p.View())), "\n"), l.Goal(p)
		s.controls.PromptAt(p.Hint)
	}
	// The clues name every figure of the foe, so only the first is marked: those that can be the captain.
	first, _, _ := strings.Cut(s.text, "\n")
	s.stage.Scene.Highlighted = cmp.Or(named(s.task), named(first))
}

func (s *solver) Draw(c *draw.Canvas) {
	l, p, back := s.Lang, s.puzzle, ui.H(term.Esc, s.Lang.T("hint.back"))
	if s.stage == nil {
		ui.Header(c, "", l.T("frame.title"), l.T("puzzle.daily"))
		s.Prompt(c, "")
		ui.Keys(c, back)
		return
	}
	if len(s.line) > 0 {
		c.Again(s.due.Sub(c.Now))
	}
	title := l.T("puzzle.title") + " " + p.Puzzle.ID
	if p.Daily {
		title = l.T("puzzle.daily")
	}
	drawExercise(c, s.stage, s.controls, stage.Heading{
		Title: l.T("frame.title"), Note: l.N("puzzle.win_in", p.Puzzle.Moves),
		Details: [4]string{lang.Capital(title), strconv.Itoa(p.Puzzle.Difficulty)},
	}, s.text+"\n ", draw.Plain, s.task)
	hints := s.controls.Hints(nil)
	if p.Verdict == puzzle.Open {
		hints = append(hints, ui.H("h", l.T("puzzle.answer")))
	}
	ui.Keys(c, append(hints, ui.H("?", l.T("hint.rules")), back)...)
}
