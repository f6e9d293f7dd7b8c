package simulation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing/synctest"
	"time"

	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

const (
	longestHang = 30 * time.Second
	phones      = "notify" // the receiver that all of them share
)

// receivers are the other end of the lobby's outbox. A try waits until the test's own goroutine has
// checked its message and decided its fate, so that a seed repeats.
type receivers struct {
	names    []string // of those that the lobby has now
	arrived  chan *try
	tries    []*try         // of this run, until the lobby has had time to store how they ended
	accepted map[string]int // how many, by receiver

	faults    float64 // the share of tries that are refused, or hang
	downUntil map[string]time.Time
	hangs     map[string]bool // whether it does that while it is down, or refuses
	powerOff  bool            // what the lobby sends after a crash has never left
}

// try is one attempt to deliver a message.
type try struct {
	protocol.Outgoing
	receiver string
	account  int64 // whose phone it is for
	ends     time.Time
	failure  error
	cutOff   bool // by the end of the run
	decided  chan struct{}
	onCrash  []func() // takes back what the invariants have noted, as the message may then come again
}

func (t *try) underWay() bool { return time.Now().Before(t.ends) }

func init() { register(outbox) }

// outbox has the invariants that hold for every receiver.
func outbox(w *world) {
	r := &w.receivers
	r.arrived, r.downUntil, r.hangs = make(chan *try, 1), map[string]time.Time{}, map[string]bool{}
	r.accepted = map[string]int{}
	w.method("Reload", func(c *call) error {
		set, _ := r.configure(c.words[1:])
		w.lobby.SetReceivers(set)
		return nil
	})
	w.onStop(r.stop)
	w.onAnswer(func(c *call) {
		if c.kind() == "Reload" {
			w.limits.Receivers, r.names = r.configure(c.words[1:])
		}
	})
	w.command(0.3, func(*client) bool { return len(r.names) > 0 }, "Reload 0|1|1|1|1 0|1|2|2 1|2")

	w.onSend("a message goes only to a receiver that the host has named", func(t *try) {
		if !slices.Contains(r.names, t.receiver) && !w.reloading() {
			w.failf("%s has got one", t.receiver)
		}
	})
	w.atRest("a message that is due waits only for an earlier one to the same receiver", func() {
		if w.step.passed == 0 || !w.calmFor(3*time.Second) || w.step.restarted {
			return
		}
		r.tries = slices.DeleteFunc(r.tries, func(t *try) bool { return !t.underWay() })
		var receiver string
		var account int64
		w.query(`SELECT receiver, coalesce(account, 0) FROM outbox WHERE due <= ?`, []any{int64(w.memory().Clock.Now())}, []any{&receiver, &account}, func() {
			busy := slices.ContainsFunc(r.tries, func(t *try) bool { return t.receiver == receiver && t.account == account })
			if !busy && slices.Contains(r.names, receiver) {
				w.failf("one for %s (account %d) is overdue", receiver, account)
			}
		})
	})
}

// checkOutboxEmpties has to come before the other checks at the end of a seed, in whose days every message gets stale.
func (w *world) checkOutboxEmpties() {
	r := &w.receivers
	if len(r.names) == 0 {
		return
	}
	r.faults = 0
	clear(r.downUntil)
	last := w.number(`SELECT coalesce(max(id), 0) FROM outbox`)
	w.setReceivers("1", "2", "2")
	w.pass(longestHang + longestPause + toldWithin)
	w.rest()
	if n := w.number(`SELECT count(*) FROM outbox WHERE id <= ?`, last); n > 0 {
		w.failf("%d messages are left", n)
	}
}

// configure makes so many receivers for phones, for the club's chat and for the host.
func (r *receivers) configure(counts []string) (set lobby.Receivers, names []string) {
	some := func(channel, count string) (sends []lobby.Send) {
		n, _ := strconv.Atoi(count)
		for i := range n {
			name := fmt.Sprint(channel, " ", i+1)
			names, sends = append(names, name), append(sends, r.sendTo(name))
		}
		return sends
	}
	if counts[0] != "0" {
		names, set.Notify = []string{phones}, r.sendTo(phones)
		set.Link = func(topic string) string { return "https://ntfy.invalid/" + topic }
	}
	set.Announce, set.Alert = some("announce", counts[1]), some("alert", counts[2])
	return set, names
}

