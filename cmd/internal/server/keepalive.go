package server

import (
	"context"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// check drops a connection that is dead or not reading, and asks a quiet one
// for a sign of life, which also keeps its place in a NAT.
func (c *conn) check() {
	limit, clock := c.server.Limits.Silence, c.server.clock
	switch quiet := clock.since(&c.heard); {
	case quiet > limit:
		c.drop(causeSilent)
	case c.has(func(s *session) bool { return clock.since(&s.writing) > limit }):
		c.drop(causeNotReading)
	case quiet > limit/2:
		c.startPing()
	}
}

// probe gives the client only probeTime for a sign of life, because its guest seems to have connected again.
func (c *conn) probe() {
	heard := c.heard.Load()
	timer := time.AfterFunc(probeTime, func() {
		if c.heard.Load() == heard && c.ctx.Err() == nil && c.server.clock.since(&c.heard) >= probeTime { // by that clock, a paused server blames nobody
			c.drop(causeSilent)
		}
	})
	context.AfterFunc(c.ctx, func() { timer.Stop() }) // or it would keep a closed connection in memory
	c.startPing()
}

// startPing does nothing while the last one is unanswered.
func (c *conn) startPing() {
	if c.pinging.CompareAndSwap(false, true) {
		go func() {
			defer c.pinging.Store(false)
			c.ping()
		}()
	}
}

// awaitReceipt returns once the client has got all that was sent to it, as it answers in order.
// A client that leaves a request unanswered is not asked again meanwhile, so its screen does not freeze.
func (c *conn) awaitReceipt() {
	const patience = 5 * time.Second
	if c.overdueReceipts.Load() > 0 {
		return
	}
	answered := make(chan struct{})
	go func() {
		c.ping()
		close(answered)
	}()
	select {
	case <-answered:
	case <-time.After(patience):
		c.overdueReceipts.Add(1)
		go func() {
			<-answered
			c.overdueReceipts.Add(-1)
		}()
	}
}

// ping waits for the client's answer, or for the end of the connection.
func (c *conn) ping() {
	if client, ok := c.ssh.Value(ssh.ContextKeyConn).(*gossh.ServerConn); ok {
		_, _, _ = client.SendRequest("keepalive@openssh.com", true, nil) // any answer counts, and Read notes it
	}
}
