package lesson

import (
	"testing"

	"tsuefa/engine"
)

// take gives the answer with that index wherever a step has one, and the hint elsewhere.
func take(t *testing.T, l *Lesson, choice int, visit func(*Run)) *Run {
	r := l.Start()
	for !r.Done() {
		visit(r)
		answers := r.step().answers
		if right, err := r.Try(action(answers[choice%len(answers)])); !right {
			t.Fatalf("%s: the answer is not taken: %v", r.StepName(), err)
		}
		for r.Waiting() {
			r.Next()
		}
	}
	return r
}

func TestEveryAnswerLeadsToTheEnd(t *testing.T) {
	for choice := range 2 {
		for _, l := range All {
			if v := take(t, l, choice, func(*Run) {}).View(); l == &basics && !v.Winners.Has(Learner) {
				t.Errorf("the basics end in %s", v.Phase)
			}
		}
	}
}

func TestAWrongAnswerChangesNothing(t *testing.T) {
	for _, l := range All {
		take(t, l, 0, func(r *Run) {
			before, wrong := r.View(), r.CursorStart()
			if before.Phase == engine.PhaseSetup {
				wrong = r.Exchange(l.mode.Home(Learner)[0], l.mode.Home(Learner)[0])
			}
			if right, err := r.Try(wrong); right || err != nil || r.Waiting() || r.View().Figures != before.Figures {
				t.Errorf("%s takes %s: %v", r.StepName(), wrong, err)
			}
		})
	}
}

func TestAFormationIsPutRightByOneExchange(t *testing.T) {
	take(t, &formations, 0, func(r *Run) {
		if got := r.Exchange(r.HintedExchange()); got != r.Hint() {
			t.Errorf("%s: the exchange gives %s, and the hint is %s", r.StepName(), got, r.Hint())
		}
	})
}
