package live_test

import (
	"strings"
	"testing"
	"testing/synctest"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/tuitest"
)

// daily is a daily match whose players come one at a time.
type daily struct {
	*tuitest.Server
	t    *testing.T
	code string
}

// connectAndDo connects as a seat's player, sends commands and goes. It returns the table that they last saw.
func (d *daily) connectAndDo(seat engine.Seat, commands ...string) *protocol.Table {
	d.t.Helper()
	s, err := d.Connect(lobby.Visitor{User: tuitest.Names[seat], Key: "SHA256:" + tuitest.Names[seat]})
	if err != nil {
		d.t.Fatal(err)
	}
	defer synctest.Wait()
	defer s.Close()
	for _, command := range commands {
		if _, err := s.Do(command); err != nil {
			d.t.Fatalf("%s: %v", command, err)
		}
	}
	return s.Status().Table
}

// do makes a visit for each line of a record.
func (d *daily) do(lines ...string) {
	d.t.Helper()
	for _, line := range lines {
		word, command, _ := strings.Cut(line, " ")
		seat, _ := engine.ParseSeat(word)
		d.connectAndDo(seat, "join "+d.code, command)
	}
}

func (d *daily) view() *engine.View { return d.connectAndDo(engine.Green, "watch "+d.code).View }

// visit opens the match on a seat's screens.
func (d *daily) visit(seat engine.Seat, c tuitest.Client) *tuitest.Visitor {
	c.Name, c.First = tuitest.Names[seat], append(c.First[:len(c.First):len(c.First)], "join "+d.code)
	return d.Visit(c)
}

func (d *daily) hangUp(v *tuitest.Visitor) {
	d.t.Helper()
	if err := v.HangUp(); err != nil {
		d.t.Fatal(err)
	}
}

// another starts one more duel on the server, again and again until red wins
// the server's throw, and plays the moves of duel. Red is then to move.
func (d *daily) another(terms string) *daily {
	for next := (&daily{Server: d.Server, t: d.t}); ; next.do("red resign") {
		next.code = next.connectAndDo(engine.Red, "new duel "+terms, "setup DRPSRCPS").Code
		if next.connectAndDo(engine.Blue, "join "+next.code, "setup SPSRCDRP").View.Turn == engine.Red {
			next.do(tuitest.DuelPlays[4:]...)
			return next
		}
	}
}

func newDaily(t *testing.T) *daily {
	return (&daily{Server: tuitest.NewServer(t, lobby.Config{}), t: t}).another("clock=3d")
}

func lacks(t *testing.T, v *tuitest.Visitor, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if v.Shows(text) {
			t.Errorf("%q is shown:\n%s", text, v.Text())
		}
	}
}
