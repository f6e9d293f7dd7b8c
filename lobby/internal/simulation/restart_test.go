package simulation

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

// restart stops the server in good order, and starts it again on a disk with room.
func (w *world) restart(downtime time.Duration) {
	w.logf("the server stops for %v", downtime)
	w.record("restart", downtime)
	w.covered.restarts++
	w.freeDisk(w.look)
	tables := w.tablesShown()
	var err error
	if w.ask(func() { err = w.lobby.Close() }); !w.disk.isFull() {
		w.noError(err)
	}
	w.step.restarted = true
	w.look()
	w.startAfter(downtime, tables)
}

// crash is a loss of power. Of the writes that were not synced, the seed decides how many are on the disk.
func (w *world) crash(downtime time.Duration) {
	w.crashKeeping(downtime, func(unsynced int) int { return pick(w, 0, unsynced, w.rng.IntN(unsynced+1)) })
}

func (w *world) crashKeeping(downtime time.Duration, keep func(unsynced int) int) {
	w.workers.slow = false
	w.look()
	files, logIsWhole := w.disk.afterCrash(keep)
	if logIsWhole && w.disk.holdsSync() {
		w.releaseOneCommit() // it outlives the crash, and only its answers tell the invariants what it did
	}
	w.logf("the server crashes, and is down for %v", downtime)
	w.record("crash", downtime)
	w.covered.crashes++
	tables, before := w.tablesShown(), w.dumpDatabase()

	// The old lobby has to end, but nothing that it does from here on counts.
	w.disk.setFull(true)
	w.receivers.powerOff = true
	w.freeDisk(w.settle)
	w.ask(func() { _ = w.lobby.Close() })
	for _, c := range w.waiting {
		c.client.call = nil
	}
	w.waiting, w.step.restarted = nil, true
	w.noError(w.stored.db.Close())

	w.disk.replaceFiles(files)
	w.openStored()
	after := w.dumpDatabase()
	for _, table := range slices.Sorted(maps.Keys(before)) {
		if before[table] != after[table] {
			w.failf("a crash loses nothing that was committed: the table %s had\n%s\nand has\n%s", table, before[table], after[table])
		}
	}
	w.startAfter(downtime, tables)
}

// dumpDatabase returns the rows of each table, as far as they are committed.
func (w *world) dumpDatabase() map[string]string {
	dump := map[string]string{}
	for _, table := range w.texts(`SELECT name FROM sqlite_schema WHERE type = 'table'`) {
		columns := w.texts(`SELECT format('quote("%w")', name) FROM pragma_table_info(?)`, table)
		dump[table] = strings.Join(w.texts(`SELECT concat_ws(' ', `+strings.Join(columns, ", ")+`) FROM `+table), "\n")
	}
	return dump
}

func (w *world) startAfter(downtime time.Duration, tables []*protocol.Table) {
	for _, c := range w.clients {
		if c.session != nil && c.session.Err() == nil {
			w.failf("the session of %s has outlived the server", c)
		}
		c.session = nil
	}
	for _, f := range w.stopHooks {
		f()
	}
	time.Sleep(downtime)
	w.setDiskFull(false)
	w.open()
	w.rest()
	if w.inspectsTables {
		w.verify([]invariant{{"a table outlasts a restart", func() { w.checkTablesOutlast(tables) }}})
	}
}

// tablesShown returns the live tables that have members, as a client at each sees it.
func (w *world) tablesShown() (tables []*protocol.Table) {
	if w.disk.isFull() || w.diskFailed() || time.Since(w.troubledAt) < 5*time.Second && !w.troubledAt.IsZero() {
		return nil // who has left may not be stored yet
	}
	for _, c := range w.where(func(c *client) bool { return c.online() && atLiveTable(c) }) {
		if t := c.status.Table; !slices.ContainsFunc(tables, func(other *protocol.Table) bool { return other.Code == t.Code }) {
			tables = append(tables, t)
		}
	}
	return tables
}

// checkTablesOutlast has a stranger look at each table, before any of its members is back.
func (w *world) checkTablesOutlast(tables []*protocol.Table) {
	if len(tables) == 0 {
		return
	}
	stranger := w.addClient("stranger", "", lobby.ViaScreens)
	stranger.must("Connect")
	for _, before := range tables {
		w.covered.other["tables seen again after a restart"]++
		stranger.must("watch", before.Invitation)
		if m := w.stored.matches[before.Code]; before.View != nil && before.View.Result != m.public.Result {
			continue // the computer or a tournament has ended its match since
		}
		if was, is := describeSeating(before), describeSeating(stranger.table()); was != is {
			w.failf("it was\n%s\nand is\n%s", was, is)
		}
	}
	stranger.must("Close")
	w.clients = without(w.clients, stranger)
}

func describeSeating(t *protocol.Table) string {
	var chairs [engine.MaxSeats]string
	for seat, c := range t.Chairs {
		if c.Taken {
			chairs[seat] = fmt.Sprint(c.Name, " ", c.Computer, " ", c.Wins)
		}
	}
	return fmt.Sprintf("%s %s %v %v listed=%v played=%d %q %+v", t.Invitation, t.Code, t.Mode, t.Clock, t.Listed, t.Played, chairs, *t.Lineup)
}
