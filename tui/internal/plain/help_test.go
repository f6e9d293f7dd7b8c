package plain_test

import (
	"regexp"
	"strings"
	"testing"

	"tsuefa/tui"
	"tsuefa/tui/internal/tuitest"
)

func TestEveryTopicOfTheHelpHasItsOwnPage(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		for _, locale := range []string{"LANG=en", "LANG=ru"} {
			terminal := tui.Terminal{Env: []string{locale}}
			topics := regexp.MustCompile(`(?m)^help \w+`).FindAllString(pipe(t, s, terminal, "help"), -1)
			if len(topics) < 8 {
				t.Fatal(topics)
			}
			for _, topic := range topics {
				if page := pipe(t, s, terminal, topic); strings.Contains(page, "help all") || strings.Contains(page, "text.help") {
					t.Errorf("%s:\n%s", topic, page)
				}
			}
		}
		inOrder(t, pipe(t, s, tui.Terminal{}, "help Puzzle\nhelp rotate\nhelp me"), "puzzle again", "rotate none|losers|all", "Finding a game")
	})
}

func TestTheBoardCanBeToldInWordsAlone(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		out := pipe(t, s, tui.Terminal{}, "set diagram off\npuzzle\nnew duel bots=easy\nsetup RPSRDCPS\nboard")
		if inOrder(t, out, "Puzzle", "Take the captain", "\nRed, you: b2 dynamite;"); strings.Contains(out, " .  ") || strings.Contains(out, "[]") {
			t.Error(out)
		}
	})
}
