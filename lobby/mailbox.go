package lobby

import (
	"slices"
	"time"
)

// mailboxSize is how much news waits for a session that does not read.
const mailboxSize = 128

// A crowd is woken a few at a time and a moment late, so that the players'
// own frames never queue behind a thousand onlookers'.
const (
	crowdSize  = 16
	crowdDelay = 20 * time.Millisecond
	crowdPace  = 3 * time.Millisecond
)

// Wake signals that the session has News, or that its Status or the Room has changed.
func (s *Session) Wake() <-chan struct{} { return s.wake }

// OnWake has f run, on a goroutine of its own, whenever Wake holds a new signal.
// It is for a front end that keeps no goroutine waiting there; f takes the signal.
func (s *Session) OnWake(f func()) {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	if s.onWake = f; len(s.wake) > 0 {
		go f()
	}
}

// News empties the session's mailbox, oldest first.
func (s *Session) News() []News {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	news := s.news
	s.news = nil
	return news
}

// post never waits. A full mailbox loses its oldest news, but never the latest view.
func (s *Session) post(n News) {
	if s.news = append(s.news, n); len(s.news) <= mailboxSize {
		return
	}
	oldest := 0
	if s.news[0].Moved && !slices.ContainsFunc(s.news[1:], func(n News) bool { return n.Moved }) {
		oldest = 1
	}
	s.news = slices.Delete(s.news, oldest, oldest+1)
}

func (s *Session) tell(n Notice) {
	s.post(News{Notice: &n})
	s.wakeNow()
}

func (s *Session) wakeNow() {
	select {
	case s.wake <- struct{}{}:
		if s.onWake != nil {
			go s.onWake()
		}
	default:
	}
}

// wakeAmong wakes a session that is one of so many with the same news.
func (s *Session) wakeAmong(many int) {
	l := s.lobby
	switch {
	case many <= crowdSize || s.seated:
		s.wakeNow()
	case !s.sleeping:
		s.sleeping = true
		if l.sleepers = append(l.sleepers, s); len(l.sleepers) == 1 {
			l.work.After(crowdDelay, func() { l.update(l.wakeSleepers) })
		}
	}
}

func (l *Lobby) wakeSleepers() {
	n := min(len(l.sleepers), crowdSize)
	for _, s := range l.sleepers[:n] {
		s.sleeping = false
		s.wakeNow()
	}
	if l.sleepers = slices.Delete(l.sleepers, 0, n); len(l.sleepers) > 0 {
		l.work.After(crowdPace, func() { l.update(l.wakeSleepers) })
	}
}
