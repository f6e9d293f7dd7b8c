package tuitest

import (
	_ "embed"
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby"
)

// Table is a started match with a person on the screens in every seat.
type Table struct {
	*Server
	Seats []*Visitor
	Code  string
}

// Names are those of the players, by seat.
var Names = []string{"otter", "heron", "marten", "lynx"}

// NewTable seats clients like the given one at "new" and its arguments.
func NewTable(t testing.TB, arguments string, like Client) *Table {
	mode, err := engine.ParseMode(strings.Fields(arguments)[0])
	if err != nil {
		t.Fatal(err)
	}
	tb := &Table{Server: NewServer(t, lobby.Config{})}
	for seat := range mode.Seats().All() {
		c := like
		c.Name = like.Name + Names[seat]
		tb.Seats = append(tb.Seats, tb.Visit(c))
	}
	tb.Code = tb.Seats[0].Do("new " + arguments).Code
	for _, v := range tb.Seats[1:] {
		v.Do("join " + tb.Code)
	}
	return tb
}

// Still is a client without animations.
func Still(env ...string) Client {
	return Client{Env: env, First: []string{"set animations off"}}
}

// Play sends actions past the screens, each as a line of a record.
func (tb *Table) Play(lines ...string) {
	for _, line := range lines {
		word, command, _ := strings.Cut(line, " ")
		seat, _ := engine.ParseSeat(word)
		tb.Seats[seat].Do(command)
	}
}

// View returns what a seat knows.
func (tb *Table) View(seat engine.Seat) *engine.View {
	return tb.Seats[seat].Session.Status().Table.View
}

//go:embed testdata/pairs.record
var pairsRecord string

// PairsRecord is a whole two on two, which red and yellow win.
func PairsRecord(t testing.TB) record.Record {
	played, err := record.Read(strings.NewReader(pairsRecord))
	if err != nil {
		t.Fatal(err)
	}
	return played
}

// PairsPlays returns the lines of PairsRecord.
func PairsPlays(t testing.TB) (lines []string) {
	for _, play := range PairsRecord(t).Plays {
		lines = append(lines, play.String())
	}
	return lines
}

// PairsMiddle is how many plays of PairsRecord lead to a lively position with red to move.
const PairsMiddle = 51

// DuelPlays has red to move, with a rock on d5 next to blue's scissors on e5.
var DuelPlays = []string{
	"red setup DRPSRCPS", "blue setup SPSRCDRP", "red throw rock", "blue throw scissors",
	"red move c4 d5", "blue move g5 f5", "red move c5 d6", "blue move f5 e5",
}

// BluffPlays goes on from DuelPlays. Red's rock wins and falls, and comes back on e6 in place of the paper.
var BluffPlays = []string{
	"red move d5 e5", "red settle advance", "blue move g6 f6", "red move d6 e6", "blue move f6 e5", "blue settle advance",
	"red move e6 e5", "red throw rock", "blue throw scissors", "red settle stay rock", "blue move g7 f7",
}
