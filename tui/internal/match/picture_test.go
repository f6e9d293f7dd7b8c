package match_test

import (
	"flag"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/tui/internal/tuitest"
)

var picture = flag.String("picture", "", "write the README's picture to this `file`")

const pictured = `red setup RSDPPCRS, blue setup RSPPDCRS, yellow setup RPSSDCRP, green setup SRSRDCPP,
	red throw rock, blue throw scissors, yellow throw scissors, green throw scissors,
	red move c2 d3, blue move f3 f4, yellow move f8 f7, green move c6 d6,
	red move d2 e3, blue move g4 g5, yellow move g8 g7, green move b5 c5,
	red move b2 c3, blue move h5 g4, yellow move f7 e6, green move d6 e6, yellow settle stay,
	red move d3 e4, blue move f4 e4, red settle stay, yellow move g7 f6, green move d7 d6,
	red move a2 b3, blue move i6 h6, yellow move h8 g7, green move a4 b4,
	red move c3 c4, blue move g5 f5, yellow move f9 f8, green move b4 b3, green settle advance`

// TestPicture makes docs/screen.png:
//
//	go test ./tui/internal/match -run Picture -picture "$PWD/docs/screen.png"
func TestPicture(t *testing.T) {
	if *picture == "" {
		t.Skip("-picture names no file")
	}
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t, "pairs clock=5+3", tuitest.Client{Width: 160, Height: 52, Term: "xterm-direct"})
		for i, line := range strings.Split(pictured, ",") {
			if strings.Contains(line, "move") {
				pass(time.Duration(4+i*7%15) * time.Second)
			}
			tb.do(strings.TrimSpace(line))
		}
		pass(5 * time.Second)
		tb.Visit(tuitest.Client{Name: "badger", First: []string{"watch " + tb.code}})
		tb.do("yellow emote wink")
		red := tb.seats[0]
		for !red.Shows("e4 scissors") {
			press(red, tuitest.Tab)
		}
		press(red, enter, up)
		red.Wait("Where to?")
		red.PNG(*picture)
	})
}
