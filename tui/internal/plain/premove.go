package plain

import (
	"strings"

	"tsuefa/engine"
	"tsuefa/tui/internal/premove"
)

// enterPremove keeps a move that was typed before its turn, and takes it back for a bare "cancel".
// It reports whether the command was one of those.
func (ts *textSession) enterPremove(command string) bool {
	if ts.premove.Waits() && strings.EqualFold(strings.TrimSpace(command), "cancel") {
		ts.premove = premove.Premove{}
		return true
	}
	t := ts.status.Table
	a, err := engine.ParseAction(command)
	if err != nil || t == nil || t.View == nil || t.Clock.Daily() {
		return false
	}
	entered, ok := premove.Enter(t.View, a)
	switch {
	case ok:
		ts.premove, ts.premoveIn = entered, t.Code
	case a.Verb == engine.Move && premove.Possible(t.View):
		ts.say(ts.lang.T("text.impossible_ahead", "From", a.From.String(), "To", a.To.String()))
	default:
		return false
	}
	ts.tellPremove()
	return true
}

func (ts *textSession) tellPremove() {
	if a := ts.premove.Action; ts.premove.Waits() {
		ts.say(ts.lang.T("premove.entered", "From", a.From.String(), "To", a.To.String()) + " " + ts.lang.T("premove.cancel"))
	}
}

// followPremove plays the move when its turn has come, or says why it is taken back. It reports whether it has played.
func (ts *textSession) followPremove() (played bool) {
	p, t := ts.premove, ts.status.Table
	if !p.Waits() || t != nil && t.Code == ts.premoveIn && p.In(t.View) == premove.Waits {
		return false
	}
	ts.premove = premove.Premove{}
	switch {
	case t == nil || t.Code != ts.premoveIn || t.View.Phase == engine.PhaseOver || !t.View.Alive.Has(t.View.You):
	case p.In(t.View) != premove.Due:
		ts.say(ts.lang.T(string(p.In(t.View))))
	default:
		_, err := ts.session.Do(p.Action.String()) // it declines no offer of a draw, which the player may not have read
		if err != nil {
			ts.say(ts.server.Explain(ts.lang, err))
		}
		return err == nil
	}
	return false
}
