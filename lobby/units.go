package lobby

import (
	"net/netip"
	"strconv"
	"strings"
	"time"
)

// Network returns the addresses that count as one visitor's, for limits and
// bans alike: an IPv4 address alone, or an IPv6 address's /64, since one
// customer has a whole one.
func Network(address netip.Addr) netip.Prefix {
	prefix, _ := address.Prefix(min(address.BitLen(), 64)) // the length always fits
	return prefix
}

// ParsePeriod reads a length of time as hosts and admins write it: what
// time.ParseDuration takes, or whole days such as 30d.
func ParsePeriod(word string) (time.Duration, error) {
	number, inDays := strings.CutSuffix(word, "d")
	if !inDays {
		return time.ParseDuration(word)
	}
	days, err := strconv.ParseUint(number, 10, 16)
	return time.Duration(days) * 24 * time.Hour, err
}
