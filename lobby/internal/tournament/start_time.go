package tournament

import (
	"regexp"
	"strings"
	"time"

	"tsuefa/lobby/internal/refuse"
)

var (
	dateForm = regexp.MustCompile(`^\d{4}-\d\d?-\d\d?$`)

	errStartForm = refuse.Explained(refuse.OutOfRange, "at=19:00, at=fri,19:00, at=YYYY-MM-DD,19:00")
)

// Reschedule gives a waiting tournament the start of an option in= or at=. A series goes on from that start.
func (t *Tournament) Reschedule(option string, now time.Time) (Change, error) {
	switch {
	case !t.State.Open():
		return Change{}, refuse.TournamentOver
	case t.State == Running:
		return Change{}, refuse.TournamentBegun
	}
	if key, _, _ := strings.Cut(strings.ToLower(option), "="); key != "in" && key != "at" {
		return Change{}, refuse.Explained(refuse.Usage, "reschedule CODE in=2h|at=19:00")
	}
	h := t.Header
	if _, err := h.set(option, now); err != nil || h.Starts.Equal(t.Starts) {
		return Change{}, err
	}
	return Change{Header: &h}, nil
}

// parseStart reads 19:00, fri,19:00 or 2027-03-05,19:00. Without a date it returns when that is next.
func parseStart(word string, now time.Time) (starts time.Time, at time.Duration, err error) {
	day, clock, hasDay := strings.Cut(word, ",")
	if !hasDay {
		clock = word
	}
	parsed, err := time.Parse("15:04", clock)
	if err != nil {
		return starts, 0, errStartForm
	}
	at = timeOfDay(parsed)
	if dateForm.MatchString(day) {
		starts, err = startOnDate(day, at, now)
		return starts, at, err
	}
	for days := range 8 {
		starts = onDay(now, days, at)
		if starts.After(now) && (!hasDay || strings.EqualFold(day, starts.Format("Mon"))) {
			return starts, at, nil
		}
	}
	return time.Time{}, 0, errStartForm
}

func startOnDate(word string, at time.Duration, now time.Time) (time.Time, error) {
	date, err := time.Parse("2006-1-2", word)
	if err != nil {
		return time.Time{}, refuse.NoSuchDate.About(word)
	}
	noon := time.Date(date.Year(), date.Month(), date.Day(), 12, 0, 0, 0, now.Location()) // some zones skip a midnight
	lastDate := time.Date(now.Year()+1, now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	starts := onDay(noon, 0, at)
	switch {
	case !starts.After(now):
		return time.Time{}, refuse.Explained(refuse.StartPassed, now.Format("2006-01-02 15:04 MST"))
	case date.After(lastDate):
		return time.Time{}, refuse.StartTooFar.About(lastDate.Format(time.DateOnly))
	}
	return starts, nil
}
