package people_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestAFriendIsHeardToComeAndCanBeChallenged(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		s.LogInAndDo("heron")
		otter := s.VisitLater("otter")
		otter.ClickEach("Friends and ratings", "Find a player", "heron", "Follow")
		otter.Wait("Stop following")
		otter.Press(tuitest.Esc, tuitest.Esc)
		heron := s.VisitLater("heron")
		if otter.Wait("heron has come online.", "● online"); otter.State().Bells != 1 {
			t.Errorf("otter heard %d bells", otter.State().Bells)
		}
		otter.ClickEach("● online", "Challenge", "Send the challenge")
		heron.Wait("otter challenges you: duel, 5+3.")
		otter.Press(tuitest.Esc)
		heron.WaitGone("Waiting for you")
	})
}
