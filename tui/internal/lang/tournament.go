package lang

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// TournamentName is its title, or else its format.
func (l *Lang) TournamentName(t protocol.Tournament) string { return cmp.Or(t.Title, l.Format(t)) }

// Format names a tournament's format: "Arena".
func (l *Lang) Format(t protocol.Tournament) string {
	return l.T("tournament.format_" + tournamentKind(t))
}

// tournamentKind is the format, except that a Swiss with a daily clock is a league.
func tournamentKind(t protocol.Tournament) string {
	if t.Clock.Daily() {
		return "league"
	}
	return t.Format
}

// Tournament spells its kind: "Arena, two on two, 3+2, rated".
func (l *Lang) Tournament(t protocol.Tournament) string {
	return l.Format(t) + ", " + l.Terms(t.Mode, t.Clock.String(), t.Rated)
}

// Extent says how long a tournament lasts: "30 min" or "5 rounds".
func (l *Lang) Extent(t protocol.Tournament) string {
	if t.Rounds > 0 {
		return l.N("tournament.rounds", t.Rounds)
	}
	if t.Length%time.Minute == 0 && t.Length <= 3*time.Hour {
		return l.N("tournament.minutes", int(t.Length/time.Minute))
	}
	return l.Span(t.Length)
}

// Stage says where a tournament stands: "starts in 9m", "round 2 of 5", "won by anna".
func (l *Lang) Stage(t protocol.Tournament, left func(until time.Time) string) string {
	switch {
	case t.State == "waiting" && t.Starts.IsZero():
		return l.T("tournament.open")
	case t.State == "waiting":
		return l.T("tournament.starts_in", "Time", left(t.Starts))
	case t.State == "running" && t.Rounds == 0:
		return l.T("tournament.left", "Time", left(t.Ends))
	case t.State == "running":
		return l.T("tournament.round", "Round", strconv.Itoa(t.Round), "Rounds", strconv.Itoa(t.Rounds))
	case len(t.Winners) == 1:
		return l.T("tournament.won_by", "Names", l.Side(t.Winners[0]))
	case len(t.Winners) > 1:
		return l.T("tournament.shared_by", "Names", l.sides(t.Winners))
	case t.TooFew:
		return l.T("tournament.too_few")
	}
	return l.T("tournament.state_" + t.State)
}

// Weekday returns a weekday's short name.
func (l *Lang) Weekday(day time.Weekday) string {
	return strings.Fields(l.T("tournament.weekdays"))[day]
}

// Date spells a day: "Fri 5 Mar". It adds the year if that is not the present one.
func (l *Lang) Date(t, now time.Time) string {
	date := l.Weekday(t.Weekday()) + " " + strconv.Itoa(t.Day()) + " " + strings.Fields(l.T("tournament.months"))[t.Month()-1]
	if t.Year() != now.In(t.Location()).Year() {
		date += " " + strconv.Itoa(t.Year())
	}
	return date
}

// StartsAt spells a moment in its own zone, for somebody who may read it days later: "Fri 5 Mar, 19:00 CET".
func (l *Lang) StartsAt(t, now time.Time) string { return l.Date(t, now) + ", " + timeWithZone(t) }

func timeWithZone(t time.Time) string {
	zone, _ := t.Zone()
	if strings.IndexAny(zone, "+-") == 0 { // many zones have only their offset for a name
		zone = "UTC" + zone
	}
	return t.Format("15:04 ") + zone
}

// Start spells when a tournament starts, on the server's clocks: "Fri 19:00 CET, every week".
// It has the date wherever the weekday alone could mean another day.
func (l *Lang) Start(t protocol.Tournament) string {
	start := l.Weekday(t.Starts.Weekday()) + " " + timeWithZone(t.Starts)
	if now := time.Now(); t.Starts.Sub(now).Abs() > Week-day {
		start = l.StartsAt(t.Starts, now)
	}
	if t.Repeat != "" {
		start += ", " + l.T("tournament.repeat_"+t.Repeat)
	}
	return start
}

// Side joins the names of partners.
func (l *Lang) Side(names []string) string {
	shown := make([]string, len(names))
	for i, name := range names {
		shown[i] = l.Player(name)
	}
	return strings.Join(shown, " + ")
}

// sides names the first few entrants, and counts the rest.
func (l *Lang) sides(all [][]string) string {
	const most = 3
	var shown []string
	for _, names := range all[:min(len(all), most)] {
		shown = append(shown, l.Side(names))
	}
	if len(all) > most {
		return l.T("tournament.and_more", "Names", strings.Join(shown, ", "), "More", strconv.Itoa(len(all)-most))
	}
	return strings.Join(shown, ", ")
}

// Points spells a score in digits alone: "2.5".
func (l *Lang) Points(points float64) string {
	return strings.Replace(strconv.FormatFloat(points, 'f', -1, 64), ".", l.T("tournament.decimal"), 1)
}

// Pairing spells who meets whom, and how it ended.
func (l *Lang) Pairing(m *protocol.TournamentMatch) (sides, result string) {
	sides = l.Side(m.Sides[0]) + " – " + l.Side(m.Sides[1])
	switch {
	case m.Bye:
		return l.Side(m.Sides[0]), l.T("tournament.result_bye")
	case m.Result == engine.NoResult && m.Code == "":
		result = l.T("tournament.match_waits")
	case m.Result == engine.NoResult:
		result = l.T("tournament.match_runs")
	case m.Void:
		result = l.T("tournament.result_void")
	case m.Result == engine.Won && len(m.Forfeited) > 0:
		result = l.T("tournament.won_by_forfeit", "Names", l.Side(m.Winners))
	case m.Result == engine.Won:
		result = l.T("tournament.won_by", "Names", l.Side(m.Winners))
	case m.Result == engine.Drawn:
		result = l.T("tournament.result_draw")
	default:
		result = l.T("tournament.result_none")
	}
	return sides, result
}

// Outlook tells the viewer what comes next for them in a tournament. Somebody who has not entered is told its rules.
func (l *Lang) Outlook(p *protocol.TournamentPage) string {
	switch you := p.You; {
	case p.Ended():
		if you == nil || len(you.Results) == 0 {
			return ""
		}
		return l.T("tournament.you_placed", "Place", l.PlaceOf(you.Rank, p.Entrants), "Points", l.CountPoints(you.Points))
	case you == nil && p.State == "running" && p.Rounds > 0:
		return l.T("tournament.you_watch")
	case you == nil:
		return l.T("tournament.about_" + p.Format)
	case you.Playing != nil && you.Playing.Code == "":
		return l.T("tournament.you_wait_for_players")
	case you.Playing != nil:
		return l.T("tournament.you_play")
	case you.Paused:
		return l.T("tournament.you_paused")
	case p.OverLimit != "":
		return l.T("notice.not_paired", "Detail", p.OverLimit)
	case p.State == "running" && p.Rounds > 0 && p.Round == p.Rounds && p.NextRound.IsZero():
		return l.T("tournament.you_are_done")
	case p.Clock.Daily():
		return l.T("tournament.you_league")
	case p.State == "waiting":
		return l.T("tournament.you_entered")
	case p.Rounds > 0:
		return l.T("tournament.you_wait_for_round")
	case you.OnStreak:
		return l.T("tournament.you_streak")
	}
	return l.T("tournament.you_wait")
}
