package lookup

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/usage"
	"tsuefa/lobby/protocol"
)

// MaxLeaders is a page of a leaderboard.
const MaxLeaders = 50

// shortBoard is how many rows a leaderboard should have. Those on the way make up the number.
const shortBoard = 10

// Leaders lists the best people who have a rank in a mode, and after them the best bots.
func (v *Viewer) Leaders(mode engine.Mode) ([]protocol.Leader, error) {
	return v.leaders(mode, MaxLeaders)
}

// Leaderboard returns a page of them, and on the first page those who are on the way.
func (v *Viewer) Leaderboard(mode engine.Mode, page usage.Page) (protocol.Leaderboard, error) {
	board := protocol.Leaderboard{Mode: mode}
	all, err := v.leaders(mode, page.Needed())
	if board.Leaders, board.Next = usage.Rows(page, all); err == nil && page.Skipped() == 0 {
		board.OnTheWay, err = v.OnTheWay(mode)
	}
	return board, err
}

func (v *Viewer) leaders(mode engine.Mode, limit int) (leaders []protocol.Leader, err error) {
	err = v.Browse(func(s *store.Store) error {
		leaders = lists.Map(s.Leaders(mode, v.source.World.WallClock(), limit), shownLeader)
		return nil
	})
	for i := range leaders {
		if leaders[i].Rank = 1; i > 0 && leaders[i].Bot == leaders[i-1].Bot {
			leaders[i].Rank += leaders[i-1].Rank
		}
	}
	return leaders, err
}

// OnTheWay lists those who are nearest to a rank, while few people have one.
func (v *Viewer) OnTheWay(mode engine.Mode) (leaders []protocol.Leader, err error) {
	err = v.Browse(func(s *store.Store) error {
		now := v.source.World.WallClock()
		people := lists.Filter(s.Leaders(mode, now, shortBoard), func(l store.Leader) bool { return !l.Bot })
		if room := shortBoard - len(people); room > 0 {
			leaders = lists.Map(s.Contenders(mode, now, room), shownLeader)
		}
		return nil
	})
	return leaders, err
}

func shownLeader(l store.Leader) protocol.Leader {
	return protocol.Leader{Name: l.Name, Points: l.Points(), Matches: l.Rated, Bot: l.Bot, Opponents: l.Opponents}
}
