package lobby

import (
	"slices"
	"time"

	"tsuefa/lobby/internal/lock"
	"tsuefa/lobby/internal/person"
)

const (
	maxResults      = 20
	resultsSearched = 200 // matches, most of which may be against the computer
)

// Results are the server's latest won and drawn matches, newest first. Nobody's
// Seat is set. One from a private table has no Code, which may still lead
// there: History has it for those who may know. The list is shared: do not change it.
type Results []Played

func (Results) isAnswer() {}

// resultCache keeps the results, which every home screen asks for.
type resultCache struct {
	reading lock.Mutex // one session reads the store, and the others wait for it
	list    Results
	readAt  time.Time
	fresh   bool // guarded by the lobby's lock
}

// Results lists the latest matches. Of a player's matches against the computer alone it has only the last.
func (s *Session) Results() (Results, error) {
	l, cache := s.lobby, &s.lobby.results
	cache.reading.Lock()
	defer cache.reading.Unlock()
	var keep bool
	l.update(func() {
		keep = cache.fresh || len(l.sessions) > smallLobby && time.Since(cache.readAt) < largeRoomDelay
		cache.fresh = cache.fresh || !keep
	})
	if keep {
		return cache.list, nil
	}
	list, err := l.readResults()
	if err != nil {
		l.update(func() { cache.fresh = false })
		return nil, l.work.Refusal(err)
	}
	cache.list, cache.readAt = list, time.Now()
	return list, nil
}

func (l *Lobby) resultsChanged() {
	l.results.fresh = false
	l.roomChanged()
}

func (l *Lobby) readResults() (Results, error) {
	latest, err := l.store.LatestFinished(resultsSearched)
	results, playedAlone := Results{}, []person.ID{0}
	for _, m := range latest {
		if len(results) == maxResults {
			break
		}
		if m.People == 1 {
			if slices.Contains(playedAlone, m.Player) {
				continue
			}
			playedAlone = append(playedAlone, m.Player)
		}
		// A damaged match is passed over, and does not hide the others.
		if row, err := l.store.Match(m.Code); l.work.Refusal(err) == nil {
			result := played(row, 0)
			if !row.Listed {
				result.Code = ""
			}
			results = append(results, result)
		}
	}
	return results, err
}
