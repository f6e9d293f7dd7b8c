package engine

// Match is a State together with its public history. It shows itself only
// through views.
//
// A copy shares the history with its original, so that it is cheap to try an
// action on a copy and keep or drop it. Play on with only one of the two.
type Match struct {
	state   State
	history history
	seq     int
}

// NewMatch returns a match of the mode before anybody has set up.
func NewMatch(mode Mode) Match { return Match{state: NewState(mode)} }

// Apply plays the seat's action, or returns a *Refusal and changes nothing.
func (m *Match) Apply(seat Seat, a Action) error {
	if err := m.state.apply(seat, a, &m.history); err != nil {
		return err
	}
	m.seq++
	return nil
}

// Abort calls off a running match, revealing nothing.
func (m *Match) Abort() {
	if m.state.phase != PhaseOver {
		m.state.end(Aborted, &m.history)
	}
}
