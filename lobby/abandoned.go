package lobby

import (
	"net/netip"
	"strconv"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// abandonedSeats counts, by network, the live seats that wait for somebody who has gone.
type abandonedSeats struct {
	from  map[person.ID]netip.Prefix
	count map[netip.Prefix]int
}

func (a *abandonedSeats) add(id person.ID, from netip.Prefix) {
	if a.from == nil {
		a.from, a.count = map[person.ID]netip.Prefix{}, map[netip.Prefix]int{}
	}
	a.remove(id)
	a.from[id] = from
	a.count[from]++
}

func (a *abandonedSeats) remove(id person.ID) {
	from, ok := a.from[id]
	if !ok {
		return
	}
	delete(a.from, id)
	if a.count[from]--; a.count[from] == 0 {
		delete(a.count, from)
	}
}

// checkAbandoned keeps one address from filling the disk with matches that it starts and leaves.
func (s *Session) checkAbandoned() error {
	if limit := s.lobby.config.AbandonedPerAddress; limit > 0 && s.lobby.abandoned.count[Network(s.visitor.Address)] >= limit {
		return refuse.Abandoned.About(strconv.Itoa(limit))
	}
	return nil
}
