// Package upkeep forgets what has expired, and wipes from the disk what was deleted. It works in
// many short steps of the loop, and does its long searches beside it.
package upkeep

import (
	"sync"
	"time"

	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/world"
)

// Config says how long things are kept. lobby.Config describes it.
type Config struct{ KeepGuestMatches, KeepAddresses time.Duration }

// Keeper is the loop's Owner: a world, together with its upkeep.
type Keeper struct {
	*world.World
	config   Config
	database *store.Database

	searching sync.Mutex // one search at a time leaves the other connections to the players

	sweepTimer, wipeTimer *loop.Timer
	wipe                  wipe
}

// New returns a keeper that does nothing before Resume.
func New(w *world.World, database *store.Database, config Config) *Keeper {
	k := &Keeper{World: w, config: config, database: database}
	k.sweepTimer = w.NewTimer(k.sweep)
	k.wipeTimer = w.NewTimer(func() error { k.AfterCommit(k.wipeNow); return nil })
	return k
}

// Resume is the first step of the loop.
func (k *Keeper) Resume() error {
	k.World.Resume()
	k.sweepTimer.SetNow()
	k.wipe.inFile = k.Store.VacuumWanted()
	k.wipe.inLog = k.wipe.inFile
	return nil
}

// Release implements loop.Owner. It also schedules the wiping of what the batch has deleted.
func (k *Keeper) Release() {
	k.World.Release()
	k.scheduleWipe()
}
