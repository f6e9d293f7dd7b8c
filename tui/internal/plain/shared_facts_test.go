package plain_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/lobby"
	"tsuefa/tui"
	"tsuefa/tui/internal/tuitest"
)

// do carries out a command for somebody who is not in the text mode, and returns its code.
func do(t *testing.T, session *lobby.Session, line string) string {
	t.Helper()
	reply, err := session.Do(line)
	if err != nil {
		t.Fatal(line, err)
	}
	return reply.Code
}

func TestNextGoesRoundAllTheMatchesThatWait(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		otter := arriveWithKey(t, s, "otter")
		var codes []string
		for _, days := range []string{"1d", "2d", "3d"} {
			otter.send("new duel bots=easy clock=" + days)
			codes = append(codes, otter.await(`^Match (\w+):`))
		}
		otter.send("new duel bots=easy") // nobody waits in this one
		otter.await(`^Match \w+:`)
		for _, want := range slices.Concat(codes, codes) {
			if otter.send("next"); otter.await(`^Match (\w+):`) != want {
				t.Fatalf("want %s of %v:\n%s", want, codes, strings.Join(otter.heard, "\n"))
			}
		}
	})
}

func TestOnlyTheInvitationThatASessionBeginsWithSetsItsLanguage(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		for _, opening := range []string{"open duel lang=ru", "organise arena duel lang=ru"} {
			host, err := s.Connect(lobby.Visitor{User: "heron", Key: "SHA256:heron"})
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(host.Close)
			code := do(t, host, opening)
			if out := pipe(t, s, tui.Terminal{}, "watch "+code+"\nstatus\nleave\nstatus"); strings.Count(out, "You are otter") != 3 {
				t.Errorf("a later visit to %q:\n%s", opening, out)
			}

			session := connect(t, s, "masha")
			do(t, session, "watch "+code)
			invited := listen(t, s, session)
			invited.await("Вы — masha")
			invited.send("leave\nstatus")
			invited.await("^Вы — masha")
		}
	})
}

func TestCoverIsOfferedOnlyForSomebodyWhoIsAway(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron := arriveWithKey(t, s, "otter"), arriveWithKey(t, s, "heron")
		otter.send("new duel clock=2d")
		code := otter.await(`^Table (\w+):`)
		heron.send("join " + code)
		otter.send("setup")
		time.Sleep(25 * time.Hour) // in the bubble
		otter.send("status\nwho")
		otter.await("(?i)online")
		if heard := strings.Join(otter.heard, "\n"); strings.Contains(heard, "absent blue") {
			t.Errorf("while heron is at the table:\n%s", heard)
		}
		heron.send("leave")
		otter.await("absent blue computer")
	})
}

func TestAMatchAgainstTheComputerIsNamedOnLeavingAndOnArriving(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		otter := arriveWithKey(t, s, "otter")
		otter.send("new duel bots=easy\nleave\nmatches")
		code := otter.await(`^Match (\w+):`)
		otter.await("type: join " + code)
		otter.await("^" + code + " Paused")
		again := arriveWithKey(t, s, "otter")
		again.send(again.await("type: (join " + code + ")"))
		again.await("^Set up")
	})
}
