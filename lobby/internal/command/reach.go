package command

import (
	"tsuefa/lobby/internal/world"
)

// reach says what others can see of a command. That decides whether a mute or the silence of a live two on two refuses it.
type reach uint8

const (
	// talks carries text or invites somebody. It is the default, so that a new command is refused under both until it is listed below.
	talks reach = iota
	// reachesPlayers carries no text and invites nobody, but a partner could take it for a signal.
	reachesPlayers
	// reachesTable is seen by everybody at the session's table. It is a signal only at another table where the partner is.
	reachesTable
	// reachesNobody is seen by no other player, or is held back from a partner.
	reachesNobody
)

// reaches gives the reach of each command that runs as a step, by name. Some commands reach further in one of their
// forms, and check that themselves: "emote", "pair", "rematch", "cancel", and the commands of a tournament.
var reaches = byName(map[reach][]string{
	reachesPlayers: {
		"play", "accept", "decline", "pair", "unpair", "follow", "unfollow", "block", "close", "reschedule",
	},
	reachesTable: {
		"new", "open", "join", "visit", "watch", "rematch", "reopen", "queue", "stand", "rotate", "terms",
		"sit", "ready", "unready", "rate", "computer", "fill", "reseat", "remove",
		"absent", "handback", "abort", "harder", "emote", "enter", "withdraw", "cancel", "begin", "addbot", "expel",
	},
	reachesNobody: {
		"leave", "giveup", "resume", "draft", "note", "mute", "unmute", "unblock", "report", "organise", "organize",
		"set", "formation", "notify", "link", "unlink", "delete",
	},
})

func byName(names map[reach][]string) map[string]reach {
	all := map[string]reach{}
	for r := range names {
		for _, name := range names[r] {
			all[name] = r
		}
	}
	return all
}

// guard runs a command's step, unless a mute or the silence forbids it.
func (r reach) guard(s *world.Session, run func() error) (err error) {
	switch r {
	case talks:
		err = s.CheckMayTalk()
	case reachesPlayers:
		err = s.Player.CheckNotSilenced()
	}
	if err != nil {
		return err
	}
	// The command may lead to another table, so that is checked afterwards. The refusal takes the command back.
	silenced := s.Player.SilencedAt() != nil
	if err := run(); err != nil || r != reachesTable || !silenced {
		return err
	}
	return s.CheckApartFromPartner()
}
