package lobby

import (
	"sync"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/terms"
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
	Evening *Evening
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

// Clock is the time that each seat has, and what it gains with each move. A Base
// of whole days is the time for each turn of a daily match. The zero Clock is none.
type Clock struct{ Base, Increment time.Duration }

// ParseClock reads a clock as the commands take it: none, 5+3 or 3d.
func ParseClock(word string) (Clock, error) {
	c, err := terms.ParseClock(word)
	return Clock(c), err
}

func (c Clock) String() string { return terms.Clock(c).String() }

// Daily reports whether each turn has days.
func (c Clock) Daily() bool { return terms.Clock(c).Daily() }

// Player is who has a seat. A free seat's has neither Name nor Computer.
type Player struct {
	Name     string    // a computer player's is "computer"; a deleted account's is "anonymous"
	Computer bot.Level // 0 for anybody else
	Guest    bool
	Bot      bool   // plays through the bot protocol
	Rating   Rating // of an account, before the match
	Change   int    // of its points, once a rated match is over
	Note     RatingNote
}

// RatingNote says why a finished match that was to be rated did not count, or not in full.
type RatingNote string

// The notes. Most matches have none.
const (
	Unplayed RatingNote = "unplayed" // for every seat: somebody gave up, ran out of time or drew before their first move
	Capped   RatingNote = "capped"   // it was short, and this player holds most of the points that short matches can give
)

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

// Time is the state of a match's clocks at the moment At.
type Time struct {
	At       time.Time
	Left     [engine.MaxSeats]time.Duration
	Running  engine.Seat // whose clock runs, or NoSeat
	Deadline time.Time   // when the server sets up, throws or settles for the slow, or a daily turn is due; else zero
	Paused   bool        // after a restart, or while the disk fails
}

// Remaining returns what is on the seat's clock at the moment now.
func (t Time) Remaining(seat engine.Seat, now time.Time) time.Duration {
	if seat != t.Running {
		return t.Left[seat]
	}
	return max(0, t.Left[seat]-now.Sub(t.At))
}

// Rating is a player's strength in one mode.
type Rating struct {
	Points      int // 60 times the model's μ, so that everybody starts at 1500
	Provisional bool
}
