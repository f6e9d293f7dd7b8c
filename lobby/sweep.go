package lobby

import (
	"errors"
	"time"

	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/moderation"
)

const (
	sweepEvery = time.Hour
	keepNews   = 30 * 24 * time.Hour // an item in an inbox, and a daily match's chat after its end
)

// sweep forgets what has expired, in memory and on the disk. What fails is left for the next.
func (l *Lobby) sweep() {
	l.work.After(sweepEvery, l.sweep)
	l.codeGuesses.Sweep()
	l.secretGuesses.Sweep()
	now := time.Now()
	l.update(func() { l.conduct.Sweep(now) })
	err := errors.Join(
		l.sweepDailyTables(), l.sanctions.Sweep(), l.store.ForgetAddresses(now.Add(-l.config.KeepAddresses)),
		l.store.ForgetItems(now.Add(-keepNews)), l.store.ForgetLines(now.Add(-keepNews)), l.store.ForgetReports(now.Add(-moderation.KeepClosedReports)),
		l.store.ForgetCancelledTournaments(now.Add(-keepNews)),
	)
	for more := l.config.KeepGuestMatches > 0; more && err == nil && !l.work.Stopped(); {
		more, err = l.store.ForgetGuestMatches(now.Add(-l.config.KeepGuestMatches))
	}
	l.work.LogFailure(err)
}

// sweepDailyTables starts those that the last run could not, and ends what nobody has answered.
func (l *Lobby) sweepDailyTables() error {
	full, err := l.store.Read().FullDailyTables()
	for _, d := range full {
		l.startDaily(d)
	}
	for more := true; more && err == nil && !l.work.Stopped(); {
		changes, errExpire := l.daily.Expire()
		for _, change := range changes {
			_ = l.changeDaily(change, nil)
		}
		more, err = len(changes) > 0, errExpire
	}
	asked, errRequests := l.store.ForgetPairRequests(time.Now().Add(-daily.TableLife))
	l.pairingChanged(0, asked)
	return errors.Join(err, errRequests)
}
