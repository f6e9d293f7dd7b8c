package plain_test

import (
	"strings"
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestAnInvitedNewcomerLearnsTheGameThePartnerAndWhoseTurnItIs(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		anna := connect(t, s, "anna")
		code := do(t, anna, "open pairs")
		session := connect(t, s, "boris")
		do(t, session, "join "+code)
		boris, vera, gleb := listen(t, s, session), arrive(t, s, "vera"), arrive(t, s, "gleb")
		vera.send("join " + code + "\nready")
		gleb.send("join " + code + "\nready")
		do(t, anna, "ready")
		boris.send("ready\nsetup")
		do(t, anna, "setup RPSRDCPS")
		vera.send("setup")
		gleb.send("setup")
		do(t, anna, "throw scissors")
		vera.send("scissors")
		gleb.send("scissors")
		boris.send("rock")
		boris.send(boris.await(`such as (\w\d \w\d)\.`))
		vera.send(vera.await(`such as (\w\d \w\d)\.`))
		boris.send("status\nquit")
		boris.await("Goodbye")

		told := strings.Join(boris.heard, "\n")
		inOrder(t, told, "Take both enemy captains", "Whoever takes green is your partner", "Your partner is gleb", "The table is full", "Everybody else is ready",
			"You play against anna and vera", "Type setup", "Waiting for the others", "for who moves first", "green, gleb, your partner:", "Your move", "Type two tiles",
			"It is vera's turn", "It is the turn of your partner, gleb", "You are boris", "Your partner is gleb", "It is the turn of your partner, gleb")
		for _, distraction := range []string{"bots=easy", "tournaments", "fill"} {
			if strings.Contains(told, distraction) {
				t.Errorf("%q is in:\n%s", distraction, told)
			}
		}
	})
}
