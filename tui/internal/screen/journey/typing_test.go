package journey_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestEveryFieldEditsAndRemembers(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		v := s.VisitAs("otter")
		v.ClickEach("New match", "With friends", "Enter a code")
		v.Press("SUCH\x01NO", tuitest.Esc)
		v.Click("Enter a code")
		v.Press(tuitest.Up)
		v.Wait("› NOSUCH")
		v.Press(tuitest.Esc, tuitest.Esc, tuitest.Esc)
		v.Click("Lobby")
		v.Press("t", "👨\u200d👩\u200d👧 all\x01hi ", tuitest.Enter, tuitest.Up, "\x1b\x7fyou", tuitest.Enter)
		v.Wait("otter: hi 👨\u200d👩\u200d👧 all", "otter: hi 👨\u200d👩\u200d👧 you")
	})
}

func TestAnAnswerOutlivesItsQuestion(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		v, heron := s.VisitAs("otter"), s.LogIn("heron")
		v.ClickEach("New match", "With friends", "Enter a code")
		v.Press("NO")
		tuitest.Do(t, heron, "join "+v.Do("new duel").Code)
		v.Wait("put the line aside")
		if v.Press("SUCH", tuitest.Enter); v.Match().View.Seq != 0 {
			t.Error("Enter confirmed the formation")
		}
		v.Do("resign")
		v.Do("leave")
		v.ClickEach("New match", "With friends", "Enter a code")
		v.Wait("› NOSUCH")
	})
}
