package lang

import (
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// Ordinal spells a rank: "2nd".
func (l *Lang) Ordinal(rank int) string {
	form := plural.Ordinal.MatchPlural(l.tag, rank, 0, 0, 0, 0)
	return fill(l.messages["standing.ordinal"][form], []string{"N", strconv.Itoa(rank)})
}

// PlaceOf spells a rank with the size of the field: "2nd of 8".
func (l *Lang) PlaceOf(rank, entrants int) string {
	return l.T("standing.place_of", "Place", l.Ordinal(rank), "Of", strconv.Itoa(entrants))
}

// CountPoints spells a score with its noun: "1 point", "2.5 points".
func (l *Lang) CountPoints(points float64) string {
	if whole := int(points); float64(whole) == points {
		return l.N("standing.points", whole)
	}
	return l.T("standing.points", "N", l.Points(points))
}

// Scored says what a tournament's finished match has given the viewer: "+2, you are 1st."
// It is empty for a spectator, unless the match was forfeited or came too late.
func (l *Lang) Scored(s *protocol.TournamentStanding, result engine.Result) string {
	switch {
	case s.Late:
		return l.T("standing.late")
	case s.Result == nil && result == engine.Aborted:
		return l.T("tournament.see_forfeit")
	case s.Result == nil:
		return ""
	}
	gain := l.pointsGained(s.Result, result)
	switch {
	case s.Ended() || s.Rank == 0: // Ending tells the final rank
		return gain + "."
	case s.Shared:
		gain = l.T("standing.you_share", "Gain", gain, "Place", l.Ordinal(s.Rank))
	default:
		gain = l.T("standing.you_are", "Gain", gain, "Place", l.Ordinal(s.Rank))
	}
	if s.OnStreak && !s.Result.Doubled {
		return gain + " " + l.T("standing.streak")
	}
	return gain
}

// ScoredBefore is Scored for the viewer's previous match, which s must have.
func (l *Lang) ScoredBefore(s *protocol.TournamentStanding) string {
	before := *s
	before.Result, before.Late = s.Previous, false
	return l.T("lineup.last_match", "Result", l.Scored(&before, engine.Won))
}

func (l *Lang) pointsGained(r *protocol.TournamentResult, result engine.Result) string {
	points := "+" + l.Points(r.Points)
	switch {
	case r.Kind == "forfeit":
		return l.T("standing.gain_forfeited")
	case r.Points == 0 && r.Kind == "draw":
		return l.T("standing.gain_early_draw")
	case r.Points == 0:
		return l.T("standing.gain_none")
	case r.Doubled:
		return l.T("standing.gain_doubled", "Points", points)
	case result == engine.Aborted:
		return l.T("standing.gain_by_forfeit", "Points", points)
	}
	return points
}

// Ending says how a tournament has ended, and where the viewer has finished. It is empty while it runs.
func (l *Lang) Ending(s *protocol.TournamentStanding) string {
	if s.State == "cancelled" {
		return l.T("standing.cancelled")
	} else if !s.Ended() {
		return ""
	}
	told := []string{l.T("standing.over_" + tournamentKind(s.Tournament))}
	switch {
	case len(s.Winners) == 0:
		return told[0] + " " + l.T("standing.nobody_scored")
	case s.Rank == 1 && !s.Shared:
		return told[0] + " " + l.T("standing.you_won")
	}
	told = append(told, l.T("standing.first", "Names", l.sides(s.Winners)))
	if s.Shared {
		told = append(told, l.T("standing.finished_shared", "Place", l.PlaceOf(s.Rank, s.Entrants)))
	} else if s.Placed {
		told = append(told, l.T("standing.finished", "Place", l.PlaceOf(s.Rank, s.Entrants)))
	}
	return strings.Join(told, " ")
}

// Outlasted says what a match is still played for once its tournament has ended.
func (l *Lang) Outlasted(rated bool) string {
	if rated {
		return l.T("standing.outlasted_rated")
	}
	return l.T("standing.outlasted")
}

// TellsEnd reports whether a notice says no more than Ending does at a tournament's table.
func TellsEnd(n *protocol.Notice, s *protocol.TournamentStanding) bool {
	return s != nil && n.Subject == s.Code && (n.Code == "tournament_over" || n.Code == "tournament_ended" || n.Code == "tournament_cancelled")
}
