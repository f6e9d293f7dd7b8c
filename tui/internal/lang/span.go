package lang

import (
	"strconv"
	"time"
)

const day = 24 * time.Hour

// Week is the distance from which a time is shown with its date.
const Week = 7 * day

// Span spells a length of time by its two largest units: "2d 23h", "5h 10m", "40s".
func (l *Lang) Span(d time.Duration) string {
	d = max(d, 0)
	count := func(n time.Duration) string { return strconv.Itoa(int(n)) }
	switch {
	case d >= day:
		return l.T("span.days", "Days", count(d/day), "Hours", count(d%day/time.Hour))
	case d >= time.Hour:
		return l.T("span.hours", "Hours", count(d/time.Hour), "Minutes", count(d%time.Hour/time.Minute))
	case d >= time.Minute:
		return l.T("span.minutes", "Minutes", count(d/time.Minute))
	}
	return l.T("span.seconds", "Seconds", count(d/time.Second))
}

// SpanInWords is Span in words that a screen reader can say: "2 days 23 hours".
func (l *Lang) SpanInWords(d time.Duration) string {
	two := func(large string, unit time.Duration, small string, part time.Duration) string {
		told := l.N(large, int(d/unit))
		if rest := int(d % unit / part); rest > 0 {
			told += " " + l.N(small, rest)
		}
		return told
	}
	switch {
	case d >= day:
		return two("text.days", day, "text.hours", time.Hour)
	case d >= time.Hour:
		return two("text.hours", time.Hour, "text.minutes", time.Minute)
	case d >= time.Minute:
		return l.N("text.minutes", int(d/time.Minute))
	}
	return l.N("text.seconds", int(max(d, 0)/time.Second))
}
