package lobby

import (
	"errors"
	"maps"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"tsuefa/lobby/internal/store"
)

const sweepEvery = 10 * time.Minute

// sweep forgets what has expired, in memory and on the disk.
func (l *Lobby) sweep() {
	l.sweeper.Reset(sweepEvery)
	maps.DeleteFunc(l.links, func(_ string, k link) bool { return passed(k.expires) })
	maps.DeleteFunc(l.guesses, func(_ guesser, wrong *rate.Limiter) bool { return wrong.Tokens() >= float64(wrong.Burst()) })
	l.sanctions = slices.DeleteFunc(l.sanctions, func(n store.Sanction) bool { return passed(n.Until) })
	_ = l.onDisk(func() error { // the next sweep tries again
		now := time.Now()
		err := errors.Join(l.store.ForgetSanctions(now), l.store.ForgetAddresses(now.Add(-l.config.KeepAddresses)))
		for more := l.config.KeepGuestMatches > 0; more && err == nil && l.ctx.Err() == nil; {
			more, err = l.store.ForgetGuestMatches(now.Add(-l.config.KeepGuestMatches))
		}
		return err
	})
}
