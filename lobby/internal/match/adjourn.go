package match

import (
	"time"

	"tsuefa/lobby/internal/uptime"
)

// AdjournedPatience is IdlePatience for a person with an account, who is alone against the computer.
const AdjournedPatience = 14 * 24 * time.Hour

// Adjourned reports whether a live match against the computer alone waits for its player, who is
// not at the table. Its clocks stand, and its computer players do not think.
func (m *Match) Adjourned() bool {
	return m.present == 0 && m.Alone() && !m.daily() && m.Running() && m.People()&m.Public.Alive != 0
}

// ActedAt returns when the match last took an action, or else when it began.
func (m *Match) ActedAt() uptime.Time { return m.actedAt }

// idlePatience is how long a live match waits for anybody to act.
func (m *Match) idlePatience() time.Duration {
	if m.Tournament != "" && m.Clock.None() {
		return TournamentPatience
	}
	// Most guests never come back, and a bot is led to its match whenever it connects.
	if m.Alone() {
		if seat := m.Seats[m.People().First()]; !seat.Guest && !seat.Bot {
			return AdjournedPatience
		}
	}
	return IdlePatience
}
