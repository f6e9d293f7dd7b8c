package lobby

import (
	"tsuefa/lobby/internal/notice"
)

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
