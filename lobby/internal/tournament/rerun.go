package tournament

import (
	"time"

	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/person"
)

// TookPart reports whether a person has organised the tournament, or has entered and was not removed.
func (t *Tournament) TookPart(id person.ID) bool { return t.Organiser.ID == id || t.HasEntrant(id) }

// RerunOptions returns the tournament's options without a start time and without repeats.
func (t *Tournament) RerunOptions() Options {
	o := t.Options
	o.Starts, o.Repeat = time.Time{}, Repeat{}
	return o
}

// AddedComputers returns the levels of the computer players that its options would not bring in again.
func (t *Tournament) AddedComputers() (levels []bot.Level) {
	for _, e := range t.Entrants {
		if t.Bots == 0 && e.Computer() && e.HasPlace() {
			for _, p := range e.Players {
				levels = append(levels, p.Computer)
			}
		}
	}
	return levels[:min(len(levels), maxComputers)]
}
