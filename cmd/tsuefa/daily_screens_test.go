package main

import (
	"slices"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

// dailyVisit connects, takes with Enter all that is offered until the turn is
// over, and disconnects. It returns the prompts that came.
func dailyVisit(t *testing.T, player sshtest.Visitor, code string) (prompts []string) {
	const recap, endKey = "Since you last looked", "\x1b[F"
	term := player.Terminal(t, "join "+code)
	defer term.Client.Close()
	asks := []string{recap, "Your formation", "Choose a figure", "Where to?", "[send]", "You won the clash", "Swap it in secret?"}
	for {
		prompt := term.WaitAny(slices.Concat(asks, []string{"You need not wait", "Waiting for", "rematch"})...)
		if prompts = append(prompts, prompt); !slices.Contains(asks, prompt) {
			break
		}
		if prompt == recap {
			term.Type(endKey)
		} else {
			term.Type(enter)
		}
		eventually(t, prompt+" to go", func() bool { return !strings.Contains(term.Text(), prompt) })
	}
	if term.Type("\x03"); term.Status() != 0 {
		t.Fatal("the visit did not end well")
	}
	if !slices.Contains(prompts, "rematch") {
		sshtest.Contains(t, term.Text(), "Your seat is kept", "join "+code)
	}
	return prompts
}

func TestADailyDuelThroughTheScreensOfTwoWhoNeverMeet(t *testing.T) {
	h := start(t, "--unlimited") // a long match takes many connections
	players := []sshtest.Visitor{h.player("otter"), h.player("heron")}
	var code string
	for _, player := range players {
		b := player.Bot(t)
		if b.OK("set animations off"); code == "" {
			code = b.OK("new duel clock=3d").Code
			b.OK("say good luck")
		}
		b.Client.Close()
	}

	first := players[1].Terminal(t, "join "+code)
	first.Wait("good luck")
	first.Type("\x03")
	first.Status()
	first.Client.Close()

	var all []string
	for visit := 1; !slices.Contains(all, "rematch"); visit++ {
		if all = append(all, dailyVisit(t, players[visit%2], code)...); visit > 2000 {
			t.Fatal("the match does not end")
		}
	}
	sshtest.Contains(t, strings.Join(all, "; "), "Your formation; You need not wait", "Since you last looked; Choose a figure; Where to?; [send]; You need not wait")

	told := 0
	for _, player := range players {
		if strings.Contains(succeeds(t, player.Run(t, "inbox", "")), code) {
			told++
			dailyVisit(t, player, code)
		}
		if left := succeeds(t, player.Run(t, "inbox", "")); left != "" {
			t.Errorf("once the result is seen, the inbox has %q", left)
		}
	}
	if told != 1 {
		t.Errorf("%d players had the result in their inbox", told)
	}
}
