package terms

import (
	"tsuefa/engine/bot"
	"tsuefa/tui/internal/widget"
)

// Levels are the computer's, from the weakest.
var Levels = []bot.Level{bot.Easy, bot.Normal, bot.Hard, bot.Master}

// Level returns the strength that the player last chose for the computer.
func Level(r widget.Base) bot.Level {
	level, _ := bot.ParseLevel(r.Status.Settings["level"])
	return max(level, bot.Easy)
}

// TurnLevel returns what changes that strength, for a row.
func TurnLevel(r widget.Base) func(step int) {
	return func(step int) { r.Do("set level " + widget.Turned(Levels, Level(r), step).String()) }
}
