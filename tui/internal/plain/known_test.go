package plain_test

import (
	"strings"
	"testing"

	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui"
	"tsuefa/tui/internal/tuitest"
)

// asked plays a duel's lines, and returns what red is told on coming back and typing the input.
func asked(t *testing.T, lines, input string) string {
	s := tuitest.NewServer(t, lobby.Config{})
	seats := map[string]*lobby.Session{"red": connect(t, s, "otter"), "blue": connect(t, s, "heron")}
	do := func(seat, line string) protocol.Reply {
		reply, err := seats[seat].Do(line)
		if err != nil {
			t.Fatal(line, err)
		}
		return reply
	}
	do("blue", "join "+do("red", "new duel clock=none").Code)
	for line := range strings.SplitSeq(lines, ", ") {
		seat, action, _ := strings.Cut(line, " ")
		do(seat, action)
	}
	var out strings.Builder
	if err := tui.RunText(t.Context(), seats["red"], tui.Terminal{In: strings.NewReader(input), Out: &out, Size: tui.Size{Width: wideWindow}}, s.Options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

const (
	setUp    = "red setup DRPSRCPS, blue setup SPSRCDRP, red throw rock, blue throw scissors"
	firstWin = setUp + ", red move c4 d5, blue move g5 f5, red move c5 d6, blue move f5 e5, red move d5 e5"
	revenge  = firstWin + ", red settle advance, blue move g6 f6, red move d6 e6, blue move f6 e5, blue settle advance, " +
		"red move e6 e5, red throw rock, blue throw scissors"
)

func TestKnownTellsBothSidesOfTheBluff(t *testing.T) {
	inOrder(t, asked(t, firstWin, "stay\nknown\n"), "It cannot be swapped, so the others know it as rock.",
		"heron has: rock 2, paper 2, scissors 1, dynamite 1, captain 1.", "d5 is known as rock; not seen on b2, ")
	inOrder(t, asked(t, revenge, "stay rock\nknown\n"), "add one of: rock.", "to the others it can now be rock or paper.",
		"You have: rock 2, paper 1,", "e6 was seen as paper, and to them can be rock or paper")
	inOrder(t, asked(t, firstWin+", red settle advance, blue move g6 f6, red move d6 e6, blue move f6 e5, blue settle advance", "known\n"),
		"heron has: rock 2, paper 1 to 2, scissors 1 to 2,")
}

func TestStoryNumbersTheMoves(t *testing.T) {
	out := asked(t, revenge, "story 2\nstory none\n")
	inOrder(t, out, "\n8. heron attacks e5 from f6", "heron advances", "\n9. You attack e5", "You win the throw.", "Say how many")
	if strings.Contains(out, "\n7. ") {
		t.Errorf("more than two moves were told:\n%s", out)
	}
	inOrder(t, asked(t, setUp, "story\n"), "Nobody has moved yet.")
}
