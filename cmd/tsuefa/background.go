package main

import (
	"context"
	"time"

	"tsuefa/lobby"
)

// startBackupsAndDiskChecks takes the scheduled backups and measures the disk, and tells the lobby of both.
// The function that it returns stops that, and lets a backup remove its temporary copy.
func (v service) startBackupsAndDiskChecks(ctx context.Context, l *lobby.Lobby) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		v.backups.Run(ctx, l.ReportBackups)
	}()
	go func() {
		for ctx.Err() == nil {
			l.MeasureDisk()
			select {
			case <-ctx.Done():
			case <-time.After(time.Minute):
			}
		}
	}()
	return func() {
		cancel()
		select {
		case <-stopped:
		case <-time.After(2 * time.Second): // its disk may hang; the next start removes the copy
		}
	}
}
