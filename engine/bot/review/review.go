// Package review finds the moments that decided a match for one of its players.
// It judges a decision from the player's view at the time and from nothing else,
// so a good move that turned out badly is bad luck, and no mistake.
package review

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/record"
)

const (
	mostMoments = 3
	closerLooks = 10 // decisions that get a second look
)

// Moments returns up to three moments, in the order of the match. The same record
// and seat give the same answer.
//
// The work comes in pieces of some milliseconds. Each is handed to run, which may
// wait for a good time to call it, or return an error to give up.
func Moments(r *record.Record, seat engine.Seat, run func(piece func()) error) ([]Moment, error) {
	var decisions []*decision
	var clashes []clash
	if err := run(func() { decisions, clashes = follow(r, seat) }); err != nil {
		return nil, err
	}
	for _, d := range decisions {
		if err := run(d.glance); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(decisions, func(a, b *decision) int { return cmp.Compare(b.promise, a.promise) })
	var moments []Moment
	keep := func(m Moment, ok bool) {
		if ok {
			moments = append(moments, m)
		}
	}
	for _, d := range decisions[:min(len(decisions), closerLooks)] {
		if err := run(func() { keep(d.judge()) }); err != nil {
			return nil, err
		}
	}
	for _, c := range clashes {
		if err := run(func() { keep(c.luck()) }); err != nil {
			return nil, err
		}
	}
	return choose(moments), nil
}

// follow returns the seat's real choices, and the clashes of its figures.
func follow(r *record.Record, seat engine.Seat) (decisions []*decision, clashes []clash) {
	match := engine.NewMatch(r.Mode)
	var open *clash
	for i, play := range r.Plays {
		before, a := match.View(seat), play.Action
		if match.Apply(play.Seat, a) != nil {
			break
		}
		if play.Seat == seat && (a.Verb == engine.Move || a.Verb == engine.Settle) && len(before.Legal) > 1 {
			decisions = append(decisions, &decision{play: i, view: before, played: a})
		}
		if a.Verb == engine.Move && before.At(a.To) != engine.NoFigure && (play.Seat == seat || before.At(a.To).Seat() == seat) {
			open = &clash{play: i, before: before, tied: match.View(seat)}
		}
		if open == nil {
			continue
		}
		if open.after = match.View(seat); open.after.Phase != engine.PhaseTiebreak {
			if a.Verb != engine.Resign {
				clashes = append(clashes, *open)
			}
			open = nil
		}
	}
	return decisions, clashes
}

// choose keeps the weightiest moments that each say something new. Luck teaches
// nothing, so it gets a second place only if no decision wants it.
func choose(moments []Moment) (chosen []Moment) {
	slices.SortStableFunc(moments, func(a, b Moment) int { return cmp.Compare(b.weight, a.weight) })
	for _, m := range moments {
		if len(chosen) < mostMoments && !slices.ContainsFunc(chosen, m.repeats) {
			chosen = append(chosen, m)
		}
	}
	for _, m := range moments {
		if len(chosen) < mostMoments-1 && !slices.ContainsFunc(chosen, func(c Moment) bool { return c.Play == m.Play }) && m.lucky() {
			chosen = append(chosen, m)
		}
	}
	slices.SortFunc(chosen, func(a, b Moment) int { return a.Play - b.Play })
	return chosen
}

func (m Moment) lucky() bool { return m.Kind == GoodLuck || m.Kind == BadLuck }

func (m Moment) repeats(other Moment) bool {
	const fewTurns = 8 // in plays
	near := max(m.Play-other.Play, other.Play-m.Play) <= fewTurns
	return m.Play == other.Play || m.lucky() && other.lucky() ||
		near && (m.Reason.Why == other.Reason.Why || m.Better == other.Better)
}

// generator depends on nothing but the play, so that a review repeats itself.
func generator(play, use int) *rand.Rand { return rand.New(rand.NewPCG(uint64(play), uint64(use))) }
