package lobby

import (
	"time"

	"tsuefa/lobby/internal/world"
)

// ReportBackups tells the lobby, and so the admins, when the last good scheduled
// backup was taken, and why the latest try has failed. Nil says that it has not.
func (l *Lobby) ReportBackups(last time.Time, failure error) {
	_ = l.world.Do(func() error { // it is refused only after Close
		l.world.Health.LastBackup = last
		l.world.SetProblem(world.BackupFailing, failure)
		return nil
	})
}

// ReportReload notes for "admin status" why the settings were last refused, or with nil that they were taken.
func (l *Lobby) ReportReload(failure error) {
	_ = l.world.Do(func() error { l.world.SetProblem(world.ReloadFailed, failure); return nil }) // it is refused only after Close
}

// MeasureDisk tells the admins if the data folder's disk has become nearly full.
func (l *Lobby) MeasureDisk() { l.commands.Server.MeasureDisk(l.world) }
