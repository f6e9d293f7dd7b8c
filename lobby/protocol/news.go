package protocol

import (
	"strings"
	"time"

	"tsuefa/engine"
)

// News is something that a session is told once. Exactly one of Table, Line, Emote and Notice is set.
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
	From       string      `json:"from"`
	Seat       engine.Seat `json:"-"` // NoSeat in the lobby and for a spectator
	Text       string      `json:"text"`
	At         time.Time   `json:"-"`
	Events     int         `json:"-"` // how many events the table's match had by then; 0 for a line from before the match
	InLobby    bool        `json:"lobby"`
	Tournament string      `json:"tournament,omitempty"` // for a line of a tournament's chat: that tournament's code
}

// MarshalJSON adds the time and the seat.
func (l Line) MarshalJSON() ([]byte, error) {
	type tagged Line
	return object(tagged(l), fields{"at": timestamp(l.At)}, optional{"seat": l.Seat.String()})
}

// Chat is the latest lines that a session may read where it is, oldest first.
type Chat []Line

func (Chat) isAnswer() {}

// MarshalJSON writes the list as "lines".
func (c Chat) MarshalJSON() ([]byte, error) { return object(fields{"lines": list(c)}) }

// Emote is a wink or a giggle.
type Emote struct {
	Seat engine.Seat `json:"seat"`
	Kind string      `json:"emote"` // "wink" or "giggle"
}

// Notice is a message from the server that answers no command.
type Notice struct {
	Code    string `json:"notice"`           // stable, for programs and translations
	Message string `json:"message"`          // in English
	Detail  string `json:"detail,omitempty"` // the name or text in it, safe to print

	// These are set only where they apply.
	From    string      `json:"from,omitempty"` // the player who caused it
	Subject string      `json:"code,omitempty"` // the code of the match or offer that it is about
	Offer   *Offer      `json:"-"`
	Seat    engine.Seat `json:"-"`                // that was handed back or reclaimed
	Number  int64       `json:"number,omitempty"` // of a report, or how many there are
	Reason  string      `json:"reason,omitempty"` // for a mute
	Until   time.Time   `json:"-"`                // when a mute ends; zero for never
}

// MarshalJSON adds the offer's terms and the end of a mute.
func (n Notice) MarshalJSON() ([]byte, error) {
	type tagged Notice
	return object(tagged(n), n.Offer.terms(), optional{"until": timestamp(n.Until)})
}

// About sets the Detail, and puts it in place of %s in the Message. The text must be safe to print.
func (n Notice) About(detail string) Notice {
	n.Message, n.Detail = strings.ReplaceAll(n.Message, "%s", detail), detail
	return n
}

// By sets From and the Detail to the name of the player who caused the notice.
func (n Notice) By(name string) Notice {
	n.From = name
	return n.About(name)
}

// On adds the code of what the notice is about.
func (n Notice) On(code string) Notice {
	n.Subject = code
	return n
}

// Offering adds an offer to the notice, with its sender and its code.
func (n Notice) Offering(o Offer) Notice {
	n.Offer = &o
	return n.By(o.From).On(o.Code)
}
