package main

import (
	"fmt"
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/internal/neural"
)

// result is what the log needs of one match.
type result struct {
	mode                               engine.Mode
	rival                              int
	score                              float64
	drawn                              bool
	moves                              [engine.MaxSeats]int
	ownCaptainFound, rivalCaptainFound mean // by the reader, after ten moves
}

func (r *result) moved(p *master.Position, seat engine.Seat, learning bool) {
	if r.moves[seat]++; r.moves[seat] != 10 || !p.State.Alive().Has(seat) {
		return
	}
	named, top := false, 0.0
	for stone := range p.Table.Camps[seat].All() {
		if f := p.Table.At(stone); p.Table.Odds[f][engine.Captain] > top {
			named, top = p.State.Item(f) == engine.Captain, p.Table.Odds[f][engine.Captain]
		}
	}
	if learning {
		r.ownCaptainFound.add(neural.Flag(named))
	} else {
		r.rivalCaptainFound.add(neural.Flag(named))
	}
}

func (r *result) end(s *engine.State, side engine.Seats) {
	r.drawn = s.Result() == engine.Drawn
	r.score = neural.Flag(s.Winners() == side) + neural.Flag(r.drawn)/2
}

type mean struct{ sum, count float64 }

func (m *mean) add(x float64) { m.sum, m.count = m.sum+x, m.count+1 }

func (m *mean) merge(other mean) { m.sum, m.count = m.sum+other.sum, m.count+other.count }

func (m mean) value() float64 { return m.sum / max(m.count, 1) }

// tally sums up the matches since the last line of the log.
type tally struct {
	duels                                                   [len(rivals)]mean
	pairs, draws, moves, ownCaptainFound, rivalCaptainFound mean
}

func (t *tally) add(r result) {
	switch {
	case r.mode == engine.Pairs && r.rival == normal:
		t.pairs.add(r.score)
	case r.mode != engine.Duel:
	case r.rival == itself:
		t.duels[itself].add(r.score)
		t.draws.add(neural.Flag(r.drawn))
		t.moves.add(float64(r.moves[engine.Red] + r.moves[engine.Blue]))
		t.ownCaptainFound.merge(r.ownCaptainFound)
	default:
		t.duels[r.rival].add(r.score)
		t.rivalCaptainFound.merge(r.rivalCaptainFound)
	}
}

func (t *tally) String() string {
	var b strings.Builder
	for i, r := range rivals {
		fmt.Fprintf(&b, "%s %.1f%%, ", r.name, 100*t.duels[i].value())
	}
	fmt.Fprintf(&b, "normal in pairs %.0f%%; itself: %.0f moves, %.0f%% drawn; names its captain %.0f%%, theirs %.0f%%",
		100*t.pairs.value(), t.moves.value(), 100*t.draws.value(), 100*t.ownCaptainFound.value(), 100*t.rivalCaptainFound.value())
	return b.String()
}
