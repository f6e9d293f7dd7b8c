package term

import (
	"cmp"
	"time"

	tea "charm.land/bubbletea/v2"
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
		quiet := min(now.Sub(l.sentAt), time.Minute)
		l.arrived = min(l.arrived+int64(quiet.Seconds()*slowestLink), l.sent)
	}
	l.sent, l.sentAt = l.sent+int64(bytes), now
}

// full reports whether a frame would only queue behind others.
func (l *link) full() bool { return l.asking && l.sent-l.arrived >= limitBacklog }

func (l *link) wantsReceipt() bool {
	return !l.asking && (l.markEnd > 0 || l.sent-l.arrived >= askBacklog)
}

func (l *link) note(r receipt) {
	l.arrived, l.asking = r.bytes, false
	if l.markEnd > 0 && r.bytes >= l.markEnd {
		l.markEnd, l.markedAt = 0, r.at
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

// receipt is the message that the client has got so many bytes.
type receipt struct {
	bytes int64
	at    time.Time
}

func (p *program) askForReceipt() {
	l := &p.screen.link
	if !l.wantsReceipt() {
		return
	}
	sent := l.sent
	if p.awaitReceipt == nil {
		l.note(receipt{sent, time.Now()})
		return
	}
	l.asking = true
	p.cmd = tea.Batch(p.cmd, func() tea.Msg {
		p.awaitReceipt()
		return receipt{sent, time.Now()}
	})
}

// takeReceipt draws the frame that has waited for it.
func (p *program) takeReceipt(r receipt) {
	if p.screen.link.note(r); p.screen.link.frameWait {
		p.update(Tick{})
		p.sendFrame()
	} else {
		p.askForReceipt()
	}
}
