package plain_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestASeekerIsNotCountedAmongThoseWhoWait(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		otter := arrive(t, s, "otter")
		otter.send("play pairs")
		otter.await("Nobody else is waiting")
		otter.send("tables")
		otter.await("No table is open")
		tuitest.Do(t, s.LogIn("heron"), "play pairs")
		otter.send("tables")
		otter.await("play pairs .*: 1 player waiting")
	})
}
