package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"net"
	"strings"
	"text/tabwriter"

	"tsuefa/cmd/internal/api"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

// oneShot is the request for a command that prints its answer and ends. The session does not
// take the player's seat, if they have one. A key without an account runs it as a guest.
func (s *session) oneShot(via lobby.Via, command func() error) request {
	return request{visitor: lobby.Visitor{Via: via, OneShot: true, NoNewAccount: true}, serve: func() {
		switch err, key := command(), keyOf(s.client); {
		case errors.Is(err, errGuest) && key != "":
			refusal := errNoAccount.About(key)
			refusal.Detail = key // About shortens it
			s.fail(s.turnAway(refusal))
		case err != nil:
			s.fail(err)
		}
	}}
}

type exported = iter.Seq2[protocol.Exported, error]

// export streams JSON lines. A client that hangs up halfway is no fault of the server's.
func (s *session) export(all func(*lobby.Session) exported) request {
	return s.oneShot(lobby.ViaText, func() error {
		if err := api.Export(lines{s}, all(s.player)); !isHangUp(err) {
			return err
		}
		return nil
	})
}

func (s *session) printRecord(code string) error {
	match, err := s.player.Record(code)
	if err == nil {
		s.printData(match.String())
	}
	return err
}

// administer prints a listing with tabs for scripts, and lined up on a terminal.
func (s *session) administer(words []string) error {
	if len(words) == 1 {
		words = append(words, "help")
	}
	reply, err := s.player.Do(strings.Join(words, " "))
	if err != nil {
		return err
	}
	if reply.Columns == nil {
		s.print("ok\n")
		return nil
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	var out io.Writer = &text
	if s.terminal.PTY {
		out = table
	}
	for _, row := range append([][]string{reply.Columns}, reply.Rows...) {
		fmt.Fprintln(out, strings.Join(row, "\t"))
	}
	table.Flush()
	if s.printData(text.String()); reply.Next != "" {
		s.complain(s.messages().More(reply.Next))
	}
	return nil
}

// lines is a session as a stream of lines, also for a client that asked for a
// terminal: there Enter is a carriage return, and Ctrl+C and Ctrl+D are bytes.
type lines struct{ *session }

func (l lines) Read(p []byte) (int, error) {
	n, err := l.session.Read(p)
	if !l.terminal.PTY {
		return n, err
	}
	if i := bytes.IndexAny(p[:n], "\x03\x04"); i >= 0 {
		n, err = i, io.EOF
	}
	copy(p, bytes.ReplaceAll(p[:n], []byte("\r"), []byte("\n")))
	return n, err
}

func (l lines) Write(p []byte) (int, error) {
	if _, err := l.session.Write(l.lineEnds(p)); err != nil {
		return 0, err
	}
	return len(p), nil
}

func isHangUp(err error) bool {
	var network *net.OpError
	return errors.Is(err, io.EOF) || errors.As(err, &network)
}
