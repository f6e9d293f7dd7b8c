// Package allowance has the limits on how much one visitor may do. Each is kept for the player and
// for their address, so that neither a new connection nor a new key or guest renews it.
//
// An address has the allowance of many players. Once it has used half of that it is busy, and the rest
// goes only to players who take little. So one greedy classmate does not lock out a class.
package allowance

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

// ledger records what players and addresses have used. It measures each use by the time until the allowance has
// recovered from it, so no timer has to refill anything. It is safe for concurrent use.
type ledger struct {
	limit             time.Duration // a whole allowance
	playersPerAddress int           // 0 lifts the limit on addresses

	mu        sync.Mutex
	players   map[person.ID]usage
	addresses map[netip.Prefix]uptime.Time // when all that each has used is back
	sweepAt   int                          // the number of entries at which the unused ones are dropped
}

type usage struct {
	backAt  uptime.Time
	network netip.Prefix // the latest, for what a match goes on to use after its player has gone
}

func newLedger(limit time.Duration, playersPerAddress int) *ledger {
	return &ledger{limit: limit, playersPerAddress: playersPerAddress, players: map[person.ID]usage{}, addresses: map[netip.Prefix]uptime.Time{}}
}

// used returns how much the player and the address have used. Each is used up when it reaches l.limit.
func (l *ledger) used(who person.Asker, now uptime.Time) (player, address time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(0, l.players[who.Player].backAt.Sub(now)), max(0, l.addresses[who.Network].Sub(now))
}

// busy reports whether an address that has used so much has used half of its allowance.
func (l *ledger) busy(address time.Duration) bool { return address >= l.limit/2 }

// add counts a use, even past the limit. The address gets the allowance of the given number of
// players, and 0 lifts its limit.
func (l *ledger) add(who person.Asker, now uptime.Time, toPlayer, toAddress time.Duration, players int) (takeBack func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sweep(now)
	if !who.Network.IsValid() {
		who.Network = l.players[who.Player].network
	}
	move := func(sign time.Duration) {
		if who.Player != 0 {
			l.players[who.Player] = usage{max(l.players[who.Player].backAt, now).Add(sign * toPlayer), who.Network}
		}
		if who.Network.IsValid() && players > 0 {
			l.addresses[who.Network] = max(l.addresses[who.Network], now).Add(sign * toAddress / time.Duration(players))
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
	maps.DeleteFunc(l.players, func(_ person.ID, u usage) bool { return u.backAt <= now })
	maps.DeleteFunc(l.addresses, func(_ netip.Prefix, backAt uptime.Time) bool { return backAt <= now })
	l.sweepAt = 2*(len(l.players)+len(l.addresses)) + fewEntries
}
