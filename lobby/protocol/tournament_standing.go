package protocol

import "time"

// TournamentStanding is how a tournament stands for somebody who plays or watches one of its matches.
type TournamentStanding struct {
	Tournament
	NextRound time.Time // while a Swiss rests between two
	Late      bool      // the match has outlasted the tournament, and scores nothing

	// The viewer's own, if they have a place in the standings.
	Placed   bool
	Rank     int  // 0 until somebody has scored
	Shared   bool // another entrant has the same rank
	Points   float64
	OnStreak bool              // an arena doubles their next result
	Result   *TournamentResult // what this match has given them, without its Match; nil unless it has counted
	Previous *TournamentResult // the same for their latest other match, if the pause leaves no time to read it
}

// MarshalJSON leaves out the fields that do not apply. It also leaves out the tournament's terms, which the command
// "standings" gives.
func (s TournamentStanding) MarshalJSON() ([]byte, error) {
	always := fields{"code": s.Code, "state": s.State, "ends": timestamp(s.Ends), "entrants": s.Entrants}
	if s.Placed {
		always["points"] = s.Points
	}
	some := optional{
		"round": s.Round, "rounds": s.Rounds, "next_round": timestamp(s.NextRound), "late": s.Late,
		"rank": s.Rank, "shared": s.Shared, "streak": s.OnStreak,
	}
	if s.Result != nil {
		always["scored"], some["doubled"] = s.Result.Points, s.Result.Doubled
	}
	return object(always, some)
}
