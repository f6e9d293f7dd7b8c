package server

import (
	"io"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

func TestAReviewEndsWithItsConnectionAndNotWithItsInput(t *testing.T) {
	for command, answer := range map[string]string{"api": `"moments"`, "text": "No single move"} {
		t.Run(command, func(t *testing.T) {
			stopped := &host{refusals: map[string]int{}}
			h := start(t, func(s *settings) { s.rules.OnRefusal = stopped.count })
			red, blue := h.player("otter").Bot(t), h.player("heron").Bot(t)
			// The match is short, because a review takes twenty times as long under the race detector.
			review := "review " + sshtest.Seat("duel", red, blue)
			sshtest.Begin(red, blue)
			red.OK("move c4 d5")
			blue.OK("move g5 f5")
			red.OK("resign")

			got := h.guest().Run(t, command, review+" red\n")
			ends(t, got, exitOK)
			contains(t, got.Out, answer)
			if n := len(stopped.refusals); n != 0 {
				t.Fatalf("the end of the input brought the refusals %v", stopped.refusals)
			}

			eventually(t, "a review to be stopped", func() bool { // the server may see the hang-up before the command
				client := h.guest().Connect(t)
				session, err := client.NewSession()
				check(t, err)
				in, err := session.StdinPipe()
				check(t, err)
				out, err := session.StdoutPipe()
				check(t, err)
				check(t, session.Start(command))
				_, err = io.WriteString(in, review+" blue\n") // the review of red is in the cache
				check(t, err)
				_, err = out.Read(make([]byte, 1))
				check(t, err)
				check(t, client.Close())
				return stopped.refusedFor("shutdown") > 0
			})
		})
	}
}
