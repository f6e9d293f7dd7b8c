package term

import "time"

// alarm rings a screen when its next tick, frame or key is due.
type alarm struct {
	scheduler *alarmScheduler
	ring      func()          // runs on a goroutine of its own
	done      <-chan struct{} // closed when the session has ended
	timer     *time.Timer     // nil while the scheduler is to ring the alarm

	// The scheduler's lock guards these.
	beat   beat
	latest time.Time
}

// set replaces the time to ring, which is zero for never. Under strain it may be put off until the latest.
func (a *alarm) set(due, latest, now time.Time) {
	if a.timer != nil {
		a.timer.Stop()
		a.timer = nil
	}
	wait := due.Sub(now)
	if !due.IsZero() && wait < longestPause && a.scheduler.large() {
		a.scheduler.add(a, due, latest, now)
		return
	}
	if a.scheduler.remove(a); !due.IsZero() {
		a.timer = time.AfterFunc(wait, a.ring)
	}
}

// ended reports whether the screen has a farewell to show, which never gives way.
func (a *alarm) ended() bool {
	select {
	case <-a.done:
		return true
	default:
		return false
	}
}
