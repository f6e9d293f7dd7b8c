package keylist

import (
	"fmt"
	"net/netip"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
)

// ignoredOptions are about things that the server does not have: a shell with its terminal device, and forwarding.
var ignoredOptions = strings.Fields(`restrict pty no-pty user-rc no-user-rc environment no-touch-required tunnel
	agent-forwarding no-agent-forwarding x11-forwarding no-x11-forwarding port-forwarding no-port-forwarding permitlisten permitopen`)

// applyOption applies one option of a key's line. It refuses an option that the server cannot enforce.
func (k *Key) applyOption(option string) error {
	name, value, _ := strings.Cut(option, "=")
	name, value = strings.ToLower(name), strings.Trim(value, `"`)
	switch {
	case name == "from":
		from, err := parsePatterns(value)
		k.from = append(k.from, from)
		return err
	case name == "expiry-time":
		expires, err := parseExpiry(value)
		if k.expires.IsZero() || expires.Before(k.expires) {
			k.expires = expires
		}
		return err
	case !slices.Contains(ignoredOptions, name):
		return fmt.Errorf("%q is not supported", name)
	}
	return nil
}

func (k Key) allows(from netip.Addr, now time.Time) bool {
	return (k.expires.IsZero() || now.Before(k.expires)) &&
		!slices.ContainsFunc(k.from, func(p patterns) bool { return !p.match(from) })
}

func parseExpiry(value string) (time.Time, error) {
	const layout = "20060102150405"
	digits, inUTC := strings.CutSuffix(strings.ToUpper(value), "Z")
	zone := time.Local
	if inUTC {
		zone = time.UTC
	}
	if n := len(digits); n == 8 || n == 12 || n == 14 {
		if at, err := time.ParseInLocation(layout[:n], digits, zone); err == nil && !at.IsZero() {
			return at, nil
		}
	}
	return time.Time{}, fmt.Errorf("expiry-time=%q is not YYYYMMDD[HHMM[SS]][Z]", value)
}

// patterns match an address that fits one of them, and none with a "!".
type patterns []pattern

type pattern struct {
	negated  bool
	network  netip.Prefix
	wildcard string // in place of the network
}

var addressWildcard = regexp.MustCompile(`^([0-9.*?]+|[0-9a-f*?]*:[0-9a-f:*?]*)$`)

func parsePatterns(list string) (all patterns, err error) {
	for word := range strings.SplitSeq(strings.ToLower(list), ",") {
		var p pattern
		word, p.negated = strings.CutPrefix(word, "!")
		if address, notOne := netip.ParseAddr(word); notOne == nil {
			p.network, err = address.Unmap().Prefix(address.Unmap().BitLen())
		} else if strings.ContainsAny(word, "*?") && addressWildcard.MatchString(word) {
			p.wildcard = word
		} else {
			p.network, err = netip.ParsePrefix(word)
		}
		if err != nil {
			return nil, fmt.Errorf("from= takes addresses, ranges and wildcards, and %q is none of them", word)
		}
		all = append(all, p)
	}
	return all, nil
}

func (all patterns) match(address netip.Addr) (matched bool) {
	for _, p := range all {
		if fits, _ := path.Match(p.wildcard, address.String()); fits || p.network.Contains(address) {
			if p.negated {
				return false
			}
			matched = true
		}
	}
	return matched
}
