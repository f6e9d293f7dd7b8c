package review

import (
	"cmp"
	"math"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/internal/solve"
)

// sample is how many deals an action is played out on, and for how many rounds. With more seats there are fewer deals.
type sample struct{ deals, rounds int }

// The action that comes first on one sample is flattered by that sample, and by what the
// value network gets wrong where it ends. So the verdict has deals of its own, and goes further.
var (
	glanceSample  = sample{deals: 8, rounds: 1}
	choiceSample  = sample{deals: 48, rounds: 1}
	verdictSample = sample{deals: 240, rounds: 3}
)

const (
	mostRivals = 4
	leastGap   = 0.05 // in the chance of winning
	sureness   = 3    // how many of its standard errors a gap must be
	longestWin = 3    // that a player is expected to find
)

// decision is a move or settle that the seat chose.
type decision struct {
	play int
	knowledge
	played engine.Action

	rivals []engine.Action // the best few others, best first
	loss   float64         // how much better the first of them seems to be
	win    *Moment         // a forced win that was found or missed
}

// glance takes a quick look at how much the decision mattered.
func (d *decision) glance(w *work) {
	if d.played.Verb == engine.Settle && d.played.Item == d.view.Clash.Winner().Item {
		d.played.Item = engine.NoItem // a swap for the same item is a pretence
	}
	s := newScene(&d.knowledge)
	w.do(func() {
		d.rivals = slices.DeleteFunc(s.Candidates(generator(d.play, 0)), func(a engine.Action) bool { return a == d.played })
		d.rivals = d.rivals[:min(len(d.rivals), mostRivals)]
	})
	if d.rank(w, s, glanceSample); len(d.rivals) > 0 {
		w.do(d.findForcedWin)
	}
}

// rank puts the best rival first.
func (d *decision) rank(w *work, s *scene, size sample) {
	if len(d.rivals) == 0 {
		return
	}
	all, _ := d.compare(w, s, append([]engine.Action{d.played}, d.rivals...), size)
	slices.SortStableFunc(all[1:], func(a, b master.Prospect) int { return cmp.Compare(b.Chance, a.Chance) })
	for i, rival := range all[1:] {
		d.rivals[i] = rival.Action
	}
	d.loss = all[1].Chance - all[0].Chance
}

// compare returns the actions' mean prospects, and the standard error of the gap between the first and the last.
func (d *decision) compare(w *work, s *scene, actions []engine.Action, size sample) (means []master.Prospect, noise float64) {
	rng, deals := generator(d.play, size.deals), 2*size.deals/d.view.Alive.Len()
	means = make([]master.Prospect, len(actions))
	share, last, squares := 1/float64(deals), len(actions)-1, 0.0
	w.repeat(deals, func() {
		tried := s.Try(actions, size.rounds, rng)
		for i, p := range tried {
			m := &means[i]
			m.Action, m.Chance, m.Falls, m.Takes = p.Action, m.Chance+share*p.Chance, m.Falls+share*p.Falls, m.Takes+share*p.Takes
		}
		gap := tried[last].Chance - tried[0].Chance
		squares += share * gap * gap
	})
	gap := means[last].Chance - means[0].Chance
	return means, math.Sqrt(max(squares-gap*gap, 0) * share)
}

// weight is how much the decision deserves a place. A mistake teaches more than a good move that made as much
// difference. A forced win counts even if the match was as good as won: it is what the player can learn from.
func (d *decision) weight() float64 {
	switch {
	case d.win == nil:
		return max(d.loss, -d.loss/3)
	case d.win.Kind == GoodMove:
		return 0.03 * float64(d.win.Reason.Moves)
	}
	return 0.1 + max(d.loss, 0)
}

// findForcedWin leaves no rivals to an action that keeps a forced win, as none can be better.
func (d *decision) findForcedWin() {
	if d.view.Mode != engine.Duel || !solve.Promising(&d.view, longestWin) {
		return
	}
	var s solve.Solver
	p := solve.NewPosition(&d.view)
	moves, ok := s.Fastest(p, longestWin)
	if !ok {
		return
	}
	winning, reason := s.Winning(p, moves), Reason{Why: WhyForcedWin, Stone: engine.NoStone, Moves: moves}
	switch {
	case !s.WinsAfter(&p, d.played, solve.MaxMoves):
		d.win = &Moment{Kind: Mistake, Better: winning[0], Worse: d.played, Reason: reason}
	case moves > 1 && slices.Contains(winning, d.played):
		if i := slices.IndexFunc(d.rivals, func(a engine.Action) bool { return !slices.Contains(winning, a) }); i >= 0 {
			d.win = &Moment{Kind: GoodMove, Better: d.played, Worse: d.rivals[i], Reason: reason}
		}
	}
	if d.win == nil {
		d.rivals, d.loss = nil, 0
	}
}

// lookCloser chooses the rival that the verdict is to be on, and reports whether it differs enough.
func (d *decision) lookCloser(w *work) bool {
	d.rank(w, newScene(&d.knowledge), choiceSample)
	return d.win != nil || math.Abs(d.loss) >= leastGap
}

// confirm plays the two actions out afresh, and reports whether they differ as the closer look had it.
func (d *decision) confirm(w *work) (Moment, bool) {
	s := newScene(&d.knowledge)
	if d.win != nil {
		m := *d.win
		worse, _ := d.compare(w, s, []engine.Action{m.Worse}, verdictSample)
		m.Play, m.High, m.Low = d.play, 1, min(worse[0].Chance, 0.99)
		return m, true
	}
	m := Moment{Play: d.play, Kind: Mistake, Better: d.rivals[0], Worse: d.played}
	if d.loss < 0 {
		m.Kind, m.Better, m.Worse = GoodMove, m.Worse, m.Better
	}
	both, noise := d.compare(w, s, []engine.Action{m.Better, m.Worse}, verdictSample)
	if m.High, m.Low = both[0].Chance, both[1].Chance; m.High-m.Low < max(leastGap, sureness*noise) {
		return m, false
	}
	w.do(func() { m.Reason = s.explain(both[0], both[1]) })
	return m, m.Reason.Why != WhyOutlook || m.High-m.Low >= 2*leastGap // with no reason to give, it teaches little
}
