package upkeep

import (
	"context"
	"time"

	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/undo"
)

const (
	wipeDelay   = 2 * time.Second // lets deletions that come together share a wipe, and is the pause between tries
	wipeRest    = 4               // times as long as the last search took, so that deleting again and again hogs no core
	pagesAtOnce = 32
)

// wipe is how far the clearing of deleted data has come. Its stages are in this order.
type wipe struct {
	wanted     bool
	searching  bool
	pages      []int64
	truncating bool
	searchTook time.Duration
}

func (w *wipe) underWay() bool { return w.wanted || w.searching || w.truncating }

func (k *Keeper) wantWipe() {
	undo.Save(k.Undo, &k.wipe)
	k.wipe.wanted = true
	k.wipeTimer.SetBy(k.Uptime.Add(max(wipeDelay, wipeRest*k.wipe.searchTook)))
}

func (k *Keeper) continueWipe() error {
	w := &k.wipe
	undo.Save(k.Undo, w)
	switch {
	case w.searching:
	case len(w.pages) > 0:
		some := min(len(w.pages), pagesAtOnce)
		for _, page := range w.pages[:some] {
			k.Store.WipePage(page)
		}
		w.pages = w.pages[some:]
		k.wipeTimer.SetForNextBatch()
	case w.truncating:
		k.AfterCommit(k.truncateLog)
	case w.wanted:
		w.wanted, w.searching = false, true
		k.searchPages()
	}
	return nil
}

func (k *Keeper) searchPages() {
	var pages []int64
	started := k.Uptime
	k.Work(func(context.Context) error {
		return k.database.Read(func(s *store.Store) error { pages = s.PagesToWipe(); return nil })
	}, func(err error) error {
		undo.Save(k.Undo, &k.wipe)
		k.wipe = wipe{wanted: k.wipe.wanted || err != nil, pages: pages, truncating: true, searchTook: k.Uptime.Sub(started)}
		k.wipeTimer.SetNow()
		return nil
	})
}

func (k *Keeper) truncateLog() {
	switch k.wipe.truncating = !k.database.TruncateLog(); {
	case k.wipe.truncating:
		k.wipeTimer.Set(k.Uptime.Add(wipeDelay))
	case k.wipe.wanted:
		k.wantWipe()
	}
}
