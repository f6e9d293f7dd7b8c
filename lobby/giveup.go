package lobby

import (
	"errors"

	"tsuefa/engine"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/refuse"
)

// dispensable reports whether a player can give up their chair here without costing anybody a match.
func (t *table) dispensable() bool { return !t.starting && (t.match == nil || t.solo()) }

// noteObstacle follows every command.
func (s *Session) noteObstacle(line string, args []string, err error) {
	refusal, _ := errors.AsType[*engine.Refusal](err)
	seated := refusal != nil && refusal.Is(refuse.AlreadySeated)
	if !seated && s.obstacle == nil {
		return
	}
	l := s.lobby
	l.update(func() {
		s.obstacle = nil
		if t := s.player.table(); seated && t != nil && t.code == refusal.Detail && t != l.codes[code.Canonical(optional(args, 0))] {
			s.obstacle = &Obstacle{Command: line, Code: t.code, Started: t.match != nil, Dispensable: t.dispensable()}
		}
	})
}

// giveUp frees the player's live seat from wherever the session is: it resigns a
// match against the computer alone, or leaves a table that has not started.
func (s *Session) giveUp([]string) error {
	l, p := s.lobby, s.player
	var running *match.Match
	leave := func() error {
		switch t := p.table(); {
		case t == nil:
		case t.binds(p.ID) && !t.dispensable():
			return refuse.StillPlaying
		case t.running() && t.binds(p.ID):
			running = t.match
		default:
			l.vacate(p.ID)
		}
		return nil
	}
	if err := s.locked(leave); running == nil {
		return err
	}
	if _, err := running.Act(p.ID, engine.Action{Verb: engine.Resign}, false); errors.Is(err, refuse.Storage) {
		return err // any other refusal means that the match has just let them go
	}
	l.update(func() {
		_ = leave()
		s.clearItemsWith(running.Code) // the result is no news to them
	})
	return nil
}
