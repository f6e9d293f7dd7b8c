package term

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"tsuefa/tui/internal/draw"
)

// When the processor cannot keep up, clock ticks, animations and spectators' frames
// are put off, so that the players' own actions are shown first.
const (
	manyScreens    = 500                    // with fewer, putting their frames off would gain nothing
	strainingDelay = 25 * time.Millisecond  // of an alarm
	strainLasts    = 250 * time.Millisecond // after the last late one

	longestPause = 4 * time.Second  // of anything that gives way
	urgentClock  = 20 * time.Second // with less left, a clock skips no tick
)

const (
	beatLength  = 10 * time.Millisecond
	ringsAtOnce = 16
)

// beat is a moment at which the scheduler's alarms ring, counted from 1.
type beat int64

// alarmScheduler rings the alarms of many screens from one goroutine, whenever all other work
// has had its turn. Timers of their own would get ahead of moves, since Go runs what a
// timer has started before what the network or the disk has woken.
type alarmScheduler struct {
	screens    atomic.Int64
	strainedAt atomic.Int64

	mu      sync.Mutex
	waiting map[beat][]*alarm // nil while the goroutine is not running
	start   time.Time
	next    beat
}

var sharedScheduler alarmScheduler

func (s *alarmScheduler) large() bool { return s.screens.Load() >= manyScreens }

func (s *alarmScheduler) strained(now time.Time) bool {
	return time.Duration(now.UnixNano()-s.strainedAt.Load()).Abs() < strainLasts
}

func (s *alarmScheduler) timeOf(b beat) time.Time {
	return s.start.Add(time.Duration(b-1) * beatLength)
}

// add has an alarm ring at due, or under strain at the latest.
func (s *alarmScheduler) add(a *alarm, due, latest, now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting == nil {
		s.waiting, s.start, s.next = map[beat][]*alarm{}, now, 1
		go s.keepTime()
	}
	a.latest = latest
	s.enlist(a, due)
}

func (s *alarmScheduler) enlist(a *alarm, due time.Time) {
	if b := max(s.next, 1+beat((due.Sub(s.start)+beatLength-1)/beatLength)); b != a.beat {
		a.beat, s.waiting[b] = b, append(s.waiting[b], a)
	}
}

func (s *alarmScheduler) remove(a *alarm) {
	s.mu.Lock()
	defer s.mu.Unlock()
	a.beat = 0
}

func (s *alarmScheduler) keepTime() {
	for next, more := s.ringSome(); more; next, more = s.ringSome() {
		time.Sleep(time.Until(next))
		runtime.Gosched()
	}
}

// ringSome returns when the next alarm may be due, if any is left.
func (s *alarmScheduler) ringSome() (next time.Time, more bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now, rung := time.Now(), 0
	if now.Sub(s.timeOf(s.next)) >= strainingDelay {
		s.strainedAt.Store(now.UnixNano())
	}
	for ; !s.timeOf(s.next).After(now); s.next++ {
		for i, a := range s.waiting[s.next] {
			switch {
			case a.beat != s.next: // it has been set anew
			case s.strained(now) && now.Before(a.latest) && !a.ended():
				s.enlist(a, draw.Earlier(s.timeOf(s.next).Add(time.Second), a.latest))
			case rung == ringsAtOnce:
				s.waiting[s.next] = s.waiting[s.next][i:]
				return now, true
			default:
				a.beat, rung = 0, rung+1
				go a.ring()
			}
		}
		delete(s.waiting, s.next)
	}
	if len(s.waiting) == 0 {
		s.waiting = nil
	}
	return s.timeOf(s.next), s.waiting != nil
}
