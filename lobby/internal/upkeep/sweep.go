package upkeep

import (
	"context"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

const (
	sweepEvery = time.Hour
	// keepNews is for an item in an inbox, a daily match's chat after its end, a closed report and a cancelled tournament.
	keepNews = 30 * 24 * time.Hour
)

// sweep forgets what has expired, in memory and on the disk. What fails is left for the next sweep.
func (k *Keeper) sweep() error {
	returnDeadline := k.ReturnDeadline()
	if returnDeadline.Reached(k.Uptime) {
		k.sweepTimer.Set(k.Uptime.Add(sweepEvery))
	} else {
		k.sweepTimer.Set(returnDeadline)
	}
	k.CodeGuesses.Sweep()
	k.SecretGuesses.Sweep()
	k.Conduct.Sweep(k.Now)
	old := k.Now.Add(-keepNews)
	k.inNextBatch(func() {
		k.Store.ForgetSanctionNetworks(k.Now.Add(-min(k.config.KeepAddresses, account.NewcomersMutedFor)))
		k.ReloadSanctions()
		k.Store.ForgetAddresses(k.Now.Add(-k.config.KeepAddresses))
		k.Store.ForgetItems(old)
		k.Store.ForgetOutgoing(k.Now) // such as for a receiver that the host has removed
		k.Store.ForgetReports(old)
		k.Store.ForgetCancelledTournaments(old)
	})
	k.inNextBatch(k.forgetExpiredMatches)
	if k.config.KeepGuestMatches > 0 {
		k.inNextBatch(k.forgetGuestMatches)
	}
	expired := k.Now.Add(-daily.TableLife)
	forEach(k, func(s *store.Store) []string { return s.DailyTablesBefore(expired) }, k.expireDailyTable)
	forEach(k, (*store.Store).FullDailyTables, k.reconcileTable)
	if returnDeadline.Reached(k.Uptime) {
		forEach(k, (*store.Store).LiveTablesBetweenMatches, k.reconcileTable)
	} else {
		forEach(k, (*store.Store).MatchesLackingPositions, k.savePositions)
	}
	forEach(k, func(s *store.Store) []string { return s.OldChats(old) }, k.Store.DeleteChat)
	forEach(k, (*store.Store).UnusedGuests, k.forgetGuest)
	k.forgetGuestNames()
	k.redactActs()
	return nil
}

func (k *Keeper) inNextBatch(step func()) {
	k.AfterCommit(func() { k.Post(func() error { step(); return nil }) })
}

// forEach searches beside the loop, and then handles a few of the results in each batch.
func forEach[T any](k *Keeper, search func(*store.Store) []T, handle func(T)) {
	const atOnce = 8
	var handleSome func(found []T)
	handleSome = func(found []T) {
		some := min(len(found), atOnce)
		for _, one := range found[:some] {
			handle(one)
		}
		if some < len(found) {
			k.inNextBatch(func() { handleSome(found[some:]) })
		}
	}
	var found []T
	k.Work(func(context.Context) error {
		k.searching.Lock()
		defer k.searching.Unlock()
		return k.database.Read(func(s *store.Store) error { found = search(s); return nil })
	}, func(error) error { // a failure has been logged
		handleSome(found)
		return nil
	})
}

func (k *Keeper) forgetGuestMatches() {
	if k.Store.ForgetGuestMatches(k.Now.Add(-k.config.KeepGuestMatches)) {
		k.inNextBatch(k.forgetGuestMatches)
	}
}

func (k *Keeper) forgetGuest(tokenHash string) {
	if id := person.OfGuest(tokenHash); !k.InMemory(id) {
		k.EndLiveOffers(id)
		k.Store.DeleteGuest(tokenHash)
	}
}

// expireDailyTable closes a daily table that nobody has filled in time.
func (k *Keeper) expireDailyTable(code string) {
	if t, err := k.Table(code); err == nil && t.Match == nil {
		for _, id := range t.Members() {
			k.Tell(id, world.Message{Item: protocol.ItemExpired, Code: t.Code})
		}
		t.Close()
	}
}

// reconcileTable loads a table that has something to do, although nobody has come to it. A full daily table then
// starts, and a live one that a restart has left empty closes. A table that cannot be loaded is deleted.
func (k *Keeper) reconcileTable(code string) {
	if _, err := k.Table(code); err != nil {
		k.Store.DeleteTable(code)
	}
}

func (k *Keeper) savePositions(code string) {
	if m, err := match.Load(k.Loop, code); err == nil { // one that is damaged is logged when it is due
		m.SavePositions()
	}
}
