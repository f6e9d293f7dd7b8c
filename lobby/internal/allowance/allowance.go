// Package allowance has the limits on how much one visitor may do. Each is kept for the player and
// for their address, so that neither a new connection nor a new key or guest renews it.
//
// An address has the allowance of many players. The second half of that goes only to players who
// take little, so that one greedy classmate does not lock out a class.
package allowance

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

// ledger is what players and addresses have used. It counts in time: how long it
// takes until an allowance is whole again. It is safe for concurrent use.
type ledger struct {
	whole             time.Duration // how long an allowance that is used up takes to come back
	playersPerAddress int           // 0 lifts the limit on addresses

	mu        sync.Mutex
	players   map[person.ID]usage
	addresses map[netip.Prefix]uptime.Time // when each is whole again
	sweepAt   int                          // the number of entries at which those that are whole are dropped
}

type usage struct {
	wholeAt uptime.Time
	network netip.Prefix // the latest, for what a match goes on to use after its player has gone
}

func newLedger(whole time.Duration, playersPerAddress int) *ledger {
	return &ledger{whole: whole, playersPerAddress: playersPerAddress, players: map[person.ID]usage{}, addresses: map[netip.Prefix]uptime.Time{}}
}

func (l *ledger) used(who person.Asker, now uptime.Time) (player, address time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(0, l.players[who.Player].wholeAt.Sub(now)), max(0, l.addresses[who.Network].Sub(now))
}

// crowded reports whether an address that has used so much is into its second half.
func (l *ledger) crowded(address time.Duration) bool { return address >= l.whole/2 }

// add counts a use, even past the limit. Both costs are in terms of one player's allowance.
func (l *ledger) add(who person.Asker, now uptime.Time, toPlayer, toAddress time.Duration) (takeBack func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sweep(now)
	if !who.Network.IsValid() {
		who.Network = l.players[who.Player].network
	}
	move := func(sign time.Duration) {
		if who.Player != 0 {
			l.players[who.Player] = usage{max(l.players[who.Player].wholeAt, now).Add(sign * toPlayer), who.Network}
		}
		if who.Network.IsValid() && l.playersPerAddress > 0 {
			l.addresses[who.Network] = max(l.addresses[who.Network], now).Add(sign * toAddress / time.Duration(l.playersPerAddress))
		}
	}
	move(1)
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		move(-1)
	}
}

func (l *ledger) sweep(now uptime.Time) {
	const fewEntries = 256
	if len(l.players)+len(l.addresses) < l.sweepAt {
		return
	}
	maps.DeleteFunc(l.players, func(_ person.ID, u usage) bool { return u.wholeAt <= now })
	maps.DeleteFunc(l.addresses, func(_ netip.Prefix, wholeAt uptime.Time) bool { return wholeAt <= now })
	l.sweepAt = 2*(len(l.players)+len(l.addresses)) + fewEntries
}
