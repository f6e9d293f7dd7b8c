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

func TestAPairIsAskedForWithdrawnMadeAndEnded(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		heron, otter := s.VisitLater("heron"), s.VisitLater("otter")
		otter.ClickEach("Lobby", "heron", "Ask to be your partner")
		heron.Wait("Pair up?")
		otter.Click("Withdraw the request")
		heron.WaitGone("Pair up?")
		otter.Click("Ask to be your partner")
		heron.ClickEach("Pair up?", "Accept", "Friends and ratings")
		otter.Wait("Break up the pair")
		heron.Wait("Your partner")
		heron.ClickEach("● online", "Break up the pair")
		otter.Wait("Ask to be your partner")
	})
}
