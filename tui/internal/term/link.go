package term

import (
	"cmp"
	"time"
)

// The buffers between the server and a client take megabytes, so a write does not wait
// even on a slow link. The screen therefore counts the bytes that may still be on their
// way, and asks the client for a receipt when they are many.
const (
	slowestLink  = 4 << 10 // bytes a second that are taken to arrive without asking
	askBacklog   = 4 << 10 // bytes on their way from which a receipt is asked for
	limitBacklog = 8 << 10 // and from which frames wait for it
)

// link is what a screen knows of how far the client has got with its frames.
type link struct {
	sent      int64 // bytes
	arrived   int64 // of those, as far as is known or likely
	sentAt    time.Time
	asking    bool
	frameWait bool // a frame is to be drawn when the receipt comes

	marking  bool      // the next frame is the marked one
	markEnd  int64     // what was sent up to the end of the marked frame, until its receipt
	markedAt time.Time // when that receipt came
}

func (l *link) send(bytes int, now time.Time) {
	if !l.asking {
		pause := min(now.Sub(l.sentAt), time.Minute)
		l.arrived = min(l.arrived+int64(pause.Seconds()*slowestLink), l.sent)
	}
	l.sent, l.sentAt = l.sent+int64(bytes), now
}

// full reports whether a frame would only queue behind others.
func (l *link) full() bool { return l.asking && l.sent-l.arrived >= limitBacklog }

func (l *link) wantsReceipt() bool {
	return !l.asking && (l.markEnd > 0 || l.sent-l.arrived >= askBacklog)
}

// receipt notes that the client has got the first bytes.
func (l *link) receipt(bytes int64, now time.Time) {
	l.arrived, l.asking = bytes, false
	if l.markEnd > 0 && bytes >= l.markEnd {
		l.markEnd, l.markedAt = 0, now
	}
}

// MarkFrame marks the next frame for SinceMarkedFrame.
func (s *Screen) MarkFrame() { s.link.marking = true }

// SinceMarkedFrame returns how long the client had had the marked frame when it sent the key
// at hand, or else by now. Keys and receipts take the same way to the server, so a slow link changes nothing.
func (s *Screen) SinceMarkedFrame() time.Duration {
	if s.link.marking || s.link.markEnd > 0 {
		return 0
	}
	return max(cmp.Or(s.keyAt, time.Now()).Sub(s.link.markedAt), 0)
}

// askForReceipt asks if there is a need, and draws the frame that has waited for the answer.
func (p *program) askForReceipt() {
	l := &p.screen.link
	if !l.wantsReceipt() {
		return
	}
	sent := l.sent
	if p.awaitReceipt == nil {
		l.receipt(sent, time.Now())
		return
	}
	l.asking = true
	go func() {
		p.awaitReceipt()
		at := time.Now()
		p.outsideLoop(func(time.Time) {
			if l.receipt(sent, at); l.frameWait {
				p.step(Tick{})
			} else {
				p.askForReceipt()
			}
		})
	}()
}
