package plain

import (
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/puzzle"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
)

// solving reports whether moves and questions about the board are meant for a puzzle.
func (ts *textSession) solving() bool { return ts.puzzle != nil && ts.status.Table == nil }

// solve takes the short forms of actions too.
func (ts *textSession) solve(action string) error {
	word, rest, _ := strings.Cut(action, " ")
	return ts.send("solve " + ts.expandShortForm(strings.ToLower(word), rest, action))
}

// puzzleTable lets the questions about a match be asked of a puzzle.
func puzzleTable(p *protocol.Puzzle) *protocol.Table {
	return &protocol.Table{You: p.Seat, View: new(p.View()), Chairs: new([engine.MaxSeats]protocol.Chair), Players: new([engine.MaxSeats]protocol.Player)}
}

// tellPuzzle says what has followed the solver's action, or else sets the puzzle.
func (ts *textSession) tellPuzzle(p *protocol.Puzzle) {
	l, now := ts.lang, ts.position(lang.Narrator{Lang: ts.lang, You: p.Seat}, new(p.View()))
	before, steps := p.Line()
	told := ts.puzzle != nil && ts.puzzle.Verdict == puzzle.Open
	switch ts.puzzle = p; {
	case p.Hint.Verb != 0 && told:
		ts.say(l.Goal(p))
		return
	case len(steps) == 0:
		ts.say(l.T("puzzle.text.head", "ID", p.Puzzle.ID, "Difficulty", strconv.Itoa(p.Puzzle.Difficulty), "Seat", l.Seat(p.Seat)))
		if p.Daily {
			ts.say(l.T("puzzle.text.daily"))
		}
	case p.Verdict == puzzle.Failed:
		flaw, deal := l.Refutation(&p.Attempt)
		ts.say(flaw + "\n" + deal)
	}
	for _, e := range now.view.Events[len(before.Events):] {
		ts.say(now.Tell(e))
	}
	if p.Verdict == puzzle.Solved {
		ts.say(l.Solved(p) + "\n" + l.PuzzleStanding(p, ts.status.Guest, l.SpanInWords))
	}
	if p.Verdict != puzzle.Open {
		ts.say(l.T("puzzle.text.after"))
		return
	}
	ts.say(now.board() + "\n" + strings.Join(l.Clues(now.view), "\n") + "\n" + l.Goal(p))
	if now.view.Phase == engine.PhaseSettle {
		ts.say(l.T("puzzle.text.settle"))
	} else {
		ts.say(l.T("puzzle.text.move"))
	}
}

func (ts *textSession) tellReview(r *protocol.Review) {
	l := ts.lang
	for _, m := range r.Moments {
		verdict, why, chances := l.Moment(m, r.Seat)
		ts.say(l.MoveNumber(&r.Record, m.Play) + " " + verdict + " " + strings.TrimSpace(why+" "+l.MomentClue(m)) + " " + chances)
		ts.say(l.T("review.text.play_on", "Code", r.Code, "Actions", strconv.Itoa(m.Play), "Seat", r.Seat.String()))
	}
	if len(r.Moments) == 0 {
		ts.say(l.T("review.none"))
	}
}

// studyFacts lists the ways to get better after a match.
func (ts *textSession) studyFacts(t *protocol.Table) (facts []string) {
	if t.View.Result.Reveals() && t.View.You != engine.NoSeat {
		facts = append(facts, ts.lang.T("review.text.offer"))
	}
	if t.NextLevel != 0 {
		facts = append(facts, ts.lang.T("review.text.harder", "Level", ts.lang.Level(t.NextLevel)))
	}
	return facts
}
