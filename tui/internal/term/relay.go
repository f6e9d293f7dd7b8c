package term

import (
	"cmp"
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
)

// relay brings the program what does not come from its client. The lobby's
// signals and the timer's are most of a busy server's work, so it handles those
// itself: a message through Bubble Tea's loop would wake two more goroutines.
func relay[S ~struct{ Width, Height int }](ctx, running context.Context, p *program, in Input[S]) {
	defer context.AfterFunc(ctx, p.tea.Quit)()
	for {
		select {
		case <-running.Done():
			return
		case <-in.Done:
			in.Done = nil
			p.deliver(Wake{})
		case _, open := <-in.Wake:
			if !open {
				in.Wake = nil
			}
			if !p.putOffWake() {
				p.deliver(Wake{})
			}
		case <-p.timer.C:
			if msg := p.ring(); msg != nil {
				p.deliver(msg)
			}
		case size, open := <-in.Resized:
			if !open {
				in.Resized = nil
				continue
			}
			p.tea.Send(Size(size))
		}
	}
}

// deliver does what Bubble Tea's loop would, and leaves it any command to run.
func (p *program) deliver(msg tea.Msg) {
	_, cmd := p.Update(msg)
	if p.View(); cmd != nil {
		p.tea.Send(tea.BatchMsg{cmd})
	}
}

// givesWay reports whether what nobody has asked for should wait.
func (p *program) givesWay(now time.Time) bool {
	return now.Sub(p.shownAt) < longestPause && p.gauge.strained(now)
}

func (p *program) putOffWake() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.woken = p.screen.Onlooker && p.givesWay(time.Now()); p.woken {
		p.timer.Reset(strainLasts)
	}
	return p.woken
}

// ring returns the message that is due, if any. A clock's tick changes no model, and needs none.
func (p *program) ring() (msg tea.Msg) {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer func() {
		if r := recover(); r != nil {
			msg = failed{panicked(r)}
		}
	}()
	now, clock := time.Now(), p.screen.frame.clock
	urgent := !clock.Until.IsZero() && clock.Until.Sub(now) < urgentClock
	switch {
	case p.stale || p.over(): // a frame is on its way, or none will come
		return nil
	case reached(p.input.Due(), now):
		return Tick{}
	case !urgent && p.givesWay(now):
		p.timer.Reset(draw.Earlier(p.input.Due(), cmp.Or(clock.NextTick(now), now.Add(time.Second))).Sub(now))
		return nil
	case p.woken:
		return Wake{}
	case reached(p.next, now):
		return Tick{}
	}
	switch done, err := p.screen.tick(now); {
	case err != nil:
		return failed{err}
	case !done:
		return Tick{}
	}
	p.shownAt = now
	p.setTimer(now)
	return nil
}

func reached(moment, now time.Time) bool { return !moment.IsZero() && !now.Before(moment) }

func (p *program) setTimer(now time.Time) {
	due := draw.Earlier(draw.Earlier(p.next, p.input.Due()), p.screen.frame.clock.NextTick(now))
	if p.woken {
		due = draw.Earlier(due, now.Add(strainLasts))
	}
	if due.IsZero() {
		p.timer.Stop()
	} else {
		p.timer.Reset(due.Sub(now))
	}
}
