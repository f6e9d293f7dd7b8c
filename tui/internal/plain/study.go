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
func (v *visit) solving() bool { return v.puzzle != nil && v.status.Table == nil }

// solve takes the short forms of actions too.
func (v *visit) solve(action string) error {
	word, rest, _ := strings.Cut(action, " ")
	return v.send("solve " + v.expand(strings.ToLower(word), rest, action))
}

// puzzleTable lets the questions about a match be asked of a puzzle.
func puzzleTable(p *protocol.Puzzle) *protocol.Table {
	return &protocol.Table{You: p.Seat, View: new(p.View()), Chairs: new([engine.MaxSeats]protocol.Chair), Players: new([engine.MaxSeats]protocol.Player)}
}

// tellPuzzle says what has followed the solver's action, or else sets the puzzle.
func (v *visit) tellPuzzle(p *protocol.Puzzle) {
	l, now := v.lang, v.position(lang.Narrator{Lang: v.lang, You: p.Seat}, new(p.View()))
	before, steps := p.Line()
	told := v.puzzle != nil && v.puzzle.Verdict == puzzle.Open
	switch v.puzzle = p; {
	case p.Hint.Verb != 0 && told:
		v.say(l.Goal(p))
		return
	case len(steps) == 0:
		v.say(l.T("puzzle.text.head", "ID", p.Puzzle.ID, "Difficulty", strconv.Itoa(p.Puzzle.Difficulty), "Seat", l.Seat(p.Seat)))
		if p.Daily {
			v.say(l.T("puzzle.text.daily"))
		}
	case p.Verdict == puzzle.Failed:
		flaw, deal := l.Refutation(&p.Attempt)
		v.say(flaw + "\n" + deal)
	}
	for _, e := range now.view.Events[len(before.Events):] {
		v.say(now.Tell(e))
	}
	if p.Verdict == puzzle.Solved {
		v.say(l.Solved(p) + "\n" + l.PuzzleStanding(p, v.status.Guest))
	}
	if p.Verdict != puzzle.Open {
		v.say(l.T("puzzle.text.after"))
		return
	}
	v.say(now.board() + "\n" + strings.Join(l.Clues(now.view), "\n") + "\n" + l.Goal(p))
	if now.view.Phase == engine.PhaseSettle {
		v.say(l.T("puzzle.text.settle"))
	} else {
		v.say(l.T("puzzle.text.move"))
	}
}

func (v *visit) tellReview(r *protocol.Review) {
	l := v.lang
	for _, m := range r.Moments {
		verdict, why, chances := l.Moment(m)
		v.say(l.MoveOf(&r.Record, m.Play) + " " + verdict + " " + why + " " + chances)
		v.say(l.T("review.text.play_on", "Code", r.Code, "Actions", strconv.Itoa(m.Play), "Seat", r.Seat.String()))
	}
	if len(r.Moments) == 0 {
		v.say(l.T("review.none"))
	}
}

// studyOffers lists the ways to get better after a match.
func (v *visit) studyOffers(t *protocol.Table) (facts []string) {
	if t.View.Result.Reveals() && t.View.You != engine.NoSeat {
		facts = append(facts, v.lang.T("review.text.offer"))
	}
	if t.NextLevel != 0 {
		facts = append(facts, v.lang.T("review.text.harder", "Level", v.lang.Level(t.NextLevel)))
	}
	return facts
}
