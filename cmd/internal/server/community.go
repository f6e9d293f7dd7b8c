package server

import (
	"net/netip"
	"time"

	"tsuefa/cmd/internal/keylist"
	"tsuefa/tui"
)

// Community is the part of a server's settings that may change while it runs.
type Community struct {
	Front  tui.Options // the name, the welcome and the public address
	Admins keylist.List
}

// Reconfigure gives new sessions another community, and leaves open ones alone.
func (s *Server) Reconfigure(c Community) { s.community.Store(&c) }

// Front is what a session that opens now is told about the server.
func (s *Server) Front() tui.Options { return s.community.Load().Front }

// allow reports whether a key, or with "" a guest, may enter from an address.
// An admin's key that breaks its restrictions may not, even on a public server:
// the lobby would take it for an admin's.
func (s *Server) allow(key string, from netip.Addr) bool {
	list := s.community.Load().Admins
	if !list.Has(key) {
		if s.Members == nil {
			return true
		}
		list = s.Members.List()
	}
	allowed := list.Allows(key, from, time.Now())
	if !allowed && list.Has(key) {
		s.Log.Debug("a listed key has expired, or may not come from this address", "key", key, "address", from)
	}
	return allowed
}
