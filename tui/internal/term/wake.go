package term

import (
	"cmp"
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
)

// The lobby's signals and the timer's are most of a busy server's work. Each
// comes on a goroutine of its own, and does there what Bubble Tea's loop would.

// wake follows a signal, unless a key or an earlier call has seen to it.
func (p *program) wake() {
	p.outsideLoop(func(now time.Time) {
		switch {
		case len(p.signals) == 0:
		case p.screen.Onlooker && p.givesWay(now):
			p.setTimer(now)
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
	p.gauge.noteTimer(p.due.Load())
	p.outsideLoop(func(now time.Time) {
		clock := p.screen.frame.clock
		urgent := !clock.Until.IsZero() && clock.Until.Sub(now) < urgentClock
		switch {
		case reached(p.input.Due(), now):
			p.step(Tick{})
		case !urgent && p.givesWay(now):
			p.ringAt(draw.Earlier(p.input.Due(), cmp.Or(p.nextTick(now), now.Add(time.Second))), now)
		case reached(p.next, now):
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
	p.setTimer(now)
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
	if now.Sub(p.shownAt) >= longestPause || !p.gauge.strained(now) {
		return false
	}
	select {
	case <-p.done:
		return false
	default:
		return true
	}
}

func reached(moment, now time.Time) bool { return !moment.IsZero() && !now.Before(moment) }

func (p *program) setTimer(now time.Time) {
	due := draw.Earlier(draw.Earlier(p.next, p.input.Due()), p.nextTick(now))
	if p.screen.Onlooker && len(p.signals) > 0 {
		due = draw.Earlier(due, now.Add(strainLasts))
	}
	p.ringAt(due, now)
}

// tickGrid makes the ticks of many clocks fall together, so that the server wakes once for them all.
const tickGrid = 10 * time.Millisecond

func (p *program) nextTick(now time.Time) time.Time {
	at := p.screen.frame.clock.NextTick(now)
	if past := time.Duration(at.UnixNano()) % tickGrid; !at.IsZero() && past > 0 {
		return at.Add(tickGrid - past)
	}
	return at
}

// ringAt never moves a timer that is running, since that has the runtime sort those of all sessions again.
func (p *program) ringAt(due, now time.Time) {
	running := p.timer != nil && p.timer.Stop()
	if due.IsZero() {
		p.timer = nil
		return
	}
	wait := max(due.Sub(now), 0)
	if p.due.Store(now.Add(wait).UnixNano()); p.timer == nil || running {
		p.timer = time.AfterFunc(wait, p.ring)
	} else {
		p.timer.Reset(wait)
	}
}
