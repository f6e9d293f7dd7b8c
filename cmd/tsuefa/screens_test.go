package main

import (
	"regexp"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

const (
	enter      = "\r"
	right      = "\x1b[C"
	left       = "\x1b[D"
	endOfBurst = "\x00" // the next key is not taken for part of a paste
)

func TestAVisitorIsInAMatchWithOneKey(t *testing.T) {
	term := start(t).guest().Terminal(t, "")
	term.Wait("Play now")
	term.Type(enter)
	term.Wait("Your formation")
}

// answer waits for what the phase asks of a player, and takes what is offered.
func answer(t *testing.T, term *sshtest.Terminal, phase string) {
	t.Helper()
	if phase == "setup" { // spelled out, since a screen that has just come by itself takes no Enter
		term.Wait("Your formation")
		term.Type(":setup RPSRDCPS" + enter + endOfBurst)
	}
	for _, prompt := range map[string][]string{
		"opening": {"at random"}, "tiebreak": {"at random"},
		"move": {"Choose a figure", "Where to?"}, "settle": {"advance to"},
	}[phase] {
		if term.Wait(prompt); phase != "move" { // a first key that is Enter would be taken for a late skip of the animation
			term.Type(right + endOfBurst)
			term.WaitAny("[rock]", "[advance to")
			term.Type(left + endOfBurst)
			term.WaitAny("[at random]", "[stay on")
		}
		term.Type(enter)
	}
	const swap = "only pretend" // asked only if it can matter
	if phase == "settle" && term.WaitAny(swap, "Waiting for", "Choose a figure", "replay") == swap {
		term.Type(enter)
	}
}

// onBoard counts the signs in the part of the screen that the board takes.
func onBoard(term *sshtest.Terminal, signs string) (n int) {
	for _, line := range strings.Split(term.Text(), "\n")[1:22] {
		for x, sign := range []rune(line) {
			if x < 54 && strings.ContainsRune(signs, sign) {
				n++
			}
		}
	}
	return n
}

func TestFourGuestsPlayTwoOnTwoThroughTheScreens(t *testing.T) {
	h := start(t)
	guest, watcher := h.player("guest"), h.guest().Bot(t)
	code := watcher.OK("open pairs clock=none").Code
	terms := map[string]*sshtest.Terminal{}
	for _, seat := range []string{"blue", "yellow", "green", "red"} {
		if seat == "red" {
			watcher.OK("leave")
			watcher.OK("watch " + code)
		}
		terms[seat] = guest.Terminal(t, "join "+code+" "+seat)
		terms[seat].Wait("I am ready")
	}
	for _, term := range terms {
		term.Type(enter)
	}

	moved := false
	for view := watcher.AwaitPhase("setup"); view.Phase != "over"; view = watcher.View {
		term := terms[view.Waiting[0]]
		if view.Phase == "move" && !moved {
			moved = true
			for _, term := range terms {
				eventually(t, "8 items, and two eyes on each of the other 24", func() bool {
					return onBoard(term, "RPSDC") == 8 && onBoard(term, "●■▲◆^") == 48
				})
			}
		}
		answer(t, term, view.Phase)
		watcher.Await("the action", func() bool { return watcher.View.Seq > view.Seq })
		if view.Phase != "setup" && view.Phase != "move" && len(view.Waiting) > 1 {
			term.Wait("Your sign is")
		}
	}
	for seat, term := range terms {
		term.Wait("replay")
		term.Type("\x03")
		if term.Status() != 0 {
			t.Errorf("%s did not end well", seat)
		}
		term.Restored()
		// The way back was printed where it outlives the full screen.
		if !regexp.MustCompile(`resume \w{26}`).MatchString(strings.ReplaceAll(term.Text(), "\n", "")) {
			t.Errorf("%s has no token:\n%s", seat, term.Text())
		}
	}
}
