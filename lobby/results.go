package lobby

import (
	"time"

	"tsuefa/lobby/internal/archive"
	"tsuefa/lobby/internal/store"
)

// Results are the server's latest won and drawn matches, newest first. Nobody's
// Seat is set. One from a private table has no Code, which may still lead
// there: History has it for those who may know. The list is shared: do not change it.
type Results []Played

func (Results) isAnswer() {}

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

// Score is how a player has done against another account, and as its partner.
type Score struct {
	Name          string // of the other
	Against, With Tally
}

func (Score) isAnswer() {}

// Tally is wins, draws and losses.
type Tally = archive.Tally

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
