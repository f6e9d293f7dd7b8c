package lang

import "time"

// Spoken is Span in words that a screen reader can say: "2 days 23 hours".
func (l *Lang) Spoken(d time.Duration) string {
	const day = 24 * time.Hour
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
