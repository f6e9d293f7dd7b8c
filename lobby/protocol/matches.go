package protocol

import (
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
)

// Matches are a player's own that run or wait to start: their turn first, the most urgent on top.
type Matches []OwnMatch

func (Matches) isAnswer() {}

// OwnMatch is a match in which a player has a seat. "join" takes its Code.
type OwnMatch struct {
	Code     string
	Mode     engine.Mode
	Clock    Clock
	Rated    bool
	Seat     engine.Seat
	Players  []Player // by seat; a free one has no name
	Invited  []string // who has yet to answer, before the start
	Seek     bool     // it waits for whoever comes next
	Started  bool
	SetUp    bool // before the start: the player's formation is kept
	Waiting  engine.Seats
	YourTurn bool
	Due      time.Time // when whoever it waits for has to act; zero for never
}

// Played is a match in an account's history.
type Played struct {
	Cursor  int64 // asks History for the page after this match
	Code    string
	Mode    engine.Mode
	Clock   Clock
	Ended   time.Time
	Rated   bool
	Seat    engine.Seat // the account's
	Result  engine.Result
	Winners engine.Seats
	Players []Player // by seat
	Void    bool     // by an admin
}

// History is a page of an account's won and drawn matches, newest first.
type History struct {
	Matches []Played
	Paged
}

func (History) isAnswer() {}

// Results are the server's latest won and drawn matches, newest first. Nobody's
// Seat is set. One from a private table has no Code, which may still lead
// there: History has it for those who may know. The list is shared: do not change it.
type Results []Played

func (Results) isAnswer() {}

// MatchRecord is the record of a match that was won or drawn.
type MatchRecord struct{ record.Record }

func (MatchRecord) isAnswer() {}

// Exported is one thing in an export: a ready line of JSON, or else a match.
type Exported struct {
	JSON   string
	Match  Played
	Record *record.Record // nil unless the match was won or drawn
}
