// Package reading is the learned belief. It keeps a trace of how each figure
// has been played, and a network turns that into how well each item would
// explain it. Package belief then weighs every deal by those clues, exactly.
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
	Naive   [engine.MaxFigures]belief.Odds // the odds by the rules of thumb, as most players would have them
	Manners [engine.MaxSeats]Manner

	reader *Reader
	traces [engine.MaxFigures]trace
	quiet  int // moves since the last clash or going out
}

// NewTable returns the table of a match that has yet to start.
func NewTable(r *Reader, mode engine.Mode) *Table {
	t := &Table{Watcher: *belief.NewWatcher(mode), reader: r}
	for seat := range mode.Seats().All() {
		t.Manners[seat].Last = engine.NoFigure
		t.weigh(seat)
	}
	return t
}

// See takes in the next event.
func (t *Table) See(e *engine.Event) {
	var changed engine.Seats
	switch c := e.Clash; e.Kind {
	case engine.EventMove:
		t.traceTurn(e.Figure, e.From, e.To)
		t.quiet++
		changed = changed.With(e.Seat)
	case engine.EventClash:
		if belief.IsAttack(c) {
			t.traceTurn(c.Attacker.Figure, c.Attacker.Stone, c.Defender.Stone)
			t.reveal(c.Attacker)
			t.reveal(c.Defender)
		}
		t.quiet = 0
		changed = changed.With(c.Attacker.Figure.Seat()).With(c.Defender.Figure.Seat())
	case engine.EventSettle:
		t.traceSettle(e)
		changed = changed.With(e.Seat)
	case engine.EventOut:
		t.quiet = 0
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

// Suspicion returns how much a figure looks like the captain to a player who goes by rules of thumb.
func (t *Table) Suspicion(f engine.FigureID) float64 { return t.Naive[f][engine.Captain] }

// Exposure returns the odds that the table gives to a seat's true captain, or 0 if it has fallen.
func (t *Table) Exposure(s *engine.State, seat engine.Seat) float64 {
	for stone := range t.Camps[seat].All() {
		if f := t.At(stone); s.Item(f) == engine.Captain {
			return t.Odds[f][engine.Captain]
		}
	}
	return 0
}

// Role numbers the three ways that an item plays: as a fighter, the dynamite or the captain.
func Role(item engine.Item) int { return max(int(item)-int(engine.Scissors), 0) }

// Roles is how many there are.
const Roles = 3

// Wait counts the moves that other seats make before this one's next.
func Wait(s *engine.State, seat engine.Seat) (moves int) {
	next := s.Waiting().First()
	if s.Phase() != engine.PhaseMove {
		next = (s.Clash().Attacker.Figure.Seat() + 1) % engine.MaxSeats
	}
	for ; next != seat; next = (next + 1) % engine.MaxSeats {
		if s.Alive().Has(next) {
			moves++
		}
	}
	return moves
}

// Lull returns how far the run of quiet moves has gone toward a draw, from 0 to 1.
func Lull(s *engine.State) float64 {
	return float64(s.Quiet()) / float64(engine.QuietMovesPerPlayer*s.Alive().Len())
}
