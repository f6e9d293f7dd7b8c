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
	Code       string      `json:"code"`       // of this match; a rematch gets its own
	Invitation string      `json:"invitation"` // the table's first code, which keeps leading to it
	Mode       engine.Mode `json:"mode"`
	Clock      Clock       `json:"clock"`
	Listed     bool        `json:"listed"`
	Rated      bool        `json:"rated"` // the match is rated, or would be if it started now
	Language   string      `json:"-"`     // as given by whoever opened the table
	Watchers   int         `json:"watchers"`
	Tournament string      `json:"tournament,omitempty"` // the code of the tournament that the match belongs to

	You     engine.Seat             `json:"-"` // your chair; NoSeat for a spectator
	Host    engine.Seat             `json:"-"` // NoSeat at a table from quick pairing, and while the host only watches
	Chairs  *[engine.MaxSeats]Chair `json:"-"`
	Dispute *Dispute                `json:"dispute,omitempty"` // the throw for a colour that is under way
	Lineup  *Lineup                 `json:"-"`
	Played  int                     `json:"-"`                     // matches won or drawn here so far
	Mix     bool                    `json:"rematch_mix,omitempty"` // the rematch on offer is with new partners

	// The match. View is nil while the players gather.
	View      *engine.View                   `json:"-"`
	Players   *[engine.MaxSeats]Player       `json:"-"` // who plays or played it, also after they have left
	Time      Time                           `json:"-"`
	Offered   engine.Formation               `json:"-"`                   // while you set up: what is played if time runs out
	SetUp     engine.Formation               `json:"-"`                   // before a daily match starts: what you have set up, if anything
	Notes     [engine.MaxFigures]engine.Item `json:"-"`                   // your own guesses
	Alone     bool                           `json:"-"`                   // you play only computer players, so Hint and Odds answer
	Seen      int                            `json:"-"`                   // daily: how many of the View's events you had been shown before this visit
	Coverable engine.Seats                   `json:"-"`                   // daily: the seats for which "absent SEAT computer" is of use
	MayAbort  bool                           `json:"may_abort,omitempty"` // another guest has had your seat, so "abort" is accepted
	Returners []string                       `json:"returners,omitempty"` // for the host: watching guests who could be handed an overdue guest's seat
	Asked     engine.Seats                   `json:"asked,omitempty"`     // the seats that may answer a guest's claim to a chair

	Practice    bool      `json:"-"` // it began as a copy of another match's position, and counts for nothing
	MayTakeBack bool      `json:"-"` // "takeback" is accepted, once you have moved
	NextLevel   bot.Level `json:"-"` // what "harder" leads to; 0 unless you have just beaten the computer alone

	encode  sync.Once
	encoded []byte
}

// MarshalJSON writes the table without its match, which is in [Table.ViewMessage].
func (t *Table) MarshalJSON() ([]byte, error) {
	seats, kept := map[engine.Seat]Chair{}, map[engine.Seat]string{}
	for seat := range t.Mode.Seats().All() {
		if chair := t.Chairs[seat]; chair.Taken {
			seats[seat] = chair
		} else if chair.KeptFor != "" {
			kept[seat] = chair.KeptFor
		}
	}
	type tagged Table
	return object((*tagged)(t), t.Lineup, fields{"seats": seats, "kept": kept}, optional{"you": t.You.String()})
}

// Chair is a seat at the table as it is now.
type Chair struct {
	Player
	Taken   bool   `json:"-"`
	KeptFor string `json:"-"`      // who is invited to it, while it is not taken
	Ready   bool   `json:"ready"`  // to start; after a match, for a rematch; at a daily table, has set up
	Agrees  bool   `json:"agrees"` // to a rated match
	Wins    int    `json:"-"`      // the running score

	Away      bool      `json:"away"`                 // has no connection
	WaitUntil time.Time `json:"-"`                    // when the others may choose what to do about it; zero until the table waits for them
	Overdue   bool      `json:"overdue"`              // that time has come: "absent SEAT ..." is accepted
	StandIn   bool      `json:"stand_in,omitempty"`   // the computer plays until they return
	Covered   bool      `json:"covered,omitempty"`    // daily: the computer will stand in if they miss a deadline
	ClaimedBy string    `json:"claimed_by,omitempty"` // a watching guest who seems to be this absent one, and waits for "handback"
	InLesson  bool      `json:"in_lesson,omitempty"`  // is not ready, because they are taking a lesson
}

// Dispute is a throw between two players who want the same colour. Its winner gets that seat.
type Dispute struct {
	Seat       engine.Seat  `json:"seat"` // the colour, and the chair of whoever has it
	Challenger engine.Seat  `json:"challenger"`
	Waiting    engine.Seats `json:"waiting"`
	Tied       engine.Signs `json:"-"` // of the last round, if there was one
	Deadline   time.Time    `json:"-"`
}

// Lineup is who runs a table, who waits for a seat there, and how everybody has done.
type Lineup struct {
	Host        string       `json:"host,omitempty"` // seated or not; empty at a table from quick pairing
	Queue       []string     `json:"-"`              // first in line first
	Rotation    Rotation     `json:"rotate"`
	NewPartners bool         `json:"rotate_mix,omitempty"` // in pairs, the teams are made anew after each match
	Scores      []TableScore `json:"-"`                    // of everybody who has played here, best first
}

// MarshalJSON adds the lists.
func (l Lineup) MarshalJSON() ([]byte, error) {
	type tagged Lineup
	return object(tagged(l), fields{"queue": list(l.Queue), "score": list(l.Scores)})
}

// TableScore is how somebody has done at a table, in whichever seats.
type TableScore struct {
	Name   string `json:"name"`
	Wins   int    `json:"wins"`
	Played int    `json:"played"`
}

// Rotation says who makes way for a table's queue after each match.
type Rotation string

// The rotations.
const (
	RotateNone   Rotation = "none"
	RotateLosers Rotation = "losers"
	RotateAll    Rotation = "all"
)
