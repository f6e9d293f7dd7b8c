package menus_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestEveryFieldEditsAndRemembers(t *testing.T) {
	onServer(t, func(_ *testing.T, s *tuitest.Server) {
		v := visit(s, "otter")
		choose(v, "New match", "Enter a code")
		v.Press("SUCH\x01NO", esc)
		v.Click("Enter a code")
		v.Press(up)
		v.Wait("› NOSUCH")
		v.Press(esc, esc)
		v.Click("Lobby")
		v.Press("t", "👨\u200d👩\u200d👧 all\x01hi ", enter, up, "\x1b\x7fyou", enter)
		v.Wait("otter: hi 👨\u200d👩\u200d👧 all", "otter: hi 👨\u200d👩\u200d👧 you")
	})
}

func TestAnAnswerOutlivesItsQuestion(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		v, heron := visit(s, "otter"), connect(t, s, "heron")
		choose(v, "New match", "Enter a code")
		v.Press("NO")
		do(t, heron, "join "+v.Do("new duel").Code)
		v.Wait("put the line aside")
		if v.Press("SUCH", enter); match(v).View.Seq != 0 {
			t.Error("Enter confirmed the formation")
		}
		v.Do("resign")
		v.Do("leave")
		choose(v, "New match", "Enter a code")
		v.Wait("› NOSUCH")
	})
}
