package ui

import (
	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

// DrawOffered reports whether others' offers of a draw wait for the viewer's answer.
func DrawOffered(t *protocol.Table) bool {
	if t == nil || t.View == nil {
		return false
	}
	v := t.View
	return v.Offers != 0 && v.Phase != engine.PhaseOver && v.Alive.Has(v.You) && !v.Offers.Has(v.You)
}

// Send does a person's command. Whoever plays on while a draw is offered has declined it.
func Send(s *lobby.Session, line string) (protocol.Reply, error) {
	action, notAction := engine.ParseAction(line)
	playsOn := notAction == nil && (action.Verb == engine.Move || action.Verb == engine.Throw || action.Verb == engine.Settle)
	declines := playsOn && DrawOffered(s.Status().Table)
	reply, err := s.Do(line)
	if err == nil && declines && DrawOffered(s.Status().Table) {
		_, _ = s.Do(engine.Action{Verb: engine.NoDraw}.String()) // refused only if the offer has just ended
	}
	return reply, err
}
