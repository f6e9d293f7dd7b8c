package match_test

import (
	"os"
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby"
	"tsuefa/tui/internal/tuitest"
)

const (
	enter = tuitest.Enter
	esc   = tuitest.Esc
	up    = tuitest.Up
	down  = tuitest.Down
	left  = tuitest.Left
	right = tuitest.Right
)

var (
	bubble = tuitest.Bubble
	pass   = tuitest.Pass
)

// table is a started match with a person on the screens in every seat.
type table struct {
	*tuitest.Server
	seats []*tuitest.Visitor
	code  string
}

var names = []string{"otter", "heron", "marten", "lynx"}

// newTable seats clients like the given one at "new" and its arguments.
func newTable(t testing.TB, arguments string, like tuitest.Client) *table {
	mode, err := engine.ParseMode(strings.Fields(arguments)[0])
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{Server: tuitest.NewServer(t, lobby.Config{})}
	for seat := range mode.Seats().All() {
		c := like
		c.Name = like.Name + names[seat]
		tb.seats = append(tb.seats, tb.Visit(c))
	}
	tb.code = tb.seats[0].Do("new " + arguments).Code
	for _, v := range tb.seats[1:] {
		v.Do("join " + tb.code)
	}
	return tb
}

// still is a client without animations.
func still(env ...string) tuitest.Client {
	return tuitest.Client{Env: env, First: []string{"set animations off"}}
}

// do sends actions past the screens, each as a line of a record.
func (tb *table) do(lines ...string) {
	for _, line := range lines {
		word, command, _ := strings.Cut(line, " ")
		seat, _ := engine.ParseSeat(word)
		tb.seats[seat].Do(command)
	}
}

func (tb *table) view(seat engine.Seat) *engine.View {
	return tb.seats[seat].Session.Status().Table.View
}

// press sends keys one at a time, as Press would send them in a burst.
func press(v *tuitest.Visitor, keys ...string) {
	for _, key := range keys {
		v.Press(key)
	}
}

// pairsRecord is a whole two on two, which red and yellow win.
func pairsRecord(t testing.TB) record.Record {
	file, err := os.Open("testdata/pairs.record")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	played, err := record.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return played
}

func pairs(t testing.TB) (lines []string) {
	for _, play := range pairsRecord(t).Plays {
		lines = append(lines, play.String())
	}
	return lines
}

// middle is how many plays of pairs lead to a lively position with red to move.
const middle = 51

// duel has red to move, with a rock on d5 next to blue's scissors on e5.
var duel = []string{
	"red setup DRPSRCPS", "blue setup SPSRCDRP", "red throw rock", "blue throw scissors",
	"red move c4 d5", "blue move g5 f5", "red move c5 d6", "blue move f5 e5",
}

// bluff goes on from duel. Red's rock wins and falls, and comes back on e6 in place of the paper.
var bluff = []string{
	"red move d5 e5", "red settle advance", "blue move g6 f6", "red move d6 e6", "blue move f6 e5", "blue settle advance",
	"red move e6 e5", "red throw rock", "blue throw scissors", "red settle stay rock", "blue move g7 f7",
}
