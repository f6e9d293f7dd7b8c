package term

import "time"

// burstGap is the longest pause within a burst. A long paste comes in several pieces.
const burstGap = 50 * time.Millisecond

// burst follows keys that arrive together. They are a paste that the terminal has not
// marked, or keys that a slow link has bunched, and nothing tells which.
type burst struct {
	until   time.Time // input that arrives before then belongs to it
	current bool      // the keys at hand are part of it
	dropped bool      // the rest of it is ignored
}

// receive notes a piece of input, and the keys in it.
func (b *burst) receive(input string, keys []Key, at time.Time) {
	goesOn := at.Before(b.until)
	*b = burst{current: goesOn || len(keys) > 1, dropped: goesOn && b.dropped}
	if b.current && input[len(input)-1] != 0 { // no paste has a NUL, so tests end a burst with one, and need not wait
		b.until = at.Add(burstGap)
	}
}

// InBurst reports, during the Update for a key, whether it arrived together with others.
func (s *Screen) InBurst() bool { return s.burst.current }

// DropBurst ignores the keys that are still to come of the current burst, apart from Ctrl+C.
func (s *Screen) DropBurst() { s.burst.dropped = true }
