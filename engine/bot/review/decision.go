package review

import (
	"cmp"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/search"
	"tsuefa/engine/internal/solve"
)

// Deals to play each action out on. The verdict has deals of its own, as the
// action that came first on one sample is flattered by that sample.
const (
	glanceDeals  = 48
	choiceDeals  = 250
	verdictDeals = 1000
)

const (
	leastGap   = 0.03 // in the chance of winning; the verdict's noise is about a fifth of it
	longestWin = 3    // that a player is expected to find
)

// decision is a move or settle that the seat chose.
type decision struct {
	play   int
	view   engine.View
	played engine.Action

	rivals  []engine.Action // the best few others
	win     *Moment         // a forced win that was found or missed
	promise float64         // of being a moment
}

// glance takes a quick look at how much the decision mattered.
func (d *decision) glance() {
	if d.played.Verb == engine.Settle && d.played.Item == d.view.Clash.Winner().Item {
		d.played.Item = engine.NoItem // a swap for the same item is a pretence
	}
	s := newScene(&d.view)
	others := slices.DeleteFunc(s.Candidates(), func(a engine.Action) bool { return a == d.played })
	if len(others) == 0 {
		return
	}
	played, rivals := d.compare(s, others, glanceDeals)
	for _, rival := range rivals[:min(len(rivals), 3)] {
		d.rivals = append(d.rivals, rival.Action)
	}
	d.promise = weight(rivals[0].Chance - played.Chance)
	if d.findForcedWin(); d.win != nil {
		d.promise = 1
	}
}

// weight prefers a mistake to a good move that made as much difference.
func weight(loss float64) float64 { return max(loss, -loss/3) }

// compare returns the prospect of the action played, and those of the others, best first.
func (d *decision) compare(s *scene, others []engine.Action, deals int) (played search.Prospect, rivals []search.Prospect) {
	all := s.Compare(append([]engine.Action{d.played}, others...), generator(d.play, deals), deals)
	slices.SortStableFunc(all[1:], func(a, b search.Prospect) int { return cmp.Compare(b.Chance, a.Chance) })
	return all[0], all[1:]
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
		d.rivals, d.promise = nil, 0
	}
}

// judge takes a closer look, and reports whether the decision was a moment.
func (d *decision) judge() (Moment, bool) {
	if d.win != nil {
		return d.judgeForcedWin(), true
	}
	if d.rivals == nil {
		return Moment{}, false
	}
	s := newScene(&d.view)
	_, rivals := d.compare(s, d.rivals, choiceDeals)
	worse, rivals := d.compare(s, []engine.Action{rivals[0].Action}, verdictDeals)
	m, better := Moment{Play: d.play, Kind: Mistake}, rivals[0]
	if m.weight = weight(better.Chance - worse.Chance); better.Chance < worse.Chance {
		m.Kind, better, worse = GoodMove, worse, better
	}
	m.Better, m.Worse, m.High, m.Low = better.Action, worse.Action, better.Chance, worse.Chance
	if m.Reason = s.explain(better, worse); m.Reason.Why == WhyOutlook {
		m.weight /= 3 // it teaches little
		return m, m.High-m.Low >= 2*leastGap
	}
	return m, m.High-m.Low >= leastGap
}

// judgeForcedWin gives it weight even if the match was as good as won: it is what the player can learn from.
func (d *decision) judgeForcedWin() Moment {
	m := *d.win
	m.Play, m.High = d.play, 1
	m.Low = min(newScene(&d.view).Compare([]engine.Action{m.Worse}, generator(d.play, 0), verdictDeals)[0].Chance, 0.99)
	if m.weight = 0.05 + m.High - m.Low; m.Kind == GoodMove {
		m.weight = 0.03 * float64(m.Reason.Moves)
	}
	return m
}
