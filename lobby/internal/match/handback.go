package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// maxHandbacks bounds what one seat stores. Past it the middle ones are forgotten, and never the first.
const maxHandbacks = 8

// HandBack gives an absent guest's seat to another guest, whom the host takes to
// be them. That shows the seat's figures, so the earlier guest can still Reclaim it.
func (m *Match) HandBack(seat engine.Seat, from, to *account.Account) error {
	s := m.Seats[seat]
	s.Earlier = append(slices.Clone(s.Earlier[:min(len(s.Earlier), maxHandbacks-1)]), store.EarlierGuest{Name: from.Name, TokenHash: from.TokenHash})
	return m.giveSeat(s, to)
}

// EarlierSeat returns the seat that a guest had in the running match before it was handed to another, or NoSeat.
func (m *Match) EarlierSeat(tokenHash string) engine.Seat {
	return m.seatsWhere(func(s *store.Seat) bool { return m.Running() && s.HadGuest(tokenHash) }).First()
}

// Reclaim gives a guest their EarlierSeat back, whoever has it now.
func (m *Match) Reclaim(guest *account.Account) error {
	s := m.Seats[m.EarlierSeat(guest.TokenHash)]
	i := slices.IndexFunc(s.Earlier, func(g store.EarlierGuest) bool { return g.TokenHash == guest.TokenHash })
	s.Earlier, s.Reclaimed = s.Earlier[:i], true
	return m.giveSeat(s, guest)
}

func (m *Match) giveSeat(s store.Seat, guest *account.Account) error {
	s.Player, s.Name, s.TokenHash, s.StandIn = guest.ID, guest.Name, guest.TokenHash, false
	return m.saveSeat(s)
}

// AbortReclaimed lets a guest whose figures another has seen call the match off.
// A guest's match is never rated.
func (m *Match) AbortReclaimed(id person.ID) error {
	switch seat, err := m.ownSeat(id); {
	case err != nil:
		return err
	case !seat.Reclaimed:
		return refuse.NotHandedBack
	}
	return m.Abort()
}
