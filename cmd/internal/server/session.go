package server

import (
	"context"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"tsuefa/lobby"
	"tsuefa/tui"
)

// Exit statuses.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

// session is one SSH session channel. It stands in for the library's, which
// refuses odd window sizes, races on early resizes, keeps any amount of
// environment, and does not end with its channel.
type session struct {
	*Server
	gossh.Channel
	conn    *conn
	client  *gossh.ServerConn
	ctx     context.Context
	further bool // not the first on its connection

	terminal tui.Terminal // fixed once the command has started
	window   window
	started  bool
	writing  stamp // since when a write has been waiting; 0 if none is

	command string
	request request        // set by route
	player  *lobby.Session // set by admit
	status  int            // to exit with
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
	sess.Channel = channel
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
		s.started, s.command = true, command.Line
		_ = request.Reply(true, nil)
		go func() {
			s.ssh.Handler(s)
			_ = s.Exit(s.status) // the client may have gone
		}()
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
