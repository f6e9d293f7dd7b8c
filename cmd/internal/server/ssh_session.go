package server

import (
	"net"
	"slices"
	"strings"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// The methods in this file make a session an ssh.Session, which is what Wish's middleware takes.
var _ ssh.Session = (*session)(nil)

func (s *session) User() string         { return s.client.User() }
func (s *session) RemoteAddr() net.Addr { return s.client.RemoteAddr() }
func (s *session) LocalAddr() net.Addr  { return s.client.LocalAddr() }
func (s *session) Environ() []string    { return slices.Clone(s.terminal.Env) }
func (s *session) RawCommand() string   { return s.command }
func (s *session) Command() []string    { return strings.Fields(s.command) }

// Context is the connection's, as in Wish. The one that ends with the channel is s.ctx.
func (s *session) Context() ssh.Context { return s.conn.ssh }

// Permissions have the fingerprint of the key that signed. The key itself is not kept.
func (s *session) Permissions() ssh.Permissions {
	return ssh.Permissions{Permissions: s.client.Permissions}
}

func (s *session) PublicKey() ssh.PublicKey { return nil }

// Pty has the size at the start. Later sizes go to the front end, through window.
func (s *session) Pty() (ssh.Pty, <-chan ssh.Window, bool) {
	size := ssh.Window{Width: s.terminal.Size.Width, Height: s.terminal.Size.Height}
	return ssh.Pty{Term: s.terminal.Term, Window: size}, nil, s.terminal.PTY
}

// A client's requests for subsystems, signals and breaks are refused, so there are none to pass on.
func (s *session) Subsystem() string         { return "" }
func (s *session) EmulatedPty() bool         { return false }
func (s *session) Signals(chan<- ssh.Signal) {}
func (s *session) Break(chan<- bool)         {}

// Exit tells the client the exit status, and closes the channel.
func (s *session) Exit(status int) error {
	_, _ = s.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{uint32(status)})) // if the client has gone, Close says so too
	return s.Close()
}
