package plain

import (
	"strconv"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
)

func (v *visit) leaders(board protocol.Leaderboard) {
	l := v.lang
	for _, leader := range board.Leaders {
		if leader.Bot && leader.Rank == 1 {
			v.say(l.T("leaders.bots") + ":")
		}
		v.say(strconv.Itoa(leader.Rank) + ". " + v.named(leader.Name, leader.Bot) + " " + lang.LeaderRating(leader) + ", " + l.N("leaders.matches", leader.Matches))
	}
	switch {
	case len(board.OnTheWay) > 0:
		v.say(l.T("leaders.needs") + "\n" + l.T("leaders.on_the_way") + ":")
	case len(board.Leaders) == 0:
		v.say(l.T("leaders.empty") + " " + l.T("leaders.needs"))
	}
	for _, leader := range board.OnTheWay {
		v.say(v.named(leader.Name, leader.Bot) + " " + lang.LeaderRating(leader) + ": " + l.Progress(leader))
	}
}
