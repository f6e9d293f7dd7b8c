package live_test

import (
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
		tabTo(t, red, "e4")
		red.Press(enter, up)
		red.Wait("Where to?")
		red.PNG(filepath.Join(*readme, "screen.png"))
	})
	bubble(t, "animation", func(t *testing.T) {
		tb := tuitest.NewTable(t, "pairs clock=5+3", tuitest.Client{Term: "xterm-direct"})
		tb.Play(strings.Split(beforeTheFilm, ", ")...)
		pass(5 * time.Second)
		film := tuitest.Film{Screen: tb.Seats[0].Emulator}
		for line := range strings.SplitSeq(filmed, ",") {
			words := strings.Fields(line)
			tenths, _ := strconv.Atoi(words[0])
			if key, isKey := filmedKeys[words[1]]; isKey {
				tb.Seats[0].Hurry(key)
			} else if len(words) == 2 {
				tabTo(t, tb.Seats[0], words[1])
			} else {
				tb.Play(strings.Join(words[1:], " "))
			}
			for range tenths {
				film.Shoot(100 * time.Millisecond)
				pass(100 * time.Millisecond)
			}
		}
		tb.Seats[0].Wait("You and marten win")
		film.GIF(filepath.Join(*readme, "match.gif"))
	})
}

// tabTo brings the cursor to a tile that Tab reaches.
func tabTo(t *testing.T, v *tuitest.Visitor, tile string) {
	for tabs := 0; !v.Shows(tile + ": "); tabs++ {
		if v.Hurry(tuitest.Tab); tabs > 8 {
			t.Fatalf("Tab does not reach %s:\n%s", tile, v.Text())
		}
	}
}

const beforeTheFilm = "red setup RPDSPCRS, blue setup PRPSRSCD, yellow setup SRPRPDCS, green setup RSPPSDCR, " +
	"red throw rock, blue throw scissors, yellow throw scissors, green throw scissors, " +
	"red move c2 d3, blue move g4 f4, yellow move f8 e7"

// filmed is red's keys, the tiles that red's cursor goes to, and the others' actions,
// each after the tenths of a second that the film stays on it.
// Red loses the scissors, wins with the rock, swaps it for those scissors, and takes blue's captain with them.
// Red's partner then takes green's.
const filmed = `16 green move a4 a3, 4 d2, 4 enter, 5 e3, 8 enter, 8 blue move i6 h6, 8 yellow move g8 f7,
	20 green move a3 a2, 12 green settle stay, 3 e3, 4 enter, 5 f3, 18 enter, 5 right, 12 enter, 10 right, 10 enter,
	22 blue move f4 f3, 8 enter, 8 enter, 20 yellow move e7 d7, 9 yellow settle advance, 9 green move b5 b4,
	3 f3, 4 enter, 6 g3, 28 enter, 6 enter, 14 enter, 60 yellow move d7 c7`

var filmedKeys = map[string]string{"enter": enter, "right": right}
