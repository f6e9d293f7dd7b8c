package plain_test

import (
	"testing"
	"time"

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
		wren.await(`^\+1 by forfeit`)
		wren.await("The tournament is over. You have won it!")
		heron.await("The tournament is over. First place: wren. You are 2nd of 2.")
		inOrder(t, pipe(t, s, tui.Terminal{}, "watch "+code+"\nstandings"), "won by wren", "To hear who leads", "1. wren: points 1", "2. heron: points 0")
		wren.send(wren.await(`^To run it again, type: (.*)`))
		wren.await("^To start it")
		heron.send(heron.await(`^It is being run again. To go there, type: (.*)`))
		heron.await("^You are in")
	})
}

func TestAnArenaIsToldAtItsTable(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		wren, heron := arriveWithKey(t, s, "wren"), arrive(t, s, "heron")
		wren.send("organise arena duel for=40s")
		code := wren.await(`^To play, type: enter (\w+)`)
		heron.send("join " + code)
		heron.await("^You are in")
		wren.send("enter " + code + "\nbegin " + code)
		heron.await("^The arena has 40 seconds left")
		heron.await("^After 30 seconds the offered formation is played")
		heron.send("setup\nresign")
		wren.await(`^\+2 by forfeit, you are 1st`)
		heron.await("^No points for a forfeit, you are 2nd")
		heron.send("enter " + code)
		tuitest.Pass(15 * time.Second)
		wren.await("^You are 1st of 2, with 2 points")
		tuitest.Pass(25 * time.Second)
		heron.await("^The arena is over. First place: wren. You are 2nd of 2")
		heron.await("^This match no longer scores")
		heron.send("resign")
		heron.await("^It ended too late to score")
	})
}

func TestATitleAndANewStartAreTold(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		wren := arriveWithKey(t, s, "wren")
		wren.send("organise swiss duel")
		code := wren.await(`^To play, type: enter (\w+)`)
		wren.send("title " + code + " Spring cup")
		wren.await(`^Tournament \w+: "Spring cup", Swiss`)
		wren.send("reschedule " + code + " at=2000-03-03,19:00")
		wren.await(`^It starts Fri 3 Mar, 19:00 UTC`)
	})
}
