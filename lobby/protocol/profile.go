package protocol

import (
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/ladder"
)

// Profile is what anybody may know of an account.
type Profile struct {
	Name           string
	Bot            bool
	Since          time.Time
	Modes          [4]Standing  // by engine.Mode
	TournamentsWon []Tournament // the latest first
	Beaten         []bot.Level  // the computer's levels, from the weakest
}

func (Profile) isAnswer() {}

// MarshalJSON writes it as "profile", with only the code of each tournament.
func (p Profile) MarshalJSON() ([]byte, error) {
	ratings := map[engine.Mode]Standing{}
	for _, mode := range engine.Modes() {
		ratings[mode] = p.Modes[mode]
	}
	won := listOf(p.TournamentsWon, func(t Tournament) string { return t.Code })
	return object(fields{"profile": fields{
		"name": p.Name, "bot": p.Bot, "since": timestamp(p.Since),
		"ratings": ratings, "tournaments_won": won, "beaten": listOf(p.Beaten, bot.Level.String),
	}})
}

// Standing is how an account has done in one mode, rated or not.
type Standing struct {
	Rating
	Wins, Draws, Losses int
	Rated               int   // how many rated matches
	Trend               []int // points after each of the latest rated matches, oldest first
}

// MarshalJSON names every field, because the embedded Rating's method would hide any tags.
func (s Standing) MarshalJSON() ([]byte, error) {
	return object(fields{
		"rating": s.Points, "provisional": s.Provisional, "matches": s.Rated,
		"wins": s.Wins, "draws": s.Draws, "losses": s.Losses, "trend": list(s.Trend),
	})
}

// Score is how a player has done against another account, and as its partner.
type Score struct {
	Name    string `json:"name"` // of the other
	Against Tally  `json:"against"`
	With    Tally  `json:"with"`
}

func (Score) isAnswer() {}

// Tally counts matches, rated or not. One that a third player won is not among them.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// A rank on the leaderboard needs this many rated matches, and this many different opponents in
// rated matches that were fought out.
const (
	RankMatches   = ladder.RankMatches
	RankOpponents = ladder.RankOpponents
)

// Leader is a row of a leaderboard.
type Leader struct {
	Name      string `json:"name"`
	Points    int    `json:"rating"`
	Matches   int    `json:"matches"`
	Bot       bool   `json:"bot"`
	Rank      int    `json:"rank,omitempty"` // among people, or among bots; 0 for somebody who has no rank yet
	Opponents int    `json:"opponents"`      // counted up to RankOpponents
}

// Leaderboard is a page of a mode's leaders.
type Leaderboard struct {
	Mode     engine.Mode
	Leaders  []Leader
	OnTheWay []Leader // those who are nearest to a rank; only on the first page
	Paged
}

func (Leaderboard) isAnswer() {}

// MarshalJSON writes both lists, also when they are empty.
func (b Leaderboard) MarshalJSON() ([]byte, error) {
	return object(fields{"mode": b.Mode, "leaders": list(b.Leaders), "on_the_way": list(b.OnTheWay)}, b.paging())
}
