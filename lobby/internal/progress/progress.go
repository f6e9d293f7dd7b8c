// Package progress is how a player does at puzzles, and which they get next.
package progress

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"tsuefa/engine/puzzle"
)

// Day is a date in the server's calendar, counted from 1970.
type Day int

const secondsInDay = 24 * 60 * 60

// DayOf returns the day that a moment is in, in a zone.
func DayOf(moment time.Time, zone *time.Location) Day {
	_, offset := moment.In(zone).Zone()
	return Day((moment.Unix() + int64(offset)) / secondsInDay)
}

// End returns when the next day begins.
func (d Day) End(zone *time.Location) time.Time {
	end := time.Date(1970, time.January, 2+int(d), 0, 0, 0, 0, zone)
	if DayOf(end, zone) <= d { // the clocks skip that midnight
		_, end = end.ZoneBounds()
	}
	return end
}

// Puzzle returns the puzzle of the day: a win in two or three, for anybody to try.
// The IDs are hashes, so their order is a shuffle.
func (d Day) Puzzle() puzzle.Puzzle {
	fair := slices.DeleteFunc(puzzle.All(), func(p puzzle.Puzzle) bool { return p.Moves != 2 && p.Moves != 3 })
	return fair[int(d)%len(fair)]
}

// Progress is a plain value. Its methods return a changed copy.
type Progress struct {
	Level  int      `json:"level"` // on the scale of the puzzles' difficulty
	Solved int      `json:"solved"`
	Tried  []string `json:"tried"`
	Run    int      `json:"run"`      // days in a row on which the puzzle of the day was solved
	RunEnd Day      `json:"last_day"` // the last of them

	// KeepUntil is when the day after RunEnd ends, in seconds since 1970, by the zone that the server had then. Up to format 3 it is 0, and the zone was UTC.
	KeepUntil int64 `json:"keep_until,omitempty"`
}

// New returns a beginner's progress.
func New() Progress { return Progress{Level: 800} }

// Streak returns the run of days, or 0 if it is broken. A change of the server's time zone never shortens the time
// that is left to continue it.
func (p Progress) Streak(today Day, zone *time.Location) int {
	promised := cmp.Or(p.KeepUntil, (p.RunEnd + 1).End(time.UTC).Unix())
	if today > max(p.RunEnd+1, DayOf(time.Unix(promised-1, 0), zone)) {
		return 0
	}
	return p.Run
}

// AfterDaily counts the puzzle of a day as solved.
func (p Progress) AfterDaily(day Day, zone *time.Location) Progress {
	if day > p.RunEnd {
		p.Run, p.RunEnd, p.KeepUntil = p.Streak(day, zone)+1, day, (day + 1).End(zone).Unix()
	}
	return p
}

// AfterTry moves the level as Elo's rating moves, faster at first. Only the first try of a puzzle counts.
func (p Progress) AfterTry(tried puzzle.Puzzle, solved bool) Progress {
	if slices.Contains(p.Tried, tried.ID) {
		return p
	}
	surprise := -1 / (1 + math.Pow(10, float64(tried.Difficulty-p.Level)/400))
	if solved {
		surprise++
		p.Solved++
	}
	pace := max(40, 200-16*float64(len(p.Tried)))
	p.Level += int(math.Round(pace * surprise))
	p.Tried = append(slices.Clip(p.Tried), tried.ID)
	return p
}

// Next returns one of the untried puzzles that are nearest to the level, and not
// one of those to avoid. Once all are tried, any will do.
func (p Progress) Next(rng *rand.Rand, avoid ...string) puzzle.Puzzle {
	const choice = 12
	stale := map[string]bool{}
	for _, id := range slices.Concat(p.Tried, avoid) {
		stale[id] = true
	}
	fresh := slices.DeleteFunc(puzzle.All(), func(q puzzle.Puzzle) bool { return stale[q.ID] })
	if len(fresh) == 0 {
		all := puzzle.All()
		return all[rng.IntN(len(all))]
	}
	gap := func(q puzzle.Puzzle) int { return max(q.Difficulty-p.Level, p.Level-q.Difficulty) }
	slices.SortFunc(fresh, func(a, b puzzle.Puzzle) int { return cmp.Compare(gap(a), gap(b)) })
	return fresh[rng.IntN(min(choice, len(fresh)))]
}
