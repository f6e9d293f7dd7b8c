package term

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
)

// The lobby's signals and the alarm's are most of a busy server's work. Each
// comes on a goroutine of its own, and does there what Bubble Tea's loop would.

// wake follows a signal, unless a key or an earlier call has seen to it.
func (p *program) wake() {
	p.outsideLoop(func(now time.Time) {
		switch {
		case len(p.signals) == 0:
		case p.screen.Onlooker && p.givesWay(now):
			p.setAlarm(now)
		default:
			p.finish()
		}
	})
}

// resize never waits. Of the sizes that come during a frame, only the last is drawn.
func (p *program) resize(size Size) {
	if p.resized.Swap(&size) == nil {
		go p.outsideLoop(func(time.Time) { p.step(*p.resized.Swap(nil)) })
	}
}

// ring does what is due. A clock's tick changes no model, and needs no frame.
func (p *program) ring() {
	p.outsideLoop(func(now time.Time) {
		switch {
		case reached(p.input.Due(), now), reached(p.next, now):
			p.step(Tick{})
		case len(p.signals) > 0:
			p.finish()
		default:
			p.tick(now)
		}
	})
}

func (p *program) tick(now time.Time) {
	var done bool
	if done, p.err = p.screen.tick(now); !done {
		p.step(Tick{})
		return
	}
	p.shownAt = now
	p.setAlarm(now)
}

// outsideLoop runs f, and leaves Bubble Tea any command that comes of it.
func (p *program) outsideLoop(f func(now time.Time)) {
	growStack(false)
	if cmd := p.locked(func() { f(time.Now()) }); cmd != nil {
		p.tea.Send(tea.BatchMsg{cmd})
	}
}

// givesWay reports whether what nobody has asked for should wait.
func (p *program) givesWay(now time.Time) bool {
	return now.Sub(p.shownAt) < longestPause && p.alarm.scheduler.strained(now) && !p.alarm.ended()
}

func reached(moment, now time.Time) bool { return !moment.IsZero() && !now.Before(moment) }

func (p *program) setAlarm(now time.Time) {
	clock := p.screen.frame.clock
	due := draw.Earlier(draw.Earlier(p.next, p.input.Due()), clock.NextTick(now))
	if p.screen.Onlooker && len(p.signals) > 0 {
		due = draw.Earlier(due, now.Add(strainLasts))
	}
	latest := draw.Earlier(p.shownAt.Add(longestPause), p.input.Due())
	if !clock.Until.IsZero() {
		latest = draw.Earlier(latest, clock.Until.Add(-urgentClock))
	}
	p.alarm.set(due, latest, now)
}
