package term

import (
	"time"

	"tsuefa/tui/internal/draw"
)

// alarmRang is the message of the program's timer.
type alarmRang struct{}

// ring does what is due. A clock's tick changes no model, and needs no frame.
func (p *program) ring(now time.Time) {
	if !reached(p.alarmDue, now) { // it has been set anew meanwhile
		return
	}
	if p.overload.noteAlarm(p.alarmDue, now) && p.canWait(now) {
		p.setAlarm(draw.Earlier(now.Add(putOffBy), p.input.Due()), now)
		return
	}
	if !reached(p.input.Due(), now) && !reached(p.nextFrame, now) {
		var done bool
		if done, p.err = p.screen.tick(now); done {
			p.setAlarm(p.nextDue(now), now)
			return
		}
	}
	p.press(p.input.Expire(now))
	p.update(Tick{})
	p.sendFrame()
}

// canWait reports whether what is due may be put off.
func (p *program) canWait(now time.Time) bool {
	return !reached(p.input.Due(), now) &&
		!reached(p.screen.frame.clock.Until, now.Add(urgentClock)) &&
		now.Add(putOffBy).Sub(p.screen.link.sentAt) <= longestPause
}

// nextDue is the earliest of the next frame, the clock's next tick, and the end of the wait for a key's other bytes.
func (p *program) nextDue(now time.Time) time.Time {
	return draw.Earlier(draw.Earlier(p.nextFrame, p.screen.frame.clock.NextTick(now)), p.input.Due())
}

// setAlarm replaces the time to ring, which is zero for never.
func (p *program) setAlarm(due, now time.Time) {
	if p.alarmDue = due; due.IsZero() {
		p.alarm.Stop()
	} else {
		p.alarm.Reset(due.Sub(now))
	}
}

func reached(moment, now time.Time) bool { return !moment.IsZero() && !now.Before(moment) }
