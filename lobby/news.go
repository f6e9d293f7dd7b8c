package lobby

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/notice"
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

// Wake signals that the session has News, or that its Status or the Room has changed.
func (s *Session) Wake() <-chan struct{} { return s.bell.C }

// OnWake has f run, on a goroutine of its own, whenever Wake holds a new signal.
// It is for a front end that keeps no goroutine waiting there; f takes the signal.
func (s *Session) OnWake(f func()) { s.bell.OnRing(f) }

// News empties the session's mailbox, oldest first.
func (s *Session) News() []News {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	return s.mailbox.Take()
}

// post never waits. A full mailbox keeps the latest view.
func (s *Session) post(n News, many int) {
	s.mailbox.Post(n, n.Moved)
	s.wakeAmong(many)
}

func (s *Session) wakeNow() { s.bell.Ring() }

// wakeAmong wakes a session that is one of so many with the same news. A player never waits for a crowd.
func (s *Session) wakeAmong(many int) {
	if s.seated {
		many = 1
	}
	s.lobby.crowd.Ring(&s.bell, many)
}

func (s *Session) tell(n notice.Notice) { s.post(asNews(n), 1) }

// tell reaches all of a set with one copy of a notice.
func (all sessionSet) tell(n notice.Notice) {
	news := asNews(n)
	for s := range all {
		s.post(news, len(all))
	}
}

// deliver tells those who are connected.
func (l *Lobby) deliver(notices []notice.Addressed) {
	for _, n := range notices {
		if n.From != "" {
			l.players[n.Player].tellFromAnother(n.Notice)
		} else {
			l.players[n.Player].tell(n.Notice)
		}
	}
}

func asNews(n notice.Notice) News {
	shown := &Notice{Code: n.Code, Message: n.Message, Detail: n.Detail, From: n.From, Subject: n.Subject, Number: n.Number, Reason: n.Reason, Until: n.Until}
	if n.Offer != nil {
		shown.Offer = new(shownOffer(*n.Offer))
	}
	return News{Notice: shown}
}
