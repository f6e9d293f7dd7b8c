package archive

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

func newArchive(t *testing.T) (a *Archive, otter, heron store.Named) {
	t.Parallel()
	a = &Archive{Store: lobbytest.Store(t), Work: lobbytest.Work(t)}
	return a, lobbytest.Account(t, a.Store, "otter"), lobbytest.Account(t, a.Store, "heron")
}

func ids(matches []*store.Match) (all []int64) {
	for _, m := range matches {
		all = append(all, m.ID)
	}
	return all
}

func TestAHistoryFillsItsPagePastWhatIsHidden(t *testing.T) {
	a, otter, heron := newArchive(t)
	for _, result := range []engine.Result{engine.Won, engine.Won, engine.Aborted, engine.Won, engine.Won, engine.NoResult} {
		lobbytest.Duel(t, a.Store, otter, heron, result)
	}
	page, err := a.History(heron.ID, math.MaxInt64, 2, func(m *store.Match) bool { return m.ID != 4 })
	lobbytest.Is(t, err, nil)
	lobbytest.Equal(t, "the matches", fmt.Sprint(ids(page)), "[5 2]")
	against, with, err := a.Score(heron.ID, otter.ID)
	lobbytest.Is(t, err, nil)
	lobbytest.Equal(t, "the score", [2]Tally{against, with}, [2]Tally{{Losses: 4}})
}

func TestTheLatestHaveOneMatchOfAPlayerAgainstTheComputer(t *testing.T) {
	a, otter, heron := newArchive(t)
	for _, blue := range []store.Named{heron, {}, {}, heron} {
		lobbytest.Duel(t, a.Store, otter, blue, engine.Won)
	}
	latest, err := a.Latest()
	lobbytest.Is(t, err, nil)
	lobbytest.Equal(t, "the matches", fmt.Sprint(slices.Sorted(slices.Values(ids(latest)))), "[1 3 4]")
}

func TestAnExportHasNoRecordThatHoldsSecrets(t *testing.T) {
	a, otter, _ := newArchive(t)
	for _, result := range []engine.Result{engine.Won, engine.Aborted} {
		lobbytest.Duel(t, a.Store, otter, store.Named{}, result)
	}
	_, err := a.Record(lobbytest.Duel(t, a.Store, otter, store.Named{}, engine.NoResult))
	lobbytest.Is(t, err, refuse.NotOver)
	var lines int
	var records []string
	for entry, err := range a.Stream(a.Account(otter.ID, time.Now), func() error { return nil }) {
		lobbytest.Is(t, err, nil)
		if entry.JSON != "" {
			lines++
		} else if entry.Record != nil {
			records = append(records, entry.Record.Players[:2]...)
		}
	}
	lobbytest.Equal(t, "it has lines about the account", lines > 0, true)
	lobbytest.Equal(t, "who is in the records", strings.Join(records, ", "), "otter, computer (hard)")
}

func TestAnExportStopsWhenItsSessionEnds(t *testing.T) {
	a, _, _ := newArchive(t)
	endless := func() ([]Entry, bool, error) { return []Entry{{JSON: "{}"}}, true, nil }
	var ended error
	var got []error
	for _, err := range a.Stream(endless, func() error { return ended }) {
		got, ended = append(got, err), refuse.Shutdown
	}
	lobbytest.Equal(t, "entries", len(got), 2)
	lobbytest.Is(t, got[1], refuse.Shutdown)
}
