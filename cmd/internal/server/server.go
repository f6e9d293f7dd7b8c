// Package server is the SSH edge: it learns who is connecting, holds them to
// the limits, and hands each session to the screens, the plain-text mode or the
// bot protocol.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"tsuefa/lobby"
)

// software is how the server names itself in SSH's version line.
const software = "tsuefa"

// Config is what a server needs.
type Config struct {
	Lobby      *lobby.Lobby
	HostKey    gossh.Signer
	RSAHostKey gossh.Signer // for clients that cannot use the other; may be nil
	Log        *slog.Logger
	Limits     Limits

	Proxies   []netip.Prefix // that must send a PROXY header
	OnRefusal func(code string)
}

// Server serves the game over SSH.
type Server struct {
	Config
	ssh       *ssh.Server
	door      *door
	entering  chan struct{}
	clock     *clock
	community atomic.Pointer[Community]

	warnOfProxy rate.Sometimes

	mu       sync.Mutex
	closing  bool
	sessions sync.WaitGroup
}

// New returns a server that is ready to Serve.
func New(config Config, community Community) (*Server, error) {
	s := &Server{Config: config, door: newDoor(config.Limits), entering: make(chan struct{}, enteringAtOnce), clock: newClock(2 * config.Limits.round())}
	s.Reconfigure(community)
	s.warnOfProxy.Interval = time.Hour
	var err error
	s.ssh, err = wish.NewServer(wish.WithVersion(software), ssh.WrapConn(s.accept), wish.WithMiddleware(s.middleware()...), func(srv *ssh.Server) error {
		srv.AddHostKey(config.HostKey)
		srv.ServerConfigCallback = func(ctx ssh.Context) *gossh.ServerConfig { return withSafeAlgorithms(s.authentication(ctx)) }
		// Sessions are all there is: no forwarding of any kind has a handler.
		srv.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.serveChannel}
		return nil
	})
	return s, err
}

// Serve accepts connections until Shutdown, and then returns nil.
func (s *Server) Serve(listener net.Listener) error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	go s.patrol(ctx)
	err := s.ssh.Serve(listener)
	if errors.Is(err, ssh.ErrServerClosed) {
		return nil
	}
	return err
}

// Shutdown closes the lobby, which tells every session. It gives the sessions a
// moment to restore their terminals, and then hangs up.
//
// The lobby must be closed first. It takes a session that closes before it for a
// player who has left, who would lose their place at a table or in its queue. For
// the same reason, no session's context derives from the one that a signal ends.
func (s *Server) Shutdown() error {
	s.mu.Lock()
	s.closing = true
	s.mu.Unlock()
	err := s.Lobby.Close()

	ended := make(chan struct{})
	go func() {
		s.sessions.Wait()
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(farewell):
	}
	_ = s.ssh.Close() // its only error is that the listener is closed already
	for _, c := range s.door.close() {
		c.Close()
	}
	return err
}

// Connections counts the open connections, those in their handshake too.
func (s *Server) Connections() int { return s.door.count() }

// beginSession counts a session in, unless the server is shutting down.
func (s *Server) beginSession() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closing {
		s.sessions.Add(1)
	}
	return !s.closing
}

// patrol looks after all connections from one goroutine, so that an idle one
// needs no timer or goroutine of its own.
func (s *Server) patrol(ctx context.Context) {
	ticker := time.NewTicker(s.Limits.round())
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-ticker.C:
			s.clock.advance()
			for _, c := range s.door.overdue(s.clock.now()) {
				c.drop(causeHandshake)
			}
			for _, c := range s.door.inside() {
				c.check()
			}
			s.door.forget(now)
			if members := s.community.Load().Members; members != nil && members.Settled() {
				s.endUnlisted()
			}
		}
	}
}

// refused counts and logs one of the edge's own refusals.
func (s *Server) refused(code string, address netip.Addr) {
	s.Log.Debug("refused", "cause", code, "address", address)
	if s.OnRefusal != nil {
		s.OnRefusal(code)
	}
}
