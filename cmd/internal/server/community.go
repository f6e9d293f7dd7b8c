package server

import (
	"net/netip"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/keylist"
	"tsuefa/tui"
)

// Community is the part of a server's settings that may change while it runs.
type Community struct {
	Front   tui.Options // the name, the welcome and the public address
	Admins  keylist.List
	Members *keylist.File // of a private server; nil lets everybody in
}

// Reconfigure gives new sessions another community. Of the open ones, it ends only those that it would not let in.
func (s *Server) Reconfigure(c Community) {
	s.community.Store(&c)
	s.endUnlisted()
}

// endUnlisted ends the connections that would no longer get in. Their sessions say why.
func (s *Server) endUnlisted() {
	for _, c := range s.door.inside() {
		// A connection that is still in its handshake is asked again when it opens a session.
		client, ok := c.ssh.Value(ssh.ContextKeyConn).(*gossh.ServerConn)
		if ok && c.ctx.Err() == nil && !s.allow(keyOf(client), c.address) {
			s.refused(errPrivate.Code, c.address)
			c.cancel(errPrivate)
			time.AfterFunc(farewell, func() { c.Close() })
		}
	}
}

// Front is what a session that opens now is told about the server.
func (s *Server) Front() tui.Options { return s.community.Load().Front }

// allow reports whether a key, or with "" a guest, may enter from an address.
// An admin's key that breaks its restrictions may not, even on a public server:
// the lobby would take it for an admin's.
func (s *Server) allow(key string, from netip.Addr) bool {
	community := s.community.Load()
	list := community.Admins
	if !list.Has(key) {
		if community.Members == nil {
			return true
		}
		list = community.Members.List()
	}
	allowed := list.Allows(key, from, time.Now())
	if !allowed && list.Has(key) {
		s.Log.Debug("a listed key has expired, or may not come from this address", "key", key, "address", from)
	}
	return allowed
}
