package protocol

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
)

// Matches are a player's matches that are running or wait to start. Those in which it is the player's turn come first,
// the most urgent on top.
type Matches []OwnMatch

func (Matches) isAnswer() {}

// MarshalJSON writes the list as "matches".
func (m Matches) MarshalJSON() ([]byte, error) { return object(fields{"matches": list(m)}) }

// StillIn counts the matches that the player is not out of.
func (m Matches) StillIn() (n int) {
	for _, own := range m {
		if !own.Out {
			n++
		}
	}
	return n
}

// OtherTurns lists the codes of the matches in which it is the player's turn, apart from the match "here". Those after
// "here" come first, so that a player who skips from match to match comes to each in turn.
func (m Matches) OtherTurns(here string) (codes []string) {
	for _, own := range m {
		if own.YourTurn {
			codes = append(codes, own.Code)
		}
	}
	if i := slices.Index(codes, here); i >= 0 {
		return slices.Concat(codes[i+1:], codes[:i])
	}
	return codes
}

// OwnMatch is a match in which a player has a seat. "join" takes its Code.
type OwnMatch struct {
	Code     string       `json:"code"`
	Mode     engine.Mode  `json:"mode"`
	Clock    Clock        `json:"clock"`
	Rated    bool         `json:"rated"`
	Seat     engine.Seat  `json:"seat"`
	Players  []Player     `json:"-"`                 // by seat; a free seat has no name
	Invited  []string     `json:"invited,omitempty"` // who has yet to answer, before the start
	Seek     bool         `json:"seek,omitempty"`    // it waits for whoever comes next
	Started  bool         `json:"started"`
	SetUp    bool         `json:"set_up,omitempty"` // before the start: the player's formation is kept
	Waiting  engine.Seats `json:"waiting"`
	YourTurn bool         `json:"your_turn"`
	Out      bool         `json:"out,omitempty"` // it goes on without the player
	Due      time.Time    `json:"-"`             // when whoever it waits for has to act; zero for never

	Adjourned bool      `json:"adjourned,omitempty"` // it is against the computer alone, and is paused until the player joins it
	Played    time.Time `json:"-"`                   // when an adjourned one took its last action
}

// MarshalJSON adds the players and the deadline.
func (m OwnMatch) MarshalJSON() ([]byte, error) {
	type tagged OwnMatch
	return object(tagged(m), fields{"players": bySeat(m.Players), "due": timestamp(m.Due)})
}

// Played is a match in an account's history.
type Played struct {
	Cursor  int64         `json:"-"` // asks History for the page after this match
	Code    string        `json:"-"`
	Mode    engine.Mode   `json:"mode"`
	Clock   Clock         `json:"clock"`
	Ended   time.Time     `json:"-"`
	Rated   bool          `json:"rated"`
	Seat    engine.Seat   `json:"-"` // the account's
	Result  engine.Result `json:"result,omitempty"`
	Winners engine.Seats  `json:"winners"`
	Players []Player      `json:"-"` // by seat
	Void    bool          `json:"-"` // by an admin
}

// MarshalJSON writes the outcome, and adds the code, the account's seat and whether the match is void.
func (m Played) MarshalJSON() ([]byte, error) {
	return object(m.outcome(), fields{"code": m.Code}, optional{"seat": m.Seat.String(), "void": m.Void})
}

// outcome is the part of a match's JSON that is the same for every viewer.
func (m Played) outcome() joined {
	type tagged Played
	return joined{tagged(m), fields{"ended": timestamp(m.Ended), "players": bySeat(m.Players)}}
}

// History is a page of an account's won and drawn matches, newest first.
type History struct {
	Matches []Played
	Paged
}

func (History) isAnswer() {}

// MarshalJSON writes the page as "matches".
func (h History) MarshalJSON() ([]byte, error) {
	return object(fields{"matches": list(h.Matches)}, h.paging())
}

// Results are the server's latest won and drawn matches, newest first. Seat is not set. A match from a private table
// has no Code, because the code may still lead to that table. The list is shared: do not change it.
type Results []Played

func (Results) isAnswer() {}

// MarshalJSON writes the list as "matches". They have no seat, and may have no code.
func (r Results) MarshalJSON() ([]byte, error) {
	public := func(m Played) joined { return joined{m.outcome(), optional{"code": m.Code}} }
	return object(fields{"matches": listOf(r, public)})
}

// MatchRecord is the record of a match that was won or drawn.
type MatchRecord struct{ record.Record }

func (MatchRecord) isAnswer() {}

// MarshalJSON writes the text of the record.
func (r MatchRecord) MarshalJSON() ([]byte, error) { return object(fields{"record": r.String()}) }

// Exported is one line of an account's export: either finished JSON, or a match.
type Exported struct {
	JSON   string
	Match  Played
	Record *record.Record // nil unless the match was won or drawn
}

// Message returns the line, with its newline.
func (e Exported) Message() ([]byte, error) {
	switch {
	case e.JSON != "":
		return []byte(e.JSON + "\n"), nil
	case e.Record == nil:
		return Message("match", e.Match)
	}
	return Message("match", e.Match, fields{"record": e.Record.String()})
}
