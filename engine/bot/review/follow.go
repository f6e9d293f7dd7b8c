package review

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/internal/reading"
	"tsuefa/engine/record"
)

// knowledge is the seat's view at some point, with what Master would have read from it.
type knowledge struct {
	view  engine.View
	table reading.Table
}

// follower goes through a match, and collects the seat's real choices and the clashes of its figures.
type follower struct {
	match engine.Match
	now   knowledge
	open  *clash // one that is not yet decided

	decisions []*decision
	clashes   []*clash
}

func follow(w *work, r *record.Record, seat engine.Seat) (decisions []*decision, clashes []*clash) {
	f := follower{match: engine.NewMatch(r.Mode)}
	f.now = knowledge{f.match.View(seat), *master.Trained().NewTable(r.Mode)}
	next := 0
	w.repeat(len(r.Plays), func() {
		f.see(next, r.Plays[next])
		next++
	})
	return f.decisions, f.clashes
}

func (f *follower) see(i int, play record.Play) {
	v, seat, a := &f.now.view, f.now.view.You, play.Action
	if f.match.Apply(play.Seat, a) != nil {
		return // reading a record has checked it
	}
	if play.Seat == seat && (a.Verb == engine.Move || a.Verb == engine.Settle) && len(v.Legal) > 1 {
		f.decisions = append(f.decisions, &decision{play: i, knowledge: f.now, played: a})
	}
	attack := a.Verb == engine.Move && v.At(a.To) != engine.NoFigure && (play.Seat == seat || v.At(a.To).Seat() == seat)
	if attack {
		f.open = &clash{play: i, before: f.now}
	}
	seen := len(v.Events)
	for *v = f.match.View(seat); seen < len(v.Events); seen++ {
		f.now.table.See(&v.Events[seen])
	}
	if attack {
		f.open.tied = f.now
	}
	if f.open == nil || v.Phase == engine.PhaseTiebreak {
		return
	}
	if attack || a.Verb == engine.Throw { // a resignation or a draw also ends a tiebreak, and that is no luck
		f.open.after = f.now
		f.clashes = append(f.clashes, f.open)
	}
	f.open = nil
}
