package protocol

import (
	"time"

	"tsuefa/engine"
)

// Tournament is one at a glance. Its times are in the server's time zone.
type Tournament struct {
	Code      string
	Format    string // "arena" or "swiss"
	State     string // "waiting", "running", "over" or "cancelled"
	Mode      engine.Mode
	Clock     Clock
	Rated     bool
	Listed    bool
	Organiser string
	Language  string    // as given by the organiser
	Repeat    string    // "daily", "weekly" or empty
	Starts    time.Time // zero while it waits for "begin"
	Ends      time.Time // when an arena's time is up, or when it ended; else zero
	Length    time.Duration
	Round     int // of a Swiss
	Rounds    int
	Entrants  int
	Winners   []string
	TooFew    bool // is why it was cancelled
	Entered   bool // in a list: by whoever asked for it
}

// Tournaments are a page of the listed ones and the player's own: those that are open, and then the latest to end.
type Tournaments struct {
	List []Tournament
	Paged
}

func (Tournaments) isAnswer() {}

// Standings are a tournament as anybody may see it. They are shared: read them, and do not change them.
type Standings struct {
	Tournament
	NextRound time.Time // while a Swiss rests between two
	Placings  []Placing // best first
	Matches   []TournamentMatch
	Paged
}

func (Standings) isAnswer() {}

// Placing is an entrant's line in the standings.
type Placing struct {
	Rank      int
	Names     []string
	Points    float64
	Tiebreak  float64 // Sonneborn–Berger in a Swiss, and wins in an arena
	Results   []TournamentResult
	OnStreak  bool // an arena doubles the next result
	Paused    bool
	Playing   *TournamentMatch // nil between matches
	RestUntil time.Time        // in an arena
}

// TournamentResult is what a match, or a round without one, gave an entrant.
type TournamentResult struct {
	Kind    string // "win", "draw", "loss", "forfeit", "bye" or "none"
	Points  float64
	Doubled bool
	Match   *TournamentMatch // nil for a round that was missed
}

// TournamentMatch is one pairing, or a bye.
type TournamentMatch struct {
	Code      string // empty until it starts
	Round     int    // in an arena, the most matches that any of its players has had with it
	Sides     [2][]string
	Result    engine.Result // a forfeit is won; Aborted counts for nobody
	Winners   []string
	Forfeited []string
	Bye       bool
	Late      bool // ended after the tournament, and counts only for ratings
}

// TournamentPage is the Standings, and where the viewer stands in them.
type TournamentPage struct {
	Standings
	You  *Placing // nil unless they have entered
	Runs bool     // they may begin it, cancel it and remove entrants
}
