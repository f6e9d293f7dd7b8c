package lobbyscreen_test

import (
	"slices"
	"strings"
	"testing"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/tuitest"
)

func TestChatEditsWholeCharactersAndKeepsItsColumns(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		v := s.VisitAs("otter")
		v.Click("Lobby")
		v.Press("t", "你好吗", tuitest.Backspace, "?🙂👨‍👩‍👧", tuitest.Backspace, "e\u0301", tuitest.Backspace, tuitest.Enter)
		v.Wait("otter: 你好?🙂 ")
		if talk := v.Session.Talk(); len(talk) != 1 || talk[0].Text != "你好?🙂" {
			t.Errorf("said %+v", talk)
		}
		v.Press(strings.Repeat("长", 400), tuitest.Enter)
		if talk := v.Session.Talk(); len(talk) != 2 || len([]rune(talk[1].Text)) != 300 {
			t.Errorf("a long line became %+v", talk)
		}
		checkFrames(t, v)
	})
}

// checkFrames looks for the lobby's right border in its column on every row.
func checkFrames(t *testing.T, v *tuitest.Visitor) {
	t.Helper()
	for _, line := range strings.Split(v.Text(), "\n")[3:21] {
		if draw.Width(line) != 79 || !strings.HasSuffix(line, "│") {
			t.Fatalf("the columns do not line up in %q:\n%s", line, v.Text())
		}
	}
}

func TestHostileTextStaysText(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		const hostile = "\x1b]2;pwned\a\x1b[2J\u202e\u009b31m"
		s.Options.Name, s.Options.Welcome = hostile, hostile
		v := s.VisitAs("otter")
		v.Click("Lobby")
		tuitest.Do(t, s.LogIn("evil"+hostile), "say "+hostile+"z"+strings.Repeat("\u0301", 200)+" {{.Name}} end")
		v.Wait("{{.Name}} end")
		checkFrames(t, v)
		harm := []string{"\x1b]2;pwned", "\u202e", "\u009b", strings.Repeat("\u0301", 20)}
		if i := slices.IndexFunc(harm, func(text string) bool { return strings.Contains(v.Raw(), text) }); i >= 0 || v.State().Bells > 0 {
			t.Errorf("harm %d reached the terminal, with %d bells", i, v.State().Bells)
		}
	})
}
