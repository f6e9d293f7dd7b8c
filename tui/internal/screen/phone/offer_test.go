package phone_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
	"tsuefa/tui/internal/ui"
)

const (
	question = "easy to miss your turn"
	onBoard  = "Shall your phone"
)

// openDaily leaves otter at a daily table, set up and not connected. It returns the command that starts the match.
func (s *server) openDaily() string {
	join := "join " + s.LogInAndDo("otter", "new duel clock=3d")
	s.LogInAndDo("otter", join, tuitest.SetUp)
	return join
}

func TestTheOfferComesOnArrivalAndOnlyOnce(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		s.LogInAndDo("heron", s.openDaily())
		v := s.VisitAs("otter")
		v.Hurry(tuitest.Enter) // typed ahead, for the home screen
		v.Wait(question)
		v.Golden("offer")
		tuitest.Pass(ui.ReactionTime)
		v.Click("Not now")
		v.Wait(tuitest.HomeText, "later: home screen, Settings")
		wantPhone(t, v, false)
		v.Press("q")
		s.VisitLater("otter")
	})
}

func TestTheOfferAtTheBoardWaitsForTheFormationAndTakesOnlyItsOwnKey(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		v := s.Visit(tuitest.Client{Name: "heron", First: []string{"set animations off", s.openDaily()}})
		lacks(t, v, onBoard)
		v.Press(tuitest.Enter)
		v.Wait(onBoard)
		tuitest.Pass(ui.ReactionTime)
		v.Press("m")
		v.Wait("Resign")
		v.Press(tuitest.Esc, "o")
		v.Click("Turn on")
		v.Wait("https://" + usualHost)
		v.Press(tuitest.Esc)
		v.Wait("otter")
		lacks(t, v, onBoard)
	})
}

func TestTheOfferWaitsForALiveMatch(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		join := s.openDaily()
		v := s.VisitAs("otter")
		tuitest.Do(t, s.LogIn("lynx"), "join "+v.Do("new duel clock=none").Code, tuitest.SetUp)
		v.Do(tuitest.SetUp)
		s.LogInAndDo("heron", join)
		v.Press("o")
		lacks(t, v, "phone")
		v.Do("resign")
		v.Do("leave")
		v.Wait(question)
		v.Press(tuitest.Esc)
		v.Wait(tuitest.HomeText, "later: home screen, Settings")
	})
}

func TestAnUnansweredOfferOutlastsAChangeOfPlaceAndTheConnection(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		s.LogInAndDo("heron", s.openDaily())
		v := s.VisitAs("otter")
		v.Wait(question)
		v.Do("open duel")
		lacks(t, v, question)
		v.Do("leave")
		v.Wait(question)
		v.Press("\x03")
		s.VisitAs("otter").Wait(question)
	})
}
