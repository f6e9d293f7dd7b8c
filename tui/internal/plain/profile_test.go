package plain_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestAProfileNamesTheLevelsThatWereBeaten(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		tuitest.BeatEasy(t, s.LogIn("heron"))
		otter := arrive(t, s, "otter")
		otter.send("profile heron")
		otter.await("Against the computer. Beaten: easy.")
	})
}
