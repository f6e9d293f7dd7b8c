package protocol

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/ladder"
)

// Profile is what anybody may know of an account.
type Profile struct {
	Name           string
	Bot            bool
	Since          time.Time
	Modes          [4]Standing  // by engine.Mode
	TournamentsWon []Tournament // the latest first
}

func (Profile) isAnswer() {}

// Standing is how an account has done in one mode, rated or not.
type Standing struct {
	Rating
	Wins, Draws, Losses int
	Rated               int   // matches
	Trend               []int // points after each of the latest rated matches, oldest first
}

// Score is how a player has done against another account, and as its partner.
type Score struct {
	Name          string // of the other
	Against, With Tally
}

func (Score) isAnswer() {}

// Tally counts matches, rated or not. One that a third player won is not among them.
type Tally struct{ Wins, Draws, Losses int }

// What a rank needs: rated matches, and different opponents in those that were fought out.
const (
	RankMatches   = ladder.RankMatches
	RankOpponents = ladder.RankOpponents
)

// Leader is a row of a leaderboard.
type Leader struct {
	Name            string
	Points, Matches int
	Bot             bool
	Rank            int // among people, or among bots; 0 for somebody who is on the way
	Opponents       int // counted up to RankOpponents
}

// Leaderboard is a page of a mode's leaders.
type Leaderboard struct {
	Mode     engine.Mode
	Leaders  []Leader
	OnTheWay []Leader // only on the first page
	Paged
}

func (Leaderboard) isAnswer() {}
