package lookup

import (
	"cmp"
	"math"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

const (
	maxHistory      = 50
	maxResults      = 20
	resultsSearched = 200 // matches, most of which may be against the computer
)

// History lists up to 50 of an account's won and drawn matches, newest first.
// For the first page before is 0, and after that the last match's Cursor.
func (v *Viewer) History(name string, before int64, limit int) ([]protocol.Played, error) {
	_, page, err := v.history(name, before, min(limit, maxHistory))
	return page, err
}

// HistoryPage is History for the command, which pages by a match's code. Both words may be empty.
func (v *Viewer) HistoryPage(name, beforeCode string) (history protocol.History, err error) {
	var before int64
	if beforeCode != "" {
		row, err := v.findMatch(beforeCode)
		if err != nil {
			return history, err
		}
		before = row.ID
	}
	found, page, err := v.history(name, before, maxHistory+1)
	if history.Matches = page; len(page) > maxHistory {
		history.Matches, history.Next = page[:maxHistory], "history "+cmp.Or(name, found)+" before="+page[maxHistory-1].Code
	}
	return history, err
}

func (v *Viewer) history(name string, before int64, limit int) (found string, page []protocol.Played, err error) {
	err = v.Browse(func(s *store.Store) error {
		a, err := v.findAccount(s, name)
		if err != nil {
			return err
		}
		found, before = a.Name, cmp.Or(before, math.MaxInt64)
		for refs := s.History(a.ID, before, limit); len(refs) > 0; refs = s.History(a.ID, before, limit-len(page)) {
			for _, ref := range refs {
				if row := v.source.match(s, ref.Code); row != nil && v.mayList(s, row) {
					page = append(page, show.Played(row, a.ID))
				}
				before = ref.ID
			}
		}
		return nil
	})
	return found, page, err
}

// mayList hides a match from strangers while its code still leads to a private table or tournament.
func (v *Viewer) mayList(s *store.Store, row *store.Match) bool {
	shown := v.connection.Snapshot()
	return row.SeatOf(shown.Player) != engine.NoSeat || !s.LeadsToPrivatePlace(row, shown.Player, shown.TokenHash)
}

// Results lists the server's latest won and drawn matches, newest first, apart from those of somebody whom
// the player has blocked. Of a player's matches against the computer alone it has only the last.
func (v *Viewer) Results() (shown protocol.Results, err error) {
	src, listener := v.source, v.listener()
	all, err := src.results.Get(src.World.Room().ResultsVersion, func() (results []result, err error) {
		err = src.Read(func(s *store.Store) error { results = src.latestResults(s); return nil })
		return results, err
	})
	for _, r := range all {
		if !listener.Blocks(r.players...) {
			shown = append(shown, r.played)
		}
	}
	return shown, err
}

type result struct {
	played  protocol.Played
	players []person.ID
}

func (src *Source) latestResults(s *store.Store) (results []result) {
	playedAlone := map[person.ID]bool{0: true} // guests cannot be told apart
	for _, m := range s.LatestFinished(resultsSearched) {
		if len(results) == maxResults || m.People == 1 && playedAlone[m.Player] {
			continue
		}
		playedAlone[m.Player] = playedAlone[m.Player] || m.People == 1
		if row := src.match(s, m.Code); row != nil {
			played := show.Played(row, 0)
			if !row.Listed { // its code may still lead to a private table
				played.Code = ""
			}
			results = append(results, result{played, row.Players()})
		}
	}
	return results
}

// Record returns the record of a match that was won or drawn.
func (v *Viewer) Record(code string) (record.Record, error) {
	_, whole, err := FinishedMatch(v, code)
	return whole, err
}

// FinishedMatch is Record, together with what is stored of the match besides.
func FinishedMatch(v *Viewer, code string) (row *store.Match, whole record.Record, err error) {
	if row, err = v.findMatch(code); err == nil {
		err = v.Browse(func(s *store.Store) (err error) { whole, err = recordOf(s, row); return err })
	}
	return row, whole, err
}

func (v *Viewer) findMatch(word string) (row *store.Match, err error) {
	err = v.connection.Do(func(w *world.World, s *world.Session) (err error) {
		row, err = world.FindByCode(s, word, w.StoredMatch)
		return err
	})
	return row, err
}

// recordOf refuses a match that was not won or drawn, as that holds secrets.
func recordOf(s *store.Store, row *store.Match) (record.Record, error) {
	switch row.Result {
	case engine.NoResult:
		return record.Record{}, refuse.NotOver
	case engine.Aborted:
		return record.Record{}, refuse.Aborted
	}
	plays, err := s.Plays(row.ID)
	whole := record.Record{Mode: row.Mode, Date: row.Started.UTC().Truncate(time.Second), Clock: row.Clock.String(), Plays: plays}
	for seat, p := range show.SeatPlayers(row) {
		if whole.Players[seat] = p.Name; p.Computer != 0 { // a record has no field for the level
			whole.Players[seat] += " (" + p.Computer.String() + ")"
		}
	}
	return whole, err
}
