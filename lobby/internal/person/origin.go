package person

import "net/netip"

// Origin is where somebody has connected from. It is never shown to a player.
type Origin struct {
	Key     string // its fingerprint
	Address netip.Addr
}

// Network returns the addresses that count as one visitor's, for limits and
// bans alike: an IPv4 address alone, or an IPv6 address's /64, since one
// customer has a whole one.
func Network(address netip.Addr) netip.Prefix {
	prefix, _ := address.Prefix(min(address.BitLen(), 64)) // the length always fits
	return prefix
}
