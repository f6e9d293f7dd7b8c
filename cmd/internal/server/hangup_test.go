package server

import (
	"io"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

func TestAReviewEndsWithItsConnectionAndNotWithItsInput(t *testing.T) {
	for command, answer := range map[string]string{"api": `"moments"`, "text": " move "} {
		t.Run(command, func(t *testing.T) {
			stopped := &host{refusals: map[string]int{}}
			h := start(t, func(s *settings) { s.rules.OnRefusal = stopped.count })
			red, blue := h.player("otter").Bot(t), h.player("heron").Bot(t)
			review := "review " + sshtest.Seat("duel", red, blue) + " red\n"
			sshtest.PlayOut(t, red, blue)

			got := h.guest().Run(t, command, review)
			ends(t, got, exitOK)
			contains(t, strings.ToLower(strings.ReplaceAll(got.Out, "\n", " ")), answer)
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
				_, err = io.WriteString(in, review)
				check(t, err)
				_, err = out.Read(make([]byte, 1))
				check(t, err)
				check(t, client.Close())
				return stopped.refusedFor("shutdown") > 0
			})
		})
	}
}
