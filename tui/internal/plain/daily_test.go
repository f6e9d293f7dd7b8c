package plain_test

import (
	"strings"
	"testing"

	"tsuefa/lobby"
	"tsuefa/tui"
	"tsuefa/tui/internal/tuitest"
)

// arriveWithKey is arrive for somebody with an account.
func arriveWithKey(t *testing.T, s *tuitest.Server, name string) *reader {
	session, err := s.Connect(lobby.Visitor{User: name, Key: "SHA256:" + name, Via: lobby.ViaText})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	return listen(t, s, session)
}

func TestAnOfferSaysWhatItIsAndWhatToDoNext(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron := arriveWithKey(t, s, "otter"), arriveWithKey(t, s, "heron")
		otter.send("play duel clock=2d\nchallenge heron clock=1d\nchallenge heron clock=3d")
		otter.await(`^Waiting for heron: duel, 3 days a turn`)
		code := otter.await(`To give it up: cancel (\w+)`)
		heron.send(heron.await(`3 days a turn. Type (accept ` + code + `)`))
		heron.await("Match " + code)

		otter.send("matches\npair\nlink\nplay ffa3 clock=any\nchallenge heron rated")
		otter.await(code + " Your turn, 3 days left")
		otter.await(`Your friend types: pair \w+`)
		otter.await(`On the other computer, type: link \w+`)
		otter.await(`You are waiting for a match: three-way, any clock`)
		heron.await(`otter challenges you: duel, 5\+3, rated`)

		arriveWithKey(t, s, "marten").await(`^accept \w+: otter seeks a match: duel, 2 days a turn`)
	})
}

func TestWhoeverArrivesIsToldOnlyWhatApplies(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		arriveWithKey(t, s, "heron").await("You are heron")
		otter := arriveWithKey(t, s, "otter")
		otter.send("challenge heron clock=3d")
		otter.await("The code is")
		if advice := arriveWithKey(t, s, "heron").await(`.*accept CODE.*`); strings.Contains(advice, "next") || strings.Contains(advice, "clear") {
			t.Error(advice)
		}
		inOrder(t, pipe(t, s, tui.Terminal{}, ""), "daily matches, tournaments and a puzzle")
	})
}

func TestOnlyTheOthersKeptChatIsReadOut(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron := arriveWithKey(t, s, "otter"), arriveWithKey(t, s, "heron")
		otter.send("new duel clock=3d\nsay mine\nleave\nstatus")
		code := otter.await(`^Table (\w+):`)
		otter.await("^You are otter")
		heron.send("join " + code + "\nsay theirs\nstatus")
		heron.await("^otter, .*: mine")
		heron.await("^You are heron")
		otter.send("join " + code)
		if first := otter.await(`: (mine|theirs)`); first != "theirs" {
			t.Fatal(first)
		}
	})
}
