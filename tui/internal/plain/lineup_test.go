package plain_test

import (
	"strings"
	"testing"

	"tsuefa/tui"
	"tsuefa/tui/internal/tuitest"
)

func TestALineupIsToldInSentences(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron, wren := arrive(t, s, "otter"), arrive(t, s, "heron"), arrive(t, s, "wren")
		otter.send("new duel")
		code := otter.await(`^Table (\w+):`)
		heron.send("join " + code)
		for _, r := range []*reader{otter, heron} {
			r.await("^Set up")
			r.send("setup")
		}
		wren.send("join " + code)
		wren.await("Type queue")
		wren.send("queue")
		wren.await("You are number 1 in the queue, and play after this match")
		otter.send("rotate none")
		otter.await("type rotate losers")
		otter.send("rotate losers")
		wren.await("the losers make way")
		heron.await("^Your throw")
		otter.send("rock")
		heron.send("scissors")
		otter.await("^Your move")
		heron.send("resign")
		for _, told := range []string{"You resign", "otter.* wins", "You have made way", "Wins: otter.* 1 of 1, heron.* 0 of 1", "You are number 1"} {
			heron.await(told)
		}
		for _, told := range []string{"You have a seat", "Next: otter.* against wren", "Waiting for you and otter", "Type ready"} {
			wren.await(told)
		}
		wren.send("ready")
		otter.await(`Waiting for you\.`)
		otter.send("ready")
		wren.await("^Set up")
	})
}

func TestAGuestWhoComesBackIsAskedOnce(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		heron, dropped := arrive(t, s, "heron"), connect(t, s, "otter")
		heron.send("new duel")
		code := heron.await(`^Table (\w+):`)
		if _, err := dropped.Do("join " + code); err != nil {
			t.Fatal(err)
		}
		dropped.Close()
		heron.await("waits for otter")
		if out := pipe(t, s, tui.Terminal{}, "join "+code); strings.Count(out, "Are you otter") != 1 {
			t.Fatal(out)
		}
	})
}

func TestAGuestIsNotToldToWaitWhereOnlyTheComputerPlays(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		dropped := connect(t, s, "otter")
		seat, err := dropped.Do("new duel bots=easy")
		if err != nil {
			t.Fatal(err)
		}
		dropped.Close()
		if out := pipe(t, s, tui.Terminal{}, "watch "+seat.Code); strings.Count(out, "Are you otter") != 1 || !strings.Contains(out, "resume line") {
			t.Fatal(out)
		}
	})
}
