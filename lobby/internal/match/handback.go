package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// maxHandbacks bounds what one seat stores. Past it the middle ones are forgotten, and never the first.
const maxHandbacks = 8

// HandBack gives an absent guest's seat to another guest, whom the host takes to
// be them. That shows the seat's figures, so it waits until the seat could be
// resigned anyway, and the earlier guest can still Reclaim it.
func (m *Match) HandBack(seat engine.Seat, name, tokenHash string) error {
	return m.change(func() error {
		s := m.row.Seats[seat]
		switch {
		case !s.Guest || !m.running() || !(m.public.Alive &^ m.Present).Has(seat):
			return refuse.NotAbsent
		case !m.overdue().Has(seat) && !s.StandIn:
			return refuse.NotOverdue
		}
		s.Earlier = append(slices.Clone(s.Earlier[:min(len(s.Earlier), maxHandbacks-1)]), store.EarlierGuest{Name: s.Name, TokenHash: s.TokenHash})
		return m.giveSeat(s, name, tokenHash)
	})
}

// Reclaim gives a seat back to a guest who had it before, whoever has it now.
func (m *Match) Reclaim(tokenHash string) error {
	return m.change(func() error {
		for _, s := range m.row.Seats {
			if i := slices.IndexFunc(s.Earlier, func(g store.EarlierGuest) bool { return g.TokenHash == tokenHash }); i >= 0 && m.running() {
				name := s.Earlier[i].Name
				s.Earlier, s.Reclaimed, s.Gone = s.Earlier[:i], true, false
				return m.giveSeat(s, name, tokenHash)
			}
		}
		return refuse.BadToken
	})
}

func (m *Match) giveSeat(s store.Seat, name, tokenHash string) error {
	s.Player, s.Name, s.TokenHash, s.StandIn = person.OfGuest(tokenHash), name, tokenHash, false
	return m.saveSeat(s)
}

// AbortReclaimed lets a guest whose figures another has seen call the match off.
// A guest's match is never rated.
func (m *Match) AbortReclaimed(id person.ID) error {
	return m.inSeat(id, func(seat store.Seat) error {
		if !seat.Reclaimed {
			return refuse.NotHandedBack
		}
		return m.abort()
	})
}
