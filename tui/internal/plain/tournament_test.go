package plain_test

import (
	"testing"

	"tsuefa/tui"
	"tsuefa/tui/internal/tuitest"
)

func TestATournamentIsToldToItsPlayersAndToWhoeverComesLater(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		wren, heron := arriveWithKey(t, s, "wren"), arrive(t, s, "heron")
		wren.send("organise swiss duel rounds=1 pause=0s")
		code := wren.await(`^To play, type: enter (\w+)`)
		heron.send("join " + code)
		heron.await("^You are in")
		wren.send("enter " + code + "\nbegin " + code)
		heron.await("^Set up")
		heron.send("resign")
		wren.await("You win the match by forfeit")
		wren.await("The tournament is over. First place: wren")
		inOrder(t, pipe(t, s, tui.Terminal{}, "watch "+code+"\nstandings"), "won by wren", "To hear who leads", "1. wren: points 1", "2. heron: points 0")
	})
}
