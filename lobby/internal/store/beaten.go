package store

import (
	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/person"
)

// saveBeatenLevel stores the losers' level on each winner's seat, if the losers were all computer players of one level.
func (s *Store) saveBeatenLevel(match int64) {
	s.exec(`UPDATE seats SET beat = level FROM
		(SELECT min(computer) AS level FROM seats WHERE match = ?1 AND NOT won HAVING level != '' AND level = max(computer))
		WHERE match = ?1 AND won`, match)
}

// LevelBeatenBy returns the computer's level that a seat of a finished match has beaten, if any.
func (s *Store) LevelBeatenBy(match int64, seat engine.Seat) (bot.Level, bool) {
	return bot.ParseLevel(one[string](s, `SELECT beat FROM seats WHERE match = ? AND seat = ?`, match, seat.String()))
}

// BeatenLevels lists the computer's levels that an account has beaten, from the weakest. Practice and void matches do
// not count.
func (s *Store) BeatenLevels(id person.ID) (levels []bot.Level) {
	for level := bot.Easy; level <= bot.Master; level++ {
		if one[bool](s, `SELECT EXISTS (SELECT 1 FROM seats INDEXED BY beaten_levels CROSS JOIN matches ON id = match
			WHERE account = ? AND beat = ? AND beat != '' AND NOT practice AND NOT void)`, id, level.String()) {
			levels = append(levels, level)
		}
	}
	return levels
}
