package match

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/store"
)

// keepExpiring is as long as an inbox keeps the news of a result.
const keepExpiring = 30 * 24 * time.Hour

// scheduleExpiry follows the end of a match. One that counts for nothing and is nobody else's record is
// not kept for good: practice, an aborted one, and a guest's against the computer. A tournament keeps all of its own.
func (m *Match) scheduleExpiry() {
	guestAlone := m.Alone() && slices.ContainsFunc(m.Seats, func(seat store.Seat) bool { return seat.Guest })
	if m.Tournament == "" && (m.Practice || m.Result == engine.Aborted || guestAlone) {
		m.loop.Store.SetExpiry(m.ID, m.Ended.Add(keepExpiring))
	}
}
