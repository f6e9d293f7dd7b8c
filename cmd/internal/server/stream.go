package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"tsuefa/engine"
	"tsuefa/tui"
)

// Read leaves what is buffered unread once the session has been cut off.
func (s *session) Read(p []byte) (int, error) {
	if s.ctx.Err() != nil {
		return 0, context.Cause(s.ctx)
	}
	return s.Channel.Read(p)
}

func (s *session) Write(p []byte) (int, error) { return s.write(s.Channel, p) }

// write blocks while the client does not read, until the patrol hangs up.
func (s *session) write(stream io.Writer, p []byte) (written int, err error) {
	s.clock.mark(&s.writing)
	defer s.writing.Store(0)
	for packet := range slices.Chunk(p, maxPacket) {
		n, err := stream.Write(packet)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

// print writes text for a person to standard output.
func (s *session) print(text string) { _, _ = s.Write(s.lineEnds([]byte(s.terminal.Printable(text)))) }

// printData is print on a terminal. Without one it changes nothing, because a
// script needs the names as they are, whatever its locale.
func (s *session) printData(text string) {
	if s.terminal.PTY {
		s.print(text)
	} else {
		_, _ = s.Write([]byte(text))
	}
}

// complain writes a paragraph to standard error.
func (s *session) complain(text string) {
	_, _ = s.write(s.Stderr(), s.lineEnds([]byte(s.terminal.Printable(text)+"\n")))
}

// lineEnds does what a terminal's driver would, as the client's is in raw mode.
func (s *session) lineEnds(text []byte) []byte {
	if s.terminal.PTY {
		return bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	return text
}

// fail reports an error to the visitor. One that is no refusal is the host's business.
func (s *session) fail(err error) {
	if _, refused := errors.AsType[*engine.Refusal](err); !refused {
		s.Log.Error("session failed", "error", err)
	}
	s.complain(s.messages().Explain(err))
	s.status = exitFailure
}

// messages returns the texts for this client. If it connected as guest@, so do the
// command lines that they suggest.
func (s *session) messages() tui.Messages {
	front := s.Front()
	if isGuest(s.client) {
		front.Host = guestUser + "@" + front.Host
	}
	return tui.NewMessages(s.terminal, front)
}
