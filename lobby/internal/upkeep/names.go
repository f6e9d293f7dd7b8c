package upkeep

import (
	"slices"
	"time"

	"tsuefa/lobby/internal/moderation"
	"tsuefa/lobby/internal/store"
)

// keepGuestNames is short because a guest's name is often their login name, and they have no account to delete.
const keepGuestNames = 30 * 24 * time.Hour

// forgetGuestNames makes guests anonymous in the matches and tournaments that ended long enough ago.
func (k *Keeper) forgetGuestNames() {
	const matchesAtOnce = 20
	old := k.Now.Add(-keepGuestNames)
	forEach(k, func(s *store.Store) [][]int64 {
		return slices.Collect(slices.Chunk(s.MatchesWithGuestNames(old), matchesAtOnce))
	}, k.Store.AnonymiseGuestsInMatches)
	forEach(k, func(s *store.Store) []string { return s.TournamentsWithGuestNames(old) }, k.Store.AnonymiseGuestsInTournament)
}

// redactActs takes the addresses and the guests' names that have expired out of the admins' log.
func (k *Keeper) redactActs() {
	addressesBefore, namesBefore := k.Now.Add(-k.config.KeepAddresses), k.Now.Add(-keepGuestNames)
	redacted := func(act store.Act) string {
		if !act.At.After(addressesBefore) {
			act.Command = moderation.WithoutAddresses(act.Command)
		}
		if act.At.Before(namesBefore) && act.Target == 0 {
			act.Command = moderation.WithoutGuestName(act.Command)
		}
		return act.Command
	}
	forEach(k, func(s *store.Store) (ids []int64) {
		for _, act := range s.AllActs() {
			if redacted(act) != act.Command {
				ids = append(ids, act.ID)
			}
		}
		return ids
	}, func(id int64) { // the act is read again, as an account that it names may have been deleted meanwhile
		k.Store.RewriteAct(id, redacted(k.Store.Act(id)))
	})
}
