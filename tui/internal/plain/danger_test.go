package plain_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestABeginnerIsToldWhatThreatensTheirCaptain(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		red, blue := arrive(t, s, "otter"), arrive(t, s, "heron")
		red.send("new duel clock=none")
		blue.send("join " + red.await(`join (\w+)`))
		for i, line := range []string{"setup RCPSRDPS", "setup SPSRCDRP", "rock", "scissors", "c6 d7", "g5 f5", "b5 c6", "f5 e5"} {
			[]*reader{red, blue}[i%2].send(line)
		}
		red.await(`^Your captain would not be safe on d4 or d5\.`)
		red.send("c4 d4")
		red.await(`^Your captain can be attacked from e5!`)
	})
}
