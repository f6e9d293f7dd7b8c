package protocol

import (
	"slices"
	"time"

	"tsuefa/engine"
)

// LongestTitle is the most characters that a tournament's title may have.
const LongestTitle = 40

// Tournament is the summary of a tournament. Its times are in the server's time zone.
type Tournament struct {
	Code      string        `json:"code"`
	Title     string        `json:"title,omitempty"`
	Format    string        `json:"format"` // "arena" or "swiss"
	State     string        `json:"state"`  // "waiting", "running", "over" or "cancelled"
	Mode      engine.Mode   `json:"mode"`
	Clock     Clock         `json:"clock"`
	Rated     bool          `json:"rated"`
	Listed    bool          `json:"listed"`
	Organiser string        `json:"organiser"`
	Language  string        `json:"-"`                // as given by the organiser
	Repeat    string        `json:"repeat,omitempty"` // "daily", "weekly" or empty
	Starts    time.Time     `json:"-"`                // zero while it waits for "begin"
	Ends      time.Time     `json:"-"`                // when an arena's time is up, or when it ended; else zero
	Length    time.Duration `json:"-"`
	Round     int           `json:"round,omitempty"` // of a Swiss
	Rounds    int           `json:"rounds,omitempty"`
	Entrants  int           `json:"entrants"`
	Winners   [][]string    `json:"-"`                 // the names of each entrant in first place
	TooFew    bool          `json:"-"`                 // it was cancelled for too few entrants
	Entered   bool          `json:"entered,omitempty"` // in a list: by whoever asked for it
}

// Ended reports whether it is over or cancelled.
func (t Tournament) Ended() bool { return t.State == "over" || t.State == "cancelled" }

// MarshalJSON adds the times, and the winners as one list of names.
func (t Tournament) MarshalJSON() ([]byte, error) {
	type tagged Tournament
	return object(tagged(t), fields{"starts": timestamp(t.Starts), "ends": timestamp(t.Ends)}, optional{"winners": slices.Concat(t.Winners...)})
}

// Tournaments are a page of the listed tournaments and the player's own. The open ones come first, and then the latest
// to end.
type Tournaments struct {
	List []Tournament
	Paged
}

func (Tournaments) isAnswer() {}

// MarshalJSON writes the page as "tournaments".
func (t Tournaments) MarshalJSON() ([]byte, error) {
	return object(fields{"tournaments": list(t.List)}, t.paging())
}

// Standings are a tournament as anybody may see it. They are shared: read them, and do not change them.
type Standings struct {
	Tournament
	NextRound time.Time // while a Swiss rests between two
	Placings  []Placing // best first
	Matches   []TournamentMatch
	Paged
}

func (Standings) isAnswer() {}

// MarshalJSON lists the byes apart from the matches.
func (s Standings) MarshalJSON() ([]byte, error) {
	var matches []TournamentMatch
	var byes []fields
	for _, m := range s.Matches {
		if m.Bye {
			byes = append(byes, fields{"round": m.Round, "names": m.Sides[0]})
		} else {
			matches = append(matches, m)
		}
	}
	lists := fields{"standings": list(s.Placings), "matches": list(matches), "byes": list(byes)}
	return object(s.Tournament, lists, optional{"next_round": timestamp(s.NextRound)}, s.paging())
}

// Placing is an entrant's line in the standings.
type Placing struct {
	Rank      int                `json:"rank"` // once it has started, equal entrants share a rank
	Names     []string           `json:"names"`
	Points    float64            `json:"points"`
	Tiebreak  float64            `json:"tiebreak"` // Sonneborn–Berger in a Swiss, and wins in an arena
	Results   []TournamentResult `json:"-"`
	OnStreak  bool               `json:"-"` // an arena doubles the next result
	Paused    bool               `json:"paused,omitempty"`
	Playing   *TournamentMatch   `json:"-"` // nil between matches
	RestUntil time.Time          `json:"-"` // in an arena
}

// MarshalJSON adds the points of each result.
func (p Placing) MarshalJSON() ([]byte, error) {
	type tagged Placing
	return object(tagged(p), fields{"scores": listOf(p.Results, func(r TournamentResult) float64 { return r.Points })})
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
	Code      string        `json:"code"`  // empty until it starts
	Round     int           `json:"round"` // in an arena, the most matches that any of its players has had with it
	Sides     [2][]string   `json:"sides"`
	Result    engine.Result `json:"result,omitempty"` // a forfeit is won; Aborted counts for nobody
	Winners   []string      `json:"-"`
	Forfeited []string      `json:"forfeited,omitempty"`
	Bye       bool          `json:"-"`
	Late      bool          `json:"late,omitempty"` // ended after the tournament, and counts only for ratings
	Void      bool          `json:"void,omitempty"` // by an admin, and scores nothing
}

// MarshalJSON adds the winners once there is a result.
func (m TournamentMatch) MarshalJSON() ([]byte, error) {
	type tagged TournamentMatch
	if m.Result == engine.NoResult {
		return object(tagged(m))
	}
	return object(tagged(m), fields{"winners": list(m.Winners)})
}

// TournamentPage is the Standings, and where the viewer stands in them.
type TournamentPage struct {
	Standings
	You       *Placing // nil unless they have entered
	MayManage bool     // the viewer may begin it, cancel it and remove entrants

	MayRerun  bool   // it has ended, and the viewer may organise it again
	OverLimit string // the name of the viewer or their partner, if the arena does not pair them because that player has stored too much
}
