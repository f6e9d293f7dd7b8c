// Package network says which addresses count as one visitor's, so that the
// edge's limits and the lobby's limits and bans agree.
package network

import "net/netip"

// Of returns an IPv4 address alone, or an IPv6 address's /64: one customer has a whole one.
func Of(address netip.Addr) netip.Prefix {
	prefix, _ := address.Prefix(min(address.BitLen(), 64)) // the length always fits
	return prefix
}
