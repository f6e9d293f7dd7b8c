// Package lesson holds the scripts of the tutorial, and judges the learner's
// answers. A lesson is a real match, in which the learner is red.
package lesson

import (
	"slices"
	"strings"

	"tsuefa/engine"
)

// Learner is the seat of whoever takes a lesson.
const Learner = engine.Red

// Lesson is a few questions on one subject.
type Lesson struct {
	Name  string
	mode  engine.Mode
	steps []step
}

// step asks for one action. Its scripts are plays parted by commas, such as
// "blue move g5 f5", in which * is the stone of the figure that the learner last used.
type step struct {
	name    string
	opening string                      // if not empty, it starts a new match
	draft   string                      // or this formation does, to be put right
	answers []string                    // the first is the hint
	fits    func(engine.Formation) bool // which other formations are right too
	then    []string                    // what follows a right answer, a script at a time
}

// Run is a lesson being taken.
type Run struct {
	Lesson *Lesson
	Step   int // from 0; Len once all are answered

	match   engine.Match
	draft   engine.Formation
	used    engine.Stone
	pending []string
	waiting bool // for Next, as the step has been answered
}

// Start returns the lesson at its first question.
func (l *Lesson) Start() *Run {
	r := &Run{Lesson: l}
	r.enter()
	return r
}

// Len counts the steps.
func (l *Lesson) Len() int { return len(l.steps) }

// Done reports whether all steps are answered.
func (r *Run) Done() bool { return r.Step == r.Lesson.Len() }

// StepName names the question, and after the last one is "done".
func (r *Run) StepName() string {
	if r.Done() {
		return "done"
	}
	return r.step().name
}

func (r *Run) step() *step { return &r.Lesson.steps[r.Step] }

// enter begins the step, and reports whether that replaced the match.
func (r *Run) enter() (replaced bool) {
	if r.Done() || r.step().opening == "" && r.step().draft == "" {
		return false
	}
	r.match = engine.NewMatch(r.Lesson.mode)
	if r.play(r.step().opening); r.step().draft != "" {
		r.draft = action("setup " + r.step().draft).Formation
	}
	return true
}

// View returns what the learner sees, with a formation that is being put right on its home stones.
func (r *Run) View() engine.View {
	v := r.match.View(Learner)
	if v.Phase == engine.PhaseSetup {
		for place, stone := range v.Mode.Home(Learner) {
			v.Figures[Learner.Figure(place)] = engine.Figure{Stone: stone, Item: r.draft[place]}
		}
	}
	return v
}

// Exchange returns the action that sets up with the figures on two home stones exchanged.
func (r *Run) Exchange(a, b engine.Stone) engine.Action {
	home, f := r.Lesson.mode.Home(Learner), r.draft
	i, j := slices.Index(home[:], a), slices.Index(home[:], b)
	f[i], f[j] = f[j], f[i]
	return engine.Action{Verb: engine.Setup, Formation: f}
}

// Try plays the action if it answers the question. If the rules forbid it, the error says why.
func (r *Run) Try(a engine.Action) (right bool, err error) {
	trial := r.match
	if err := trial.Apply(Learner, a); err != nil || r.waiting || r.Done() || !r.right(a) {
		return false, err
	}
	switch before := r.match.View(Learner); a.Verb {
	case engine.Setup:
		r.draft, trial = a.Formation, r.match
	case engine.Move:
		r.used = a.To
	case engine.Settle:
		r.used = trial.View(Learner).Figures[before.Clash.Winner().Figure].Stone
	}
	r.match, r.pending, r.waiting = trial, r.step().then, true
	return true, nil
}

func (r *Run) right(a engine.Action) bool {
	if fits := r.step().fits; fits != nil {
		return fits(a.Formation)
	}
	return slices.Contains(r.step().answers, a.String())
}

// Waiting reports whether the step is answered, so that Next has something to show.
func (r *Run) Waiting() bool { return r.waiting }

// Next plays the next script that follows an answer, and asks the next question
// after the last. It reports whether the view leaps over several plays.
func (r *Run) Next() (leaps bool) {
	if len(r.pending) > 0 {
		r.play(r.pending[0])
		leaps, r.pending = strings.Contains(r.pending[0], ","), r.pending[1:]
	}
	if len(r.pending) == 0 {
		r.Step, r.waiting = r.Step+1, false
		return r.enter() || leaps
	}
	return leaps
}

// Hint returns a right answer.
func (r *Run) Hint() engine.Action { return action(r.step().answers[0]) }

// HintedExchange returns the two home stones whose figures the hint exchanges.
func (r *Run) HintedExchange() (a, b engine.Stone) {
	for place, item := range r.Hint().Formation {
		if item != r.draft[place] {
			a, b = b, r.Lesson.mode.Home(Learner)[place]
		}
	}
	return a, b
}

// CursorStart returns the action for the cursor to start on. It is a wrong one, so that Enter alone
// answers nothing. A move is by the hint's figure, and ends as near to the hint's stone as it can.
func (r *Run) CursorStart() engine.Action {
	hint := r.Hint()
	wrong := slices.DeleteFunc(r.View().Legal, func(a engine.Action) bool { return a.Verb != hint.Verb || a.From != hint.From || r.right(a) })
	switch {
	case len(wrong) == 0:
		return hint
	case hint.Verb == engine.Move:
		return slices.MinFunc(wrong, func(a, b engine.Action) int { return a.To.Distance(hint.To) - b.To.Distance(hint.To) })
	}
	return wrong[0]
}

// A test takes every lesson, so a script that the rules refuse is never shipped.
func (r *Run) play(script string) {
	for line := range strings.FieldsFuncSeq(script, func(c rune) bool { return c == ',' }) {
		name, words, _ := strings.Cut(strings.TrimSpace(line), " ")
		seat, err := engine.ParseSeat(name)
		if err == nil {
			err = r.match.Apply(seat, action(strings.ReplaceAll(words, "*", r.used.String())))
		}
		if err != nil {
			panic("lesson: " + line + ": " + err.Error())
		}
	}
}

func action(line string) engine.Action {
	a, err := engine.ParseAction(line)
	if err != nil {
		panic("lesson: " + line + ": " + err.Error())
	}
	return a
}
