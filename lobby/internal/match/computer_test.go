package match

import (
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
)

func TestADailyMatchSearchesOnlyForSomebody(t *testing.T) {
	master := store.Seat{Computer: bot.Master}
	for name, c := range map[string]struct {
		opponent store.Seat
		watched  bool
		want     bot.Level
	}{
		"a person":               {store.Seat{Player: 1}, false, bot.Master},
		"a person's stand-in":    {store.Seat{Player: 1, StandIn: true}, false, bot.Normal},
		"a computer player":      {master, false, bot.Normal},
		"the same, but in sight": {master, true, bot.Master},
	} {
		m := newMatch(nil, store.Match{Terms: terms.Terms{Mode: engine.Duel, Clock: terms.Clock{Base: terms.Day}}, Seats: []store.Seat{master, c.opponent}})
		m.watched = c.watched
		lobbytest.Equal(t, "the level against "+name, m.BeginThought().level, c.want)
	}
}
