package server

import (
	"strconv"
	"time"

	"golang.org/x/time/rate"

	"tsuefa/engine"
)

// Limits bound what clients may take. A count of 0 lifts its limit.
type Limits struct {
	Connections    int // in all
	PerAddress     int // connections from one IPv4 address or IPv6 /64
	NewPerMinute   int // connections from one address, and further sessions on them
	Handshakes     int // under way at once; one more pushes out the oldest
	Channels       int // sessions on one connection
	InputPerSecond int // bytes on one connection, of which a minute's worth may come at once

	Handshake time.Duration // to get in, a person's look at the fingerprint included
	Silence   time.Duration // without a sign of life, or without reading
}

// PlayersPerAddress is how many players' allowances an address has in the lobby. A host who lets
// in more connections from one address has more people behind it, and 0 lifts both limits.
func (l Limits) PlayersPerAddress() int {
	if l.PerAddress == 0 {
		return 0
	}
	return max(16, l.PerAddress/8)
}

// round is how often the patrol comes by.
func (l Limits) round() time.Duration { return min(l.Handshake, l.Silence) / 24 }

const (
	maxCommand   = 4096 // bytes of an SSH command
	maxVariables = 32   // of a session's environment; more are ignored
	maxVariable  = 256  // bytes of one, and of TERM
	maxSide      = 1000 // of a window, in cells

	// maxPacket is small because SSH keeps two buffers of the largest packet that a
	// connection has ever sent. At 80×24 that saves 11 KB a player, 7% of the server's memory,
	// and a larger window has larger frames.
	maxPacket = 2000

	// farewell is how long a session has to say goodbye before it is hung up on.
	farewell = 2 * time.Second
)

func refusal(code, message string) *engine.Refusal {
	return engine.NewRefusal(code, message)
}

// The edge's refusals.
var (
	errFull        = refusal("server_full", "the server is full: its limit is %s connections; try again in a while")
	errAddressFull = refusal("address_full", "too many connections from your address: the limit is %s")
	errTooOften    = refusal("connecting_too_fast", "too many new connections from your address: the limit is %s a minute")
	errChannels    = refusal("too_many_channels", "too many sessions on one connection: the limit is %s")
	errFlood       = refusal("input_flood", "too much input: the limit is %s bytes a second")
	errLongCommand = refusal("line_too_long", "the command is too long: the limit is %s bytes")
	errPrivate     = refusal("private_server", "this server is private and takes no guests: ask its host to add your public key")
	errNoAccount   = refusal("key_has_no_account", "the key %s has no account here: connect with the key that has, or link this one")
	errGuest       = refusal("guest", "that needs an account: connect with an SSH key")
	errInternal    = refusal("internal", "the server made a mistake, and has logged it")
)

// Why a connection was hung up on without a word.
const (
	causeHandshake         = "handshake_timeout"
	causeTooManyHandshakes = "too_many_handshakes"
	causeSilent            = "connection_silent"
	causeNotReading        = "not_reading"
	causeNoProxyHeader     = "no_proxy_header"
)

// RefusalCauses lists every code that the server or its lobby may report to OnRefusal.
func RefusalCauses() []string {
	return append(engine.RefusalCodes(), causeHandshake, causeTooManyHandshakes, causeSilent, causeNotReading, causeNoProxyHeader)
}

// overLimit fills in a refusal with the limit that was exceeded.
func overLimit(limit int, r *engine.Refusal) *engine.Refusal { return r.About(strconv.Itoa(limit)) }

func reached(count, limit int) bool { return limit > 0 && count >= limit }

// withHeadroom is what a limit on connections stretches to for seated players.
func withHeadroom(limit int) int {
	if limit == 0 {
		return 0
	}
	return limit + max(limit/4, 64)
}

// perMinute allows n events a minute, all at once if need be.
func perMinute(n int) *rate.Limiter {
	if n == 0 {
		return rate.NewLimiter(rate.Inf, 0)
	}
	return rate.NewLimiter(rate.Limit(n)/60, n)
}
