package tactics

// Luck is chance as a value. Mixing it with what is being decided gives the
// same number however play got there, so playouts that start with different
// moves but the same Luck differ by little but those moves.
type Luck uint64

// Mix returns the luck of one particular thing.
func (l Luck) Mix(key uint64) Luck {
	l = (l ^ l>>29 + Luck(key)) * 0x9e3779b97f4a7c15
	return (l ^ l>>32) * 0xbf58476d1ce4e5b9
}

// noise is uniform between -1 and 1.
func (l Luck) noise() float64 { return float64(int64(l)) / (1 << 63) }
