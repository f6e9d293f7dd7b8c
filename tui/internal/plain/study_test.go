package plain_test

import (
	"slices"
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/puzzle"
	"tsuefa/tui"
	"tsuefa/tui/internal/tuitest"
)

func TestAPuzzleIsFailedAndSolvedInWords(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		all := puzzle.All()
		p := all[slices.IndexFunc(all, func(p puzzle.Puzzle) bool { return p.Moves == 2 })]
		a := p.Start()
		key, _ := a.Hint()
		wrong := slices.DeleteFunc(a.View().Legal, func(a engine.Action) bool { return a == key })[0]
		input := []string{"puzzle " + p.ID, "moves", "solve " + wrong.String(), "puzzle again"}
		for action, open := a.Hint(); open; action, open = a.Hint() {
			_, short, _ := strings.Cut(action.String(), " ")
			input = append(input, short)
			a, _ = a.Play(action)
		}
		out := pipe(t, s, tui.Terminal{}, strings.Join(append(input, "puzzle next", "hint"), "\n"))
		inOrder(t, out, "Puzzle "+p.ID, " fought", "Take the captain in 2 moves", key.From.String()+" ", wrong.From.String()+"–"+wrong.To.String(), "The deal: ", "captain",
			"Puzzle "+p.ID, "One move is left", "Solved!", "Your level", "Puzzle ", "The way to win is")
	})
}

func TestAMatchIsReviewedInWordsAndPlayedOn(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		code := s.Blunder("heron", "lynx")
		out := pipe(t, s, tui.Terminal{}, "review "+code+" red\nplayon "+code+" 6 red easy\nd5 c4\ntakeback\nboard\n")
		inOrder(t, out, "Move 3. Instead of d5–e5, ", " was better. It ", "After d5–e5, f5 can attack the captain.", "playon "+code+" 6 red",
			"d5 captain", "You move from d5 to c4", "d5 captain")
	})
}
