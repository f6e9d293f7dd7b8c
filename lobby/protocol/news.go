package protocol

import (
	"strings"
	"time"

	"tsuefa/engine"
)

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

// Chat is the latest that a session may hear where it is, oldest first.
type Chat []Line

func (Chat) isAnswer() {}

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

// About fills in the notice with text that is safe to print.
func (n Notice) About(detail string) Notice {
	n.Message, n.Detail = strings.ReplaceAll(n.Message, "%s", detail), detail
	return n
}

// By fills in the notice with the name of whoever caused it.
func (n Notice) By(name string) Notice {
	n.From = name
	return n.About(name)
}

// On adds the code of what the notice is about.
func (n Notice) On(code string) Notice {
	n.Subject = code
	return n
}

// Offering fills in the notice with an offer.
func (n Notice) Offering(o Offer) Notice {
	n.Offer = &o
	return n.By(o.From).On(o.Code)
}
