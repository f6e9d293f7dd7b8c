package server

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"github.com/pires/go-proxyproto"
	"golang.org/x/time/rate"

	"tsuefa/engine"
)

// longestVersion is the most that SSH's version line may take. A client that
// has sent more has begun the key exchange.
const longestVersion = 255

// probeTime has to be shorter than the lobby waits for the outcome of a probe.
const probeTime = 5 * time.Second

// conn is a client's connection, metered below SSH, where every kind of flood
// is the same and none has been parsed yet.
type conn struct {
	net.Conn
	server  *Server
	ssh     ssh.Context
	address netip.Addr
	opened  time.Duration // on the server's clock
	place   place

	ctx    context.Context // its sessions end with it
	cancel context.CancelCauseFunc

	unread    []byte // of the client's opening
	sentAhead int    // bytes of the server's version
	offerRSA  bool
	version   string // the client's

	input    *rate.Limiter
	received int // counted only up to the key exchange

	heard           stamp // when input last came
	pinging         atomic.Bool
	overdueReceipts atomic.Int32

	mu       sync.Mutex
	sessions []*session
	served   int // sessions so far
}

type connKey struct{}

func connOf(ctx ssh.Context) *conn { return ctx.Value(connKey{}).(*conn) }

// accept takes a connection before its handshake, or returns nil to refuse it.
func (s *Server) accept(ctx ssh.Context, raw net.Conn) net.Conn {
	c := &conn{Conn: raw, server: s, ssh: ctx, opened: s.clock.now(), input: perMinute(60 * s.Limits.InputPerSecond)}
	c.ctx, c.cancel = context.WithCancelCause(context.Background())
	peer := addressOf(raw.RemoteAddr())
	if slices.ContainsFunc(s.Proxies, func(proxy netip.Prefix) bool { return proxy.Contains(peer) }) {
		// The header is required below, and not by the library, because a health check has none.
		c.Conn = proxyproto.NewConn(raw, proxyproto.WithPolicy(proxyproto.USE), proxyproto.SetReadHeaderTimeout(s.Limits.Handshake/6))
	}
	c.address = addressOf(c.RemoteAddr()) // waits for a proxy's header
	if s.door.hammering(c.address) {
		s.refused(errTooOften.Code, c.address)
		fmt.Fprintf(raw, "%v\r\n", overLimit(s.Limits.NewPerMinute, errTooOften)) // SSH allows lines before its version
		return nil
	}
	if out := s.door.arrive(c); out != nil {
		out.drop(causeTooManyHandshakes)
	}
	opening := c.readOpening()
	if opening.version == healthVersion {
		c.answerHealth()
		return nil
	}
	if proxied, ok := c.Conn.(*proxyproto.Conn); ok && proxied.ProxyHeader() == nil {
		s.warnOfProxy.Do(func() {
			s.Log.Warn("refused a connection from a trusted proxy, because it has no PROXY header: have the proxy send one, or take it out of --trusted-proxy", "proxy", peer)
		})
		c.drop(causeNoProxyHeader)
		return nil
	}
	c.offerRSA, c.version = opening.mayNeedRSA(), opening.version
	ctx.SetValue(connKey{}, c)
	return c
}

func addressOf(end net.Addr) netip.Addr {
	tcp, _ := end.(*net.TCPAddr)
	return tcp.AddrPort().Addr().Unmap().WithZone("")
}

// meter reads from the client, and holds it to the limits.
func (c *conn) meter(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.server.clock.mark(&c.heard)
	if c.received <= longestVersion {
		if c.received += n; c.received > longestVersion {
			if out := c.server.door.greet(c); out != nil {
				out.drop(causeTooManyHandshakes)
			}
		}
	}
	if !c.input.AllowN(time.Now(), n) {
		return 0, c.cutOff()
	}
	return n, err
}

// cutOff ends a flood. Nothing more is read while the sessions say why.
func (c *conn) cutOff() error {
	err := overLimit(c.server.Limits.InputPerSecond, errFlood)
	c.server.refused(err.Code, c.address)
	c.cancel(err)
	if c.has(func(*session) bool { return true }) {
		time.Sleep(farewell / 2)
	}
	c.Close()
	return err
}

// refundInput takes an accepted command off the input limit again, so that a bot may
// play as fast as it is answered.
func (c *conn) refundInput() {
	const commandOnTheWire = 256
	c.input.AllowN(time.Now(), -commandOnTheWire)
}

func (c *conn) Close() error {
	c.cancel(nil)
	c.server.door.leave(c)
	return c.Conn.Close()
}

func (c *conn) drop(cause string) {
	c.Close()
	c.server.refused(cause, c.address)
}

// add counts a session in, or says which limit refuses it.
func (c *conn) add(s *session) *engine.Refusal {
	c.mu.Lock()
	defer c.mu.Unlock()
	if limit := c.server.Limits.Channels; reached(len(c.sessions), limit) {
		return overLimit(limit, errChannels)
	}
	c.sessions = append(c.sessions, s)
	c.served++
	s.further = c.served > 1
	return nil
}

func (c *conn) remove(s *session) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions = slices.DeleteFunc(c.sessions, func(other *session) bool { return other == s })
}

func (c *conn) has(such func(*session) bool) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.ContainsFunc(c.sessions, such)
}
