package upkeep

import (
	"context"
	"time"

	"tsuefa/lobby/internal/uptime"
)

const (
	wipeDelay    = 2 * time.Second // lets deletions that come together share a wipe, and is the pause between tries
	vacuumRest   = 20              // times as long as the last one took, so that deleting again and again does not keep the disk busy
	vacuumAtStop = 5 * time.Second // at most; the next run does what is left
)

// wipe says where copies of erased data may be left. It changes only between batches, so it is not in the undo log.
type wipe struct {
	inLog, inFile bool
	nextVacuum    uptime.Time
}

// scheduleWipe is called after every batch. A vacuum would stop all matches, so it waits until nobody is connected.
func (k *Keeper) scheduleWipe() {
	if k.Store.TakeErased() {
		k.wipe.inLog, k.wipe.inFile = true, true
	}
	switch soon := k.Uptime.Add(wipeDelay); {
	case k.wipe.inLog:
		k.wipeTimer.SetBy(soon)
	case k.wipe.inFile && k.NobodyConnected():
		k.wipeTimer.SetBy(max(soon, k.wipe.nextVacuum))
	}
}

// wipeNow runs between two batches.
func (k *Keeper) wipeNow() {
	if k.wipe.inFile && k.NobodyConnected() && k.Uptime >= k.wipe.nextVacuum {
		started := k.Clock.Now()
		k.RunUntilInput(k.vacuum)
		ended := k.Clock.Now()
		k.wipe.nextVacuum = ended.Add(vacuumRest * ended.Sub(started))
	}
	k.wipe.inLog = k.wipe.inLog && !k.database.TruncateLog()
	k.scheduleWipe()
}

func (k *Keeper) vacuum(ctx context.Context) {
	err := k.database.Vacuum(ctx)
	k.wipe.inLog, k.wipe.inFile = true, err != nil
	if err != nil && ctx.Err() == nil {
		k.Log.Warn("cannot clear deleted data out of the database; it will be tried again", "error", err)
	}
}

// WipeBeforeClosing does a pending vacuum, after the loop has stopped. Closing the database then removes its log.
func (k *Keeper) WipeBeforeClosing() {
	if k.wipe.inFile {
		ctx, cancel := context.WithTimeout(context.Background(), vacuumAtStop)
		defer cancel()
		k.vacuum(ctx)
	}
}
