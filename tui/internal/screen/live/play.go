package live

import (
	"strings"

	"tsuefa/engine"
)

// playChosen plays an action that was chosen on the board or with a button. If its key
// came in a burst, the action is confirmed first.
func (m *live) playChosen(a engine.Action) {
	switch {
	case m.Screen.InBurst() && m.controls.CanPropose(a):
		m.Screen.DropBurst()
		m.controls.Propose(a, func() { m.sendNow(a) })
	case a.Verb == engine.Move && !m.controls.CanPremove(a) || m.Confirmed(): // a move from a burst that gets here is illegal, and is refused
		m.play(a)
	}
}

// play sends an action. In a daily match, where a slip is regretted for days, a
// move or a settle is proposed first. It reports whether it was not refused.
func (m *live) play(a engine.Action) bool {
	switch {
	case m.controls.CanPremove(a):
		m.controls.EnterPremove(a)
	case m.daily() && m.controls.CanPropose(a):
		m.controls.Propose(a, func() { m.sendNow(a) })
	default:
		return m.sendNow(a)
	}
	return true
}

// playPremove plays a move that was entered ahead, if its turn has come. Unlike other
// moves it declines no offer of a draw, which the player may not have seen.
func (m *live) playPremove() (played bool) {
	a, due := m.controls.DuePremove()
	if !due {
		return false
	}
	_, err := m.Session.Do(a.String())
	if m.Refresh(); err != nil {
		m.Fail(err)
	}
	return err == nil
}

func (m *live) sendNow(a engine.Action) bool {
	_, ok := m.Do(a.String())
	m.played = m.played || ok && a.Verb != engine.Draw && a.Verb != engine.NoDraw
	return ok
}

// submitAction takes "c3 d4", "c3d4", "c3-d4", or any action as the protocol spells it.
func (m *live) submitAction(text string) (ok bool) {
	if len(text) >= 4 && text[1] >= '0' && text[1] <= '9' {
		text = "move " + text[:2] + " " + strings.TrimPrefix(text[2:], "-")
	}
	action, err := engine.ParseAction(text)
	switch {
	case err != nil:
		m.Fail(err)
	case action.Verb == engine.Resign:
		m.askResign()
		return true
	default:
		ok = m.play(action)
	}
	return ok
}
