package lookup

import (
	"cmp"
	"slices"
	"sync"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

const nextTournaments = 3

// upcoming is what has been read for first screens since the tournaments last changed.
type upcoming struct {
	mu        sync.Mutex
	featured  string
	entered   map[person.ID][]string
	summaries map[string][]store.TournamentSummary // none for one that has gone meanwhile
}

// NextTournaments are for the first screen: a few open ones that the player has entered, and the listed one
// to come for, which is a running arena or else the next to start. It reads the store only after a change.
func (v *Viewer) NextTournaments() (next []protocol.Tournament) {
	_ = v.source.Read(func(s *store.Store) error { // a failure has been logged, and the screen does without them
		u, _ := v.source.upcoming.Get(v.source.World.TournamentsVersion(), func() (*upcoming, error) {
			return &upcoming{featured: s.FeaturedTournament(), entered: map[person.ID][]string{}, summaries: map[string][]store.TournamentSummary{}}, nil
		})
		shown := v.connection.Snapshot()
		found := u.forPlayer(s, shown.Player, shown.TokenHash)
		next = v.shownTournaments(lists.Filter(found, v.mayListTournament))
		return nil
	})
	slices.SortFunc(next, func(a, b protocol.Tournament) int {
		return cmp.Or(lists.TrueFirst(!a.Starts.IsZero(), !b.Starts.IsZero()), a.Starts.Compare(b.Starts), cmp.Compare(a.Code, b.Code))
	})
	return next[:min(len(next), nextTournaments)]
}

func (u *upcoming) forPlayer(s *store.Store, id person.ID, tokenHash string) (found []store.TournamentSummary) {
	const playersKept = 10_000 // as guests come and go
	u.mu.Lock()
	defer u.mu.Unlock()
	entered, known := u.entered[id]
	if !known {
		if entered = s.OpenEntries(id, tokenHash); len(u.entered) == playersKept {
			clear(u.entered)
		}
		u.entered[id] = entered
	}
	codes := slices.Clone(entered[:min(len(entered), nextTournaments)])
	if u.featured != "" && !slices.Contains(codes, u.featured) {
		codes = append(codes, u.featured)
	}
	for _, code := range codes {
		if u.summaries[code] == nil {
			u.summaries[code] = s.SummaryOf(code)
		}
		for _, summary := range u.summaries[code] {
			summary.Entered = slices.Contains(entered, code)
			found = append(found, summary)
		}
	}
	return found
}
