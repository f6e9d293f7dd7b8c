// Package reading is the learned belief. It keeps a trace of how each figure
// has been played, and a network turns that into how well each item would
// explain it. Package belief then weighs every deal by those likelihoods, exactly.
//
// It reads nothing but public events, and reads every seat alike: opponents,
// a partner, and the player itself, who so learns what it has given away.
package reading

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
)

// Table is what an expert spectator makes of a match so far. Its Odds are
// always up to date. It is a plain value: copy it to try something out.
type Table struct {
	belief.Watcher
	HeuristicOdds [engine.MaxFigures]belief.Odds // the odds by the rules of thumb, as most players would have them
	Styles        [engine.MaxSeats]Style

	reader *Reader
	traces [engine.MaxFigures]trace
}

// NewTable returns the table of a match that has yet to start.
func NewTable(r *Reader, mode engine.Mode) *Table {
	t := &Table{Watcher: *belief.NewWatcher(mode), reader: r}
	for seat := range mode.Seats().All() {
		t.Styles[seat].Last = engine.NoFigure
		t.weigh(seat)
	}
	return t
}

// Read returns the table that the view's events lead to.
func Read(r *Reader, v *engine.View) *Table {
	t := NewTable(r, v.Mode)
	for i := range v.Events {
		t.See(&v.Events[i])
	}
	return t
}

// See takes in the next event.
func (t *Table) See(e *engine.Event) {
	var changed engine.Seats
	switch c := e.Clash; e.Kind {
	case engine.EventMove:
		t.traceTurn(e.Figure, e.From, e.To)
		changed = changed.With(e.Seat)
	case engine.EventClash:
		if belief.IsAttack(c) {
			t.traceTurn(c.Attacker.Figure, c.Attacker.Stone, c.Defender.Stone)
			t.reveal(c.Attacker)
			t.reveal(c.Defender)
		}
		changed = changed.With(c.Attacker.Figure.Seat()).With(c.Defender.Figure.Seat())
	case engine.EventSettle:
		t.traceSettle(e)
		changed = changed.With(e.Seat)
	case engine.EventSkip:
		changed = changed.With(e.Seat)
	}
	t.Watcher.See(e)
	for seat := range changed.All() {
		t.weigh(seat)
	}
}

// Steps returns how often a figure has moved since it was last shown.
func (t *Table) Steps(f engine.FigureID) float64 { return float64(t.traces[f].steps) }

// matchup returns how likely a fighter is to beat the figure outright, and to lose to it.
func (t *Table) matchup(fighter engine.Item, f engine.FigureID) (wins, loses float64) {
	return t.Odds[f][belief.Prey(fighter)], t.Odds[f][belief.Predator(fighter)]
}
