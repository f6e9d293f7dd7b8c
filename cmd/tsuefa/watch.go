package main

import (
	"context"
	"fmt"
	"time"

	"tsuefa/lobby"
)

// watch takes the scheduled backups and measures the disk, and tells the lobby of both.
// The function that it returns stops that, and lets a backup remove its temporary copy.
func (v service) watch(ctx context.Context, l *lobby.Lobby) (stop func()) {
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
		case <-time.After(2 * time.Second): // its disk may hang; the next start sweeps
		}
	}
}

// checkBackups says what the server last noted, whether or not it is running now.
func (c *checkup) checkBackups() error {
	keeper := c.keeper(nil)
	if last := keeper.Last(); !last.IsZero() {
		fmt.Printf("the last good backup in %s is of %s\n", keeper.Dir, last.Format("2006-01-02 15:04 UTC"))
	}
	if keeper.Every == 0 {
		fmt.Println("scheduled backups are turned off")
	} else if err := keeper.Failure(); err != nil {
		return fmt.Errorf("%w\n  The server tries again within ten minutes, and when it starts", err)
	}
	return nil
}
