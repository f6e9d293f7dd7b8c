package store

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
)

func TestTheIDOfAnAccountsMatchIsNeverUsedAgain(t *testing.T) {
	d := mustOpen(t, t.TempDir())
	s, now := d.Writer, time.Now()
	abort := func(code string, player person.ID) int64 {
		m := duel(player, 0)
		m.Code, m.Result, m.Ended = code, engine.Aborted, now
		m.ID = s.CreateMatch(m, [engine.MaxSeats]Private{})
		s.FinishMatch(m, 0)
		return m.ID
	}
	otter := s.CreateAccount("key", "otter", "", now)
	first := abort("FIRST", otter)
	s.SetExpiry(first, now)
	abort("GUESTS", 0)

	later := now.Add(time.Hour)
	if id, _, found := s.ExpiredMatch(later); found {
		s.DeleteMatch(id)
	}
	s.ForgetGuestMatches(later)
	if next := abort("NEXT", otter); next <= first {
		t.Errorf("the next match has the ID %d, so a key that was locked out of match %d cannot play it", next, first)
	}
	if id, _, _ := s.ExpiredMatch(later); id != first {
		t.Errorf("match %d has expired, want %d now that a newer one stays", id, first)
	}
	check(t, commit(d))
}
