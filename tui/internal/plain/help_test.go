package plain_test

import (
	"regexp"
	"strings"
	"testing"

	"tsuefa/tui"
	"tsuefa/tui/internal/tuitest"
)

func TestHelpAllIsTheTopicsThatHelpNames(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		for _, locale := range []string{"LANG=en", "LANG=ru"} {
			terminal := tui.Terminal{Env: []string{locale}}
			greeting := strings.Count(pipe(t, s, terminal, ""), "\n") - 1
			ask := func(line string) string {
				lines := strings.Split(pipe(t, s, terminal, line), "\n")
				return strings.Join(lines[greeting:len(lines)-2], "\n") + "\n"
			}
			topics := ""
			for _, topic := range regexp.MustCompile(`\w+`).FindAllString(regexp.MustCompile(`(?s)start, .*`).FindString(ask("help")), -1) {
				topics += "\n" + ask("help "+topic)
			}
			if all := ask("help all"); all != topics {
				t.Errorf("help all:\n%s\nthe topics:\n%s", all, topics)
			}
		}
	})
}

func TestHelpFitsTheWordAndThePlace(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		inOrder(t, pipe(t, s, tui.Terminal{}, "help Puzzle\nhelp rotate losers\nhelp unmute\nhelp tourn\nhelp me\nhelp\nnew duel bots=easy\nhelp"),
			"puzzle again", "who makes way", "In full: rotate none|losers|all", "hide a player's chat", "Tournaments.", "no such command",
			"Starting a match", "Playing a match")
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
