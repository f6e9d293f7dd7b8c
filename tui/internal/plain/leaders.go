package plain

import (
	"strconv"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
)

func (ts *textSession) tellLeaders(board protocol.Leaderboard) {
	l := ts.lang
	for _, leader := range board.Leaders {
		if leader.Bot && leader.Rank == 1 {
			ts.say(l.T("leaders.bots") + ":")
		}
		ts.say(strconv.Itoa(leader.Rank) + ". " + ts.nameWithBotMark(leader.Name, leader.Bot) + " " + lang.LeaderRating(leader) + ", " + l.N("leaders.matches", leader.Matches))
	}
	switch {
	case len(board.OnTheWay) > 0:
		ts.say(l.T("leaders.needs") + "\n" + l.T("leaders.on_the_way") + ":")
	case len(board.Leaders) == 0:
		ts.say(l.T("leaders.empty") + " " + l.T("leaders.needs"))
	}
	for _, leader := range board.OnTheWay {
		ts.say(ts.nameWithBotMark(leader.Name, leader.Bot) + " " + lang.LeaderRating(leader) + ": " + l.Progress(leader))
	}
}
