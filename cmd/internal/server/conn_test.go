package server

import (
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tsuefa/cmd/internal/sshtest"
)

// laptop is a connection that can fall asleep without a word.
type laptop struct {
	net.Conn
	asleep atomic.Bool
	writes atomic.Int32
}

func (l *laptop) Write(p []byte) (int, error) {
	if l.asleep.Load() {
		return len(p), nil
	}
	l.writes.Add(1)
	return l.Conn.Write(p)
}

func onLaptop(t *testing.T, v sshtest.Visitor) (*laptop, *sshtest.Bot) {
	wire, err := net.Dial("tcp", v.Address)
	check(t, err)
	t.Cleanup(func() { wire.Close() })
	l := &laptop{Conn: wire}
	client, err := v.Over(l)
	check(t, err)
	b, err := client.API(t, "api")
	check(t, err)
	return l, b
}

func TestKeepalivesHoldAThinkerAndFindADeadLink(t *testing.T) {
	t.Parallel()
	h := start(t, func(s *settings) { s.Limits.Silence = 3 * time.Second })
	link, thinker := onLaptop(t, h.guest())
	before := link.writes.Load()
	eventually(t, "three keepalives, which outlast the limit", func() bool { return link.writes.Load() >= before+3 })
	thinker.OK("new duel")

	link.asleep.Store(true)
	h.awaitNoSessions(t)
	eventually(t, "the cause", func() bool { return h.refusedFor(causeSilent) == 1 })
}

func TestANewConnectionHasTheSeatWhileTheOldOneIsDead(t *testing.T) {
	h := start(t, nil)
	anna := h.player("anna")
	link, old := onLaptop(t, anna)
	blue := h.guest().Bot(t)
	sshtest.Seat("duel", old, blue)
	sshtest.Begin(old, blue)
	link.asleep.Store(true)

	again := anna.Bot(t)
	view, err := again.Next()
	check(t, err)
	if again.Hello.Name != "anna" || view.Type != "view" || view.You != "red" || view.Phase != "move" {
		t.Fatal(again.Hello.Raw, view.Raw)
	}
	sshtest.PlayOut(t, again, blue)
}

func TestAGuestsDeadLinkIsFoundWhenTheyComeAgain(t *testing.T) {
	t.Parallel()
	h := start(t, nil)
	masha := h.guest()
	masha.User = "masha"
	link, old := onLaptop(t, masha)
	host, alive := h.player("anna").Bot(t), masha.Bot(t)
	code := sshtest.Seat("ffa3", host, old, alive)
	link.asleep.Store(true)

	again := masha.Bot(t)
	again.OK("visit " + code)
	host.Hear("table", `"claimed_by":"masha3"`)
	host.OK("handback blue masha3")
	alive.OK("setup RPSRDCPS") // it was probed too, and has answered
}

// stopReading has the server write more than SSH's window holds to a session that reads none of it.
func stopReading(t *testing.T, v sshtest.Visitor, first string) (out io.Reader) {
	session, err := v.Connect(t).NewSession()
	check(t, err)
	out, _ = session.StdoutPipe()
	session.Stdin = strings.NewReader(first + strings.Repeat("x\n", 40_000))
	check(t, session.Start("api"))
	return out
}

func (h *host) hasAStuckWrite() bool {
	for _, c := range h.door.inside() {
		if c.has(func(s *session) bool { return h.clock.since(&s.writing) > 300*time.Millisecond }) {
			return true
		}
	}
	return false
}

func TestAPlayerWhoStopsReadingHoldsUpNobodyAndCatchesUp(t *testing.T) {
	t.Parallel()
	h := start(t, nil)
	bots := []*sshtest.Bot{h.guest().Bot(t), h.guest().Bot(t), h.guest().Bot(t)}
	code := sshtest.Seat("ffa4", bots...)
	anna := h.player("anna")
	out := stopReading(t, anna, "join "+code+"\n")
	eventually(t, "a write that waits", h.hasAStuckWrite)

	// Her other connection plays for her, so that the match needs all four seats.
	sshtest.PlayOut(t, append(bots, anna.Bot(t))...)
	if !h.hasAStuckWrite() {
		t.Fatal("the write did not wait throughout")
	}
	text, err := io.ReadAll(out)
	check(t, err)
	contains(t, string(text), `"phase":"over"`)
	if answers := strings.Count(string(text), `{"type":"error"`); answers != 40_000 {
		t.Fatalf("%d answers", answers)
	}
}

func TestAClientThatNeverReadsAgainIsDropped(t *testing.T) {
	t.Parallel()
	h := start(t, func(s *settings) { s.Limits.Silence = 3 * time.Second })
	stopReading(t, h.guest(), "")
	eventually(t, "the cause", func() bool { return h.refusedFor(causeNotReading) == 1 })
	h.awaitNoSessions(t)
}

// pour writes the piece again and again, up to 64 MB, and returns how much was taken.
func pour(w io.Writer, start, piece string) (taken int) {
	_, err := io.WriteString(w, start)
	for block := strings.Repeat(piece, 16<<10/len(piece)); err == nil && taken < 64<<20; taken += len(block) {
		_, err = io.WriteString(w, block)
	}
	return taken
}

func TestAHugePasteIsCutOffByName(t *testing.T) {
	t.Parallel()
	h := start(t, func(s *settings) { s.Limits.InputPerSecond = 500 })
	anna := h.player("anna")
	for _, c := range []struct{ command, start, piece string }{
		{"", "\x1b[200~", "x"}, {"", "", "\x1b[B"}, {"text", "", "x"}, {"api", "", "x"}, {"api", "", "x\n"},
	} {
		term := anna.Terminal(t, c.command)
		term.Wait("anna")
		if taken := pour(term.Keys, c.start, c.piece); taken > 4<<20 {
			t.Errorf("%q: %d bytes were taken", c, taken)
		}
		if status := term.Status(); status != exitFailure {
			t.Errorf("%q: the status is %d", c, status)
		}
		contains(t, term.Raw(), "Too much input: the limit is 500 bytes a second")
		term.Restored()
		term.Client.Close()
	}
	h.awaitNoSessions(t)
}

func TestAFloodOfRequestsIsCutOffToo(t *testing.T) {
	h := start(t, func(s *settings) { s.Limits.InputPerSecond = 500 })
	session, err := h.guest().Connect(t).NewSession()
	check(t, err)
	for i := 0; i < 10_000 && err == nil; i++ {
		_, err = session.SendRequest("env", false, make([]byte, 100))
	}
	eventually(t, "the cause", func() bool { return h.refusedFor(errFlood.Code) == 1 })
	h.awaitNoConnections(t)
}

func TestAnEndlessLineEndsABotEvenWithoutLimits(t *testing.T) {
	got := start(t, nil).guest().Run(t, "api", strings.Repeat("x", 8<<20))
	ends(t, got, exitFailure)
	contains(t, got.Out, `"type":"bye"`, `"reason":"input_flood"`, "4 MB")
}

func TestABotAtFullSpeedIsNotCutOff(t *testing.T) {
	h := start(t, func(s *settings) { s.Limits.InputPerSecond, s.rules.CommandsPerSecond = 80, 50 })
	b := h.guest().Bot(t)
	for actions := 0; actions < 200; { // several times what the limit holds
		b.OK("new duel bots=easy")
		b.AwaitPhase("setup")
		check(t, b.Play(func(int, string) { actions++ }))
		b.OK("leave")
	}
}
