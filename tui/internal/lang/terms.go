package lang

import (
	"slices"
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// Clock names a clock that is spelled "5+3", "3d" or "none".
func (l *Lang) Clock(spelled string) string {
	if spelled == "none" {
		return l.T("clock.none")
	}
	if days, daily := daysOf(spelled); daily {
		return l.N("clock.daily", days)
	}
	return spelled
}

// BriefClock is Clock for a row, which may also offer "any".
func (l *Lang) BriefClock(spelled string) string {
	if days, daily := daysOf(spelled); daily {
		return l.N("choose.days_count", days)
	}
	if spelled == "any" {
		return l.T("lists.any_clock")
	}
	return l.Clock(spelled)
}

func daysOf(spelled string) (days int, daily bool) {
	number, daily := strings.CutSuffix(spelled, "d")
	if !daily {
		return 0, false
	}
	days, err := strconv.Atoi(number)
	return days, err == nil
}

// Rated is "rated", or else empty.
func (l *Lang) Rated(rated bool) string {
	if rated {
		return l.T("match.rated")
	}
	return ""
}

// Terms spells the kind of a match: "duel, 3 days a turn, rated".
func (l *Lang) Terms(mode engine.Mode, clock string, rated bool) string {
	terms := l.Mode(mode) + ", " + l.Clock(clock)
	if rated {
		terms += ", " + l.Rated(rated)
	}
	return terms
}

// OfferTerms is Terms for an offer.
func (l *Lang) OfferTerms(o protocol.Offer) string {
	if o.AnyClock {
		return l.Terms(o.Mode, l.T("lists.any_clock"), o.Rated)
	}
	return l.Terms(o.Mode, o.Clock.String(), o.Rated)
}

// BriefTerms is short enough for a row: "duel · 3 days".
func (l *Lang) BriefTerms(mode engine.Mode, clock protocol.Clock) string {
	return Dotted(l.Mode(mode), l.BriefClock(clock.String()))
}

// Dotted joins the parts that are not empty.
func Dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}
