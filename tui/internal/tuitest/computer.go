package tuitest

import (
	"math/rand/v2"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby"
)

// BeatEasy plays duels against the easy computer player until the session has won one, and leaves the table.
func BeatEasy(t testing.TB, s *lobby.Session) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	Do(t, s, "new duel clock=none bots=easy")
	for ; !s.Status().Table.View.Winners.Has(engine.Red); Pass(time.Second) {
		if action, due := bot.Choose(bot.Normal, s.Status().Table.View, random, 1); due {
			if action.Verb == engine.Draw {
				action.Verb = engine.Resign // a blocked match is not worth waiting out
			}
			Do(t, s, action.String())
		} else if s.Status().Table.View.Phase == engine.PhaseOver {
			Do(t, s, "rematch")
		}
	}
	Do(t, s, "leave")
}
