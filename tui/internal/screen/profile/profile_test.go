package profile_test

import (
	"strings"
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestHistoryIsPagedAndLeadsToTheReplay(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		winner, loser := s.LogIn("heron"), s.LogIn("badger")
		tuitest.Duel(t, loser, winner)
		for range 10 {
			tuitest.Duel(t, winner, loser)
		}
		v := s.VisitAs("otter")
		v.Click("Friends and ratings")
		v.Click("Find a player")
		v.Press("HERON", tuitest.Enter)
		v.Click("Profile")
		if v.Wait("page 1", "10 / 0 / 1"); strings.Count(v.Text(), " won ") != 10 {
			t.Errorf("the first page:\n%s", v.Text())
		}
		v.Click("older")
		v.Wait("page 2", " lost ")
		v.Press(tuitest.Enter)
		v.WaitGone("page 2")
		v.Wait("heron", "badger")
		v.Press(tuitest.Esc, tuitest.Left)
		v.Wait("page 1")
	})
}
