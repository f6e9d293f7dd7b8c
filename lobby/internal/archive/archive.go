// Package archive looks up what finished matches have left in the store: histories,
// records, scores between two players, and exports. A damaged match is logged and
// passed over, and hides no other.
package archive

import (
	"cmp"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/lock"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/internal/work"
)

const (
	maxLatest      = 20
	latestSearched = 200 // matches, most of which may be against the computer
)

// Archive is safe for concurrent use.
type Archive struct {
	Store *store.Store
	Work  *work.Group

	exporting lock.Mutex
}

// Filter chooses the matches that a viewer is shown.
type Filter func(*store.Match) bool

// match returns nil for one that is damaged.
func (a *Archive) match(code string) *store.Match {
	row, err := a.Store.Match(code)
	if a.Work.Refusal(err) != nil {
		return nil
	}
	return row
}

// History lists an account's won and drawn matches with an ID below before, newest first.
func (a *Archive) History(id person.ID, before int64, limit int, shown Filter) (page []*store.Match, err error) {
	err = a.Store.Browse(func() error {
		for len(page) < limit {
			refs, err := a.Store.History(id, before, limit-len(page))
			if err != nil || len(refs) == 0 {
				return err
			}
			for _, ref := range refs {
				before = ref.ID
				if row := a.match(ref.Code); row != nil && shown(row) {
					page = append(page, row)
				}
			}
		}
		return nil
	})
	return page, err
}

// Latest lists the server's latest won and drawn matches, newest first. Of a
// player's matches against the computer alone it has only the last.
func (a *Archive) Latest() (latest []*store.Match, err error) {
	finished, err := a.Store.LatestFinished(latestSearched)
	playedAlone := map[person.ID]bool{0: true} // guests cannot be told apart
	for _, m := range finished {
		if len(latest) == maxLatest {
			break
		}
		if m.People == 1 {
			if playedAlone[m.Player] {
				continue
			}
			playedAlone[m.Player] = true
		}
		if row := a.match(m.Code); row != nil {
			latest = append(latest, row)
		}
	}
	return latest, err
}

// Record returns the record of a stored match that was won or drawn. Any other
// holds secrets.
func (a *Archive) Record(row *store.Match) (record.Record, error) {
	switch row.Result {
	case engine.NoResult:
		return record.Record{}, refuse.NotOver
	case engine.Aborted:
		return record.Record{}, refuse.Aborted
	}
	actions, err := a.Store.Actions(row.ID)
	whole := record.Record{Mode: row.Mode, Date: row.Started.UTC().Truncate(time.Second), Clock: row.Clock.String()}
	for _, seat := range row.Seats {
		whole.Players[seat.Seat] = label(seat)
	}
	for _, action := range actions {
		whole.Plays = append(whole.Plays, action.Play)
	}
	return whole, err
}

// label names a player in a record, where a computer player's level has no field of its own.
func label(seat store.Seat) string {
	if seat.Computer != 0 {
		return words.Computer + " (" + seat.Computer.String() + ")"
	}
	return cmp.Or(seat.Name, words.Anonymous)
}
