package server

import (
	"io"
	"regexp"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

func TestAReviewEndsWithItsConnectionAndNotWithItsInput(t *testing.T) {
	// A random match may have no key moment.
	for command, answer := range map[string]string{"api": `"moments"`, "text": `Move\s\d+\.|No single move`} {
		t.Run(command, func(t *testing.T) {
			stopped := &host{refusals: map[string]int{}}
			h := start(t, func(s *settings) { s.rules.OnRefusal = stopped.count })
			red, blue := h.player("otter").Bot(t), h.player("heron").Bot(t)
			review := "review " + sshtest.Seat("duel", red, blue) + " red\n"
			sshtest.PlayOut(t, red, blue)

			got := h.guest().Run(t, command, review)
			ends(t, got, exitOK)
			if !regexp.MustCompile(answer).MatchString(got.Out) {
				t.Fatalf("no review in:\n%s", got.Out)
			}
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
