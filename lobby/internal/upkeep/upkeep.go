// Package upkeep forgets what has expired, and wipes from the disk what was deleted. It works in
// many short steps of the loop, and does its long searches beside it.
package upkeep

import (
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

	sweepTimer, wipeTimer *loop.Timer
	wipe                  wipe
}

// New returns a keeper that does nothing before Resume.
func New(w *world.World, database *store.Database, config Config) *Keeper {
	k := &Keeper{World: w, config: config, database: database}
	k.sweepTimer, k.wipeTimer = w.NewTimer(k.sweep), w.NewTimer(k.continueWipe)
	return k
}

// Resume is the first step of the loop.
func (k *Keeper) Resume() error {
	k.World.Resume()
	k.sweepTimer.SetNow()
	if k.database.Crashed { // perhaps before a wipe
		k.wantWipe()
	}
	return nil
}

// Release is for the loop.
func (k *Keeper) Release() {
	k.World.Release()
	if k.Store.TakeErased() {
		k.wantWipe()
	}
}

// Finish is the last step of the loop. Closing the database then removes its log.
func (k *Keeper) Finish() error {
	if k.Store.TakeErased() || k.wipe.underWay() {
		for _, page := range k.Store.PagesToWipe() {
			k.Store.WipePage(page)
		}
	}
	return k.SaveClocks()
}
