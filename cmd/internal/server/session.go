package server

import (
	"bytes"
	"context"
	"io"
	"runtime/debug"
	"slices"
	"sync"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"tsuefa/tui"
)

// session is one SSH session channel. It stands in for the library's, which
// refuses odd window sizes, races on early resizes, keeps any amount of
// environment, and does not end with its channel.
type session struct {
	*Server
	conn    *conn
	client  *gossh.ServerConn
	channel gossh.Channel
	ctx     context.Context
	further bool // not the first on its connection

	terminal tui.Terminal // fixed once the command has started
	window   window
	started  bool
	writing  stamp // since when a write has been waiting; 0 if none is
}

// serveChannel answers a channel's requests until it closes.
func (s *Server) serveChannel(_ *ssh.Server, client *gossh.ServerConn, offer gossh.NewChannel, sshCtx ssh.Context) {
	if !s.beginSession() {
		_ = offer.Reject(gossh.ResourceShortage, "the server is shutting down")
		return
	}
	defer s.sessions.Done()
	c := connOf(sshCtx)
	ctx, cancel := context.WithCancel(c.ctx)
	defer cancel()
	sess := &session{Server: s, conn: c, client: client, ctx: ctx}
	if err := c.add(sess); err != nil {
		s.refused(err.Code, c.address)
		_ = offer.Reject(gossh.ResourceShortage, err.Error())
		return
	}
	defer c.remove(sess)
	channel, requests, err := offer.Accept()
	if err != nil {
		return
	}
	sess.channel = channel
	sess.terminal = tui.Terminal{In: sess, Out: sess, Size: windowSize(0, 0), OnResize: sess.window.onResize, AwaitReceipt: c.awaitReceipt}
	for request := range requests {
		sess.answer(request)
	}
}

func (s *session) answer(request *gossh.Request) {
	var command struct{ Line string }
	switch {
	case request.Type == "window-change":
		_ = request.Reply(s.window.resize(request.Payload), nil)
	case s.started:
		_ = request.Reply(false, nil)
	case request.Type == "pty-req":
		_ = request.Reply(s.setTerminal(request.Payload), nil)
	case request.Type == "env":
		_ = request.Reply(s.setVariable(request.Payload), nil)
	case request.Type == "shell", request.Type == "exec" && gossh.Unmarshal(request.Payload, &command) == nil:
		s.started = true
		_ = request.Reply(true, nil)
		go s.run(command.Line)
	default: // subsystems such as sftp, and agent and X11 forwarding
		_ = request.Reply(false, nil)
	}
}

// puttyFamily call their terminal "xterm" as they come, which would mean 16 colours.
// KiTTY, MobaXterm's MoTTY and the plinks of other programs are built from PuTTY.
var puttyFamily = []string{"putty", "kitty", "motty", "plink"}

func (s *session) setTerminal(payload []byte) bool {
	var pty struct {
		Term          string
		Width, Height uint32
		Rest          []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &pty) != nil {
		return false
	}
	if len(pty.Term) > maxVariable {
		pty.Term = ""
	}
	if pty.Term == "xterm" && versionNames(s.conn.version, puttyFamily) {
		pty.Term = "putty"
	}
	s.terminal.PTY, s.terminal.Term, s.terminal.Size = true, pty.Term, windowSize(pty.Width, pty.Height)
	return true
}

func (s *session) setVariable(payload []byte) bool {
	var variable struct{ Name, Value string }
	if len(payload) > maxVariable || len(s.terminal.Env) == maxVariables || gossh.Unmarshal(payload, &variable) != nil {
		return false
	}
	s.terminal.Env = append(s.terminal.Env, variable.Name+"="+variable.Value)
	return true
}

// run carries out the session's command and ends the channel with its status.
func (s *session) run(line string) {
	status := exitFailure
	defer func() {
		if r := recover(); r != nil {
			s.logPanic(r)
			s.complain(s.messages().Explain(errInternal))
		}
		_, _ = s.channel.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{uint32(status)}))
		s.channel.Close()
	}()
	status = s.route(line)
}

// briefly runs f on a goroutine that then ends. The session's own would keep for
// good the deep stack that a query needs.
func (s *session) briefly(f func()) {
	var done sync.WaitGroup
	done.Go(func() {
		defer func() {
			if r := recover(); r != nil {
				s.logPanic(r)
			}
		}()
		f()
	})
	done.Wait()
}

func (s *session) logPanic(cause any) {
	s.Log.Error("session panicked", "panic", cause, "stack", string(debug.Stack()))
}

// Read leaves what is buffered unread once the session has been cut off.
func (s *session) Read(p []byte) (int, error) {
	if s.ctx.Err() != nil {
		return 0, context.Cause(s.ctx)
	}
	return s.channel.Read(p)
}

func (s *session) Write(p []byte) (int, error) { return s.write(s.channel, p) }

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
	_, _ = s.write(s.channel.Stderr(), s.lineEnds([]byte(s.terminal.Printable(text)+"\n")))
}

// lineEnds does what a terminal's driver would, as the client's is in raw mode.
func (s *session) lineEnds(text []byte) []byte {
	if s.terminal.PTY {
		return bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	return text
}
