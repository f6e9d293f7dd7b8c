package lobby

import (
	"time"

	"tsuefa/lobby/internal/store"
)

// Results lists the latest matches. Of a player's matches against the computer alone it has only the last.
func (s *Session) Results() (Results, error) {
	l := s.lobby
	var minAge time.Duration
	l.update(func() {
		if len(l.sessions) > smallLobby {
			minAge = largeRoomDelay
		}
	})
	results, err := l.results.Get(minAge, func() (Results, error) {
		latest, err := l.archive.Latest()
		return convert(latest, func(row *store.Match) Played {
			result := played(row, 0)
			if !row.Listed {
				result.Code = ""
			}
			return result
		}), err
	})
	return results, l.work.Refusal(err)
}

func (l *Lobby) resultsChanged() {
	l.results.Invalidate()
	l.roomChanged()
}

// Score finds the other account by its name. A guest's score is empty.
func (s *Session) Score(name string) (score Score, err error) {
	l := s.lobby
	other, err := l.accounts.FindStored(name)
	if err == nil {
		score.Name = other.Name
		score.Against, score.With, err = l.archive.Score(s.account().ID, other.ID)
	}
	return score, l.work.Refusal(err)
}
