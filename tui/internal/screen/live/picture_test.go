package live_test

import (
	"cmp"
	"flag"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"tsuefa/tui/internal/tuitest"
)

var readme = flag.String("readme", "", "write the README's picture and animation into this `folder`")

const pictured = `red setup RSDPPCRS, blue setup RSPPDCRS, yellow setup RPSSDCRP, green setup SRSRDCPP,
	red throw rock, blue throw scissors, yellow throw scissors, green throw scissors,
	red move c2 d3, blue move f3 f4, yellow move f8 f7, green move c6 d6,
	red move d2 e3, blue move g4 g5, yellow move g8 g7, green move b5 c5,
	red move b2 c3, blue move h5 g4, yellow move f7 e6, green move d6 e6, yellow settle stay,
	red move d3 e4, blue move f4 e4, red settle stay, yellow move g7 f6, green move d7 d6,
	red move a2 b3, blue move i6 h6, yellow move h8 g7, green move a4 b4,
	red move c3 c4, blue move g5 f5, yellow move f9 f8, green move b4 b3, green settle advance`

// TestReadme makes docs/screen.png and docs/match.gif:
//
//	go test ./tui/internal/screen/live -run Readme -readme "$PWD/docs"
func TestReadme(t *testing.T) {
	if *readme == "" {
		t.Skip("-readme names no folder")
	}
	bubble(t, "picture", func(t *testing.T) {
		tb := tuitest.NewTable(t, "pairs clock=5+3", tuitest.Client{Width: 120, Height: 36, Term: "xterm-direct"})
		for i, line := range strings.Split(pictured, ",") {
			if strings.Contains(line, "move") {
				pass(time.Duration(4+i*7%15) * time.Second)
			}
			tb.Play(strings.TrimSpace(line))
		}
		pass(5 * time.Second)
		tb.Visit(tuitest.Client{Name: "badger", First: []string{"watch " + tb.Code}})
		tb.Play("yellow emote wink")
		red := tb.Seats[0]
		for !red.Shows("e4: ") {
			red.Press(tuitest.Tab)
		}
		red.Press(enter, up)
		red.Wait("Where to?")
		red.PNG(filepath.Join(*readme, "screen.png"))
	})
	bubble(t, "animation", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=5+3", tuitest.Client{Term: "xterm-direct"})
		tb.Play(tuitest.DuelPlays[:6]...)
		pass(5 * time.Second)
		film := tuitest.Film{Screen: tb.Seats[0].Emulator}
		for line := range strings.SplitSeq(filmed, ",") {
			words := strings.Fields(line)
			tenths, _ := strconv.Atoi(words[0])
			if words[1] == "blue" {
				tb.Play(strings.Join(words[1:], " "))
			} else {
				tb.Seats[0].Press(cmp.Or(filmedKeys[words[1]], words[1]))
			}
			for range tenths {
				film.Shoot(100 * time.Millisecond)
				pass(100 * time.Millisecond)
			}
		}
		film.GIF(filepath.Join(*readme, "match.gif"))
	})
}

// filmed is red's keys and blue's actions, each after the tenths of a second that the film stays on it.
// Red wins a clash, loses one, wins a tie, swaps the paper for the fallen rock, and finds the captain with it.
const filmed = `10 d, 3 d, 6 enter, 7 e, 8 blue move f5 e5, 4 a, 7 enter, 17 w, 5 right, 9 enter,
	7 blue move g6 f6, 2 x, 3 d, 5 enter, 7 w, 16 blue move f6 e5, 9 blue settle advance,
	5 enter, 17 a, 4 r, 24 blue throw scissors, 9 enter, 12 right, 12 enter,
	7 blue move g7 f7, 6 enter, 17 e, 4 right, 7 enter, 7 enter, 6 blue move g4 f4, 5 enter, 6 w,
	6 blue move f4 e4, 7 enter, 55 e`

var filmedKeys = map[string]string{"enter": enter, "right": right}
