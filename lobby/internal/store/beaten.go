package store

import (
	"slices"

	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/person"
)

// BeatenLevels lists, from the weakest, each level at which an account has won a match whose losers were all computer players
// of that level. Practice and void matches do not count. The others never expire, so nothing else needs to be stored.
func (s *Store) BeatenLevels(id person.ID) []bot.Level {
	levels := list(s, func(level *bot.Level) []any { return []any{parsed(level, parseLevel)} },
		`SELECT DISTINCT level FROM
			(SELECT match, min(loser.computer) level FROM seats own CROSS JOIN seats loser USING (match)
			 WHERE own.account = ? AND own.won AND NOT loser.won GROUP BY match HAVING level != '' AND level = max(loser.computer))
		 CROSS JOIN matches ON id = match WHERE NOT practice AND NOT void`, id)
	slices.Sort(levels)
	return levels
}
