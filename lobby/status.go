package lobby

import (
	"time"

	"tsuefa/engine"
)

// Status is where a session stands. Its maps, slices and table are shared:
// read them, and do not change them.
type Status struct {
	Name       string
	Guest      bool
	Admin      bool
	Key        string // the fingerprint of the one that signed; empty without one
	Newcomer   bool   // a guest, or an account that has finished no match
	Settings   map[string]string
	Formations []engine.Formation // the saved ones

	Table      *Table    // where the session sits or watches; nil in the lobby
	Elsewhere  string    // the code of a table where the player has a seat that this session is not in
	Obstacle   *Obstacle // nil unless the last command was refused because of the player's live seat
	Token      string    // a guest's secret for coming back, while they have a seat or are in a tournament
	Tournament string    // the code of the one that the session follows: at no table, it is on that page
	Host       bool      // of the table, seated or not
	Silenced   bool      // plays in a running pairs match, and so may only wink and giggle
	Revision   int       // grows whenever Matches, Inbox, Offers or Friends may have changed

	Seek        *Seek // nil unless waiting for quick pairing
	Partner     string
	PairCode    string // made by "pair", until a friend uses it
	Invitations []Invitation
}

// Seek is a wait for quick pairing.
type Seek struct {
	Code     string
	AnyClock bool
	Mode     engine.Mode
	Clock    Clock
	Since    time.Time
	FillAt   time.Time // from when to offer "fill"; the session is woken then
	Waiting  int       // people who wait for the same, these included
}

// Invitation waits for "accept NAME" or "decline NAME".
type Invitation struct {
	Code  string
	Rated bool
	From  string
	Pair  bool // to form a pair; otherwise a challenge, with Mode and Clock
	Mode  engine.Mode
	Clock Clock
}

// Rating is a player's strength in one mode.
type Rating struct {
	Points      int // 60 times the model's μ, so that everybody starts at 1500
	Provisional bool
}

// Reply is the answer to a command that was carried out. Most leave it empty.
type Reply struct {
	Seq     int        `json:"seq,omitempty"`     // of an action
	Code    string     `json:"code,omitempty"`    // of a table, a pair, or for linking a key
	Seat    string     `json:"seat,omitempty"`    // that was taken
	Token   string     `json:"token,omitempty"`   // a guest's secret for coming back
	Columns []string   `json:"columns,omitempty"` // of an admin's listing
	Rows    [][]string `json:"rows,omitempty"`
	Next    string     `json:"next,omitempty"` // the command that gets the listing's next page
	Answer  Answer     `json:"-"`              // to a command that looks something up
}

// Answer is what a look-up found. Each has a type of its own, such as Matches or Inbox.
type Answer interface{ isAnswer() }

// Paged is part of every answer that may be one page of a longer list.
type Paged struct {
	Next string // the command that gets the next page; empty on the last
}

// News is something that a session is told once. One of its parts is set.
type News struct {
	// Table is the session's table after a change, and Moved says that its
	// match started or took an action. Screens get neither: they ask for Status.
	Table *Table
	Moved bool

	Line   *Line
	Emote  *Emote
	Notice *Notice
}

// Line is a line of chat. Its text is safe to print.
type Line struct {
	From       string
	Seat       engine.Seat // NoSeat in the lobby and for a spectator
	Text       string
	At         time.Time
	Events     int // how many the table's match had by then; 0 for a line from before it
	InLobby    bool
	Tournament string // its code, for a line of its chat
}

// Emote is a wink or a giggle.
type Emote struct {
	Seat engine.Seat
	Kind string // "wink" or "giggle"
}

// Notice is a word from the server.
type Notice struct {
	Code    string // stable, for programs and translations
	Message string // in English
	Detail  string // the name or text in it, safe to print

	// What applies of these.
	From    string // the player who caused it
	Subject string // the code of the match or offer that it is about
	Offer   *Offer
	Number  int64     // of a report, or how many there are
	Reason  string    // for a mute
	Until   time.Time // when a mute ends; zero for never
}

// Room is the lobby at a glance. It is shared: read it, and do not change it.
type Room struct {
	Online  int
	People  []Person  // by name, at most 100
	Open    []Listing // listed tables with a free seat, newest first, at most 50
	Running []Listing // listed matches, newest first, at most 50
	Seeking []Seeking

	Revision int // grows whenever Seeks may have changed
}

// Person is somebody who is online.
type Person struct {
	Name                string
	Guest, Bot, Playing bool
}

// Listing is a listed table.
type Listing struct {
	Code     string
	Mode     engine.Mode
	Clock    Clock
	Rated    bool
	Players  []Player // by seat; a free seat has no name
	Watchers int
	Started  bool
}

// Seeking counts the people who wait for one kind of quick pairing.
type Seeking struct {
	Mode     engine.Mode
	Clock    Clock
	AnyClock bool // they meet any live clock, and play Clock among themselves
	Waiting  int
	Bots     int // among them
}