func (r *receivers) sendTo(name string) lobby.Send {
	return func(ctx context.Context, message protocol.Outgoing) error {
		t := &try{Outgoing: message, receiver: name, decided: make(chan struct{})}
		r.arrived <- t
		select {
		case <-t.decided:
		case <-ctx.Done():
			return ctx.Err()
		}
		if t.underWay() {
			select {
			case <-time.After(time.Until(t.ends)):
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return t.failure
	}
}

// setReceivers is a whole step. See configure for the counts.
func (w *world) setReceivers(counts ...string) {
	w.logf("the receivers are %v", counts)
	w.limits.Receivers, w.receivers.names = w.receivers.configure(counts)
	w.ask(func() { w.lobby.SetReceivers(w.limits.Receivers) })
	w.rest()
}

// varyReceivers gives most seeds some.
func (w *world) varyReceivers() {
	if w.chance(0.85) {
		w.receivers.faults = pick(w, 0, 0.1, 0.1, 0.5)
		w.setReceivers("1", pick(w, "1", "2"), pick(w, "1", "2"))
	}
}

// takeDown has a receiver refuse every try for a while, or hang at each.
func (w *world) takeDown(receiver string, d time.Duration, hangs bool) {
	w.logf("%s is down for %v, and hangs: %v", receiver, d, hangs)
	w.receivers.downUntil[receiver], w.receivers.hangs[receiver] = time.Now().Add(d), hangs
}

// reloading reports whether the receivers may have changed in this step.
func (w *world) reloading() bool {
	isReload := func(c *call) bool { return c.kind() == "Reload" }
	return slices.ContainsFunc(w.waiting, isReload) || slices.ContainsFunc(w.step.calls, isReload)
}

// receive deals with the try that a worker has just begun, if it has begun one.
func (w *world) receive() {
	r := &w.receivers
	var t *try
	select {
	case t = <-r.arrived:
	default:
		return
	}
	if !r.powerOff && !w.t.Failed() {
		w.readChanges()
		w.decideFate(t)
		w.record("message", t.receiver, &t.Outgoing, t.ends, fmt.Sprint(t.failure))
		w.logf("%s gets %s: %v after %v", t.receiver, describeMessage(t.Outgoing), t.failure, time.Until(t.ends))
		for _, hook := range w.sendHooks {
			w.verify([]invariant{{hook.name, func() { hook.check(t) }}})
		}
		if r.tries = append(r.tries, t); t.failure == nil {
			r.accepted[t.receiver]++
		}
	}
	close(t.decided)
	synctest.Wait()
}

func (w *world) decideFate(t *try) {
	r := &w.receivers
	refuses, hangs := false, false
	switch {
	case time.Now().Before(r.downUntil[t.receiver]):
		refuses, hangs = true, r.hangs[t.receiver]
	case r.faults > 0 && w.chance(r.faults):
		hangs = w.chance(0.5)
		refuses = !hangs || w.chance(0.5)
		if w.chance(0.1) {
			w.takeDown(t.receiver, pick(w, time.Minute, 10*time.Minute, 2*time.Hour), hangs)
		}
	}
	if t.ends = time.Now(); hangs {
		// It ends at an odd nanosecond, since two goroutines that wake together could run in either order.
		t.ends = t.ends.Add(longestHang - time.Duration(w.rng.Int64N(int64(longestHang/2))))
		w.covered.other["tries that hang"]++
	}
	if refuses {
		t.failure = errors.New("refused")
		w.covered.other["tries that fail"]++
	}
}

// stop follows the end of a run, in good order or not.
func (r *receivers) stop() {
	for _, t := range r.tries {
		t.cutOff = t.underWay()
		for _, takeBack := range t.onCrash {
			takeBack()
		}
	}
	r.tries, r.powerOff = nil, false
}

func describeMessage(m protocol.Outgoing) string {
	switch {
	case m.Phone != nil:
		return fmt.Sprint(m.Phone.Topic, " ", subjectsOf(m.Phone, 0))
	case m.Club != nil:
		code, from := aboutAndFrom(m.Club)
		return fmt.Sprint(m.Club.News, " ", code, " of ", from)
	}
	return fmt.Sprintf("%+v", m.Alert)
}
