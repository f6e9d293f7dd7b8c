package protocol

import (
	"sync"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// Table is what one viewer sees of a table at one moment. It never changes;
// the next change makes a new one.
type Table struct {
	Code       string // of this match; a rematch gets its own
	Invitation string // the table's first code, which keeps leading to it
	Mode       engine.Mode
	Clock      Clock
	Listed     bool
	Rated      bool   // the match is rated, or would be if it started now
	Language   string // as given by whoever opened the table
	Watchers   int
	Tournament string // the code of the one that the match belongs to

	You     engine.Seat // your chair; NoSeat for a spectator
	Host    engine.Seat // NoSeat at a table from quick pairing, and while the host only watches
	Chairs  *[engine.MaxSeats]Chair
	Dispute *Dispute // the throw for a colour that is under way
	Lineup  *Lineup
	Played  int  // matches won or drawn here so far
	Mix     bool // the rematch on offer is with new partners

	// The match. View is nil while the players gather.
	View      *engine.View
	Players   *[engine.MaxSeats]Player // who plays or played it, also after they have left
	Time      Time
	Offered   engine.Formation               // while you set up: what is played if time runs out
	Notes     [engine.MaxFigures]engine.Item // your own guesses
	Alone     bool                           // you play only computer players, so Hint and Odds answer
	Seen      int                            // daily: how many of the View's events you had been shown before this visit
	MayAbort  bool                           // another guest has had your seat, so "abort" is accepted
	Returners []string                       // for the host: watching guests who could be handed an overdue guest's seat

	Practice    bool      // it began as a copy of another match's position, and counts for nothing
	MayTakeBack bool      // "takeback" is accepted, once you have moved
	NextLevel   bot.Level // what "harder" leads to; 0 unless you have just beaten the computer alone

	encode  sync.Once
	encoded []byte
}

// Chair is a seat at the table as it is now.
type Chair struct {
	Player
	Taken   bool
	KeptFor string // who is invited to it, while it is not taken
	Ready   bool   // to start; after a match, for a rematch; at a daily table, has set up
	Agrees  bool   // to a rated match
	Wins    int    // the running score

	Away      bool      // has no connection
	WaitUntil time.Time // when the others may choose what to do about it; zero until the table waits for them
	Overdue   bool      // that time has come: "absent SEAT ..." is accepted
	StandIn   bool      // the computer plays until they return
	Covered   bool      // daily: the computer will stand in if they miss a deadline
}

// Dispute is a throw for a colour that two want. Its winner sits there.
type Dispute struct {
	Seat       engine.Seat // the colour, and the chair of whoever has it
	Challenger engine.Seat
	Waiting    engine.Seats
	Tied       engine.Signs // of the last round, if there was one
	Deadline   time.Time
}

// Lineup is who runs a table, who waits for a seat there, and how everybody has done.
type Lineup struct {
	Host        string   // who may be watching; empty at a table from quick pairing
	Queue       []string // first in line first
	Rotation    Rotation
	NewPartners bool         // in pairs, the teams are made anew after each match
	Scores      []TableScore // of everybody who has played here, best first
}

// TableScore is how somebody has done at a table, in whichever seats.
type TableScore struct {
	Name         string
	Wins, Played int
}

// Rotation says who makes way for a table's queue after each match.
type Rotation string

// The rotations.
const (
	RotateNone   Rotation = "none"
	RotateLosers Rotation = "losers"
	RotateAll    Rotation = "all"
)
