package lobby

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/store"
)

const (
	maxLeaders = 50
	shortBoard = 10 // rows; those on the way make up the number
)

// Leaders lists the best people who have a rank in a mode, and after them the best bots.
func (s *Session) Leaders(mode engine.Mode) ([]Leader, error) {
	return s.lobby.leaders(mode, maxLeaders)
}

// OnTheWay lists those who are nearest to a rank, while few people have one.
func (s *Session) OnTheWay(mode engine.Mode) ([]Leader, error) {
	l := s.lobby
	var stored []store.Leader
	err := l.store.Browse(func() error {
		ranked, err := l.store.Leaders(mode, shortBoard)
		if room := shortBoard - len(slices.DeleteFunc(ranked, func(r store.Leader) bool { return r.Bot })); err == nil && room > 0 {
			stored, err = l.store.Contenders(mode, room)
		}
		return err
	})
	return shownLeaders(stored), l.work.Refusal(err)
}

func (l *Lobby) leaders(mode engine.Mode, limit int) ([]Leader, error) {
	var stored []store.Leader
	err := l.store.Browse(func() (err error) { stored, err = l.store.Leaders(mode, limit); return err })
	leaders := shownLeaders(stored)
	for i := range leaders {
		if leaders[i].Rank = 1; i > 0 && leaders[i].Bot == leaders[i-1].Bot {
			leaders[i].Rank += leaders[i-1].Rank
		}
	}
	return leaders, l.work.Refusal(err)
}

func shownLeaders(stored []store.Leader) []Leader {
	leaders := make([]Leader, len(stored))
	for i, r := range stored {
		leaders[i] = Leader{Name: r.Name, Points: r.Points(), Matches: r.Rated, Bot: r.Bot, Opponents: r.Opponents}
	}
	return leaders
}
