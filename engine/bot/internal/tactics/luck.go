package tactics

import "tsuefa/engine"

// Luck is chance as a value. Mixing it with what is being decided gives the
// same number however play got there, so playouts that start with different
// moves but the same Luck differ by little but those moves.
type Luck uint64

// Mix returns the luck of one particular thing.
func (l Luck) Mix(key uint64) Luck {
	l = (l ^ l>>29 + Luck(key)) * 0x9e3779b97f4a7c15
	return (l ^ l>>32) * 0xbf58476d1ce4e5b9
}

// Of returns the luck of a move or a settle.
func (l Luck) Of(a engine.Action) Luck {
	key := uint64(a.From)<<16 | uint64(a.To)<<8 | uint64(a.Item)
	if a.Advance {
		key |= 1 << 24
	}
	return l.Mix(key)
}

// BreakTie gives the tiebreak that is under way to either owner.
func BreakTie(s *engine.State, luck Luck) {
	c := s.Clash()
	winner, loser := min(c.Attacker.Figure, c.Defender.Figure), max(c.Attacker.Figure, c.Defender.Figure)
	if luck.Mix(uint64(winner)).Mix(uint64(loser)).noise() < 0 {
		winner, loser = loser, winner
	}
	// Neither can be refused, as both owners owe a throw.
	_ = s.Apply(winner.Seat(), engine.Action{Verb: engine.Throw, Item: engine.Paper})
	_ = s.Apply(loser.Seat(), engine.Action{Verb: engine.Throw, Item: engine.Rock})
}

// noise is uniform between -1 and 1.
func (l Luck) noise() float64 { return float64(int64(l)) / (1 << 63) }
