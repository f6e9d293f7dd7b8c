// Package outbox sends the messages that leave the server. A step stores what has to be sent, together
// with the change that caused it. The outbox then sends it beside the loop, and tries again until
// it has arrived or is stale. A crash between the sending and the next commit sends it twice.
package outbox

import (
	"context"
	"fmt"
	"slices"
	"time"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/protocol"
)

const (
	// GatherFor is how long a message waits, so that what happens together is sent together.
	GatherFor = 5 * time.Second

	firstPause, longestPause = 2 * time.Second, 5 * time.Minute

	phonesAtOnce = 32 // so that a server which takes 150 ms for each gets through 10,000 in a minute
	sendsInAStep = 4
	mostReports  = 20 // in one alert
)

// Channel is a kind of receiver. It is named as the host's flag is.
type Channel string

// The channels.
const (
	Notify   Channel = "notify"   // a player's phone
	Announce Channel = "announce" // the club's chat
	Alert    Channel = "alert"    // the host
)

// staleAfter is how long each channel's messages are tried.
var staleAfter = map[Channel]time.Duration{Notify: 24 * time.Hour, Announce: time.Hour, Alert: 24 * time.Hour}

// Send delivers one message. It ends with its context, and its error holds no secret.
type Send func(context.Context, protocol.Outgoing) error

// Receivers are where the host has messages sent. Each may be missing.
type Receivers struct {
	Notify          Send
	Link            func(topic string) string // what a player subscribes to; needed with Notify
	Announce, Alert []Send
}

// Config is what an outbox needs from the world. Compose and OnFailure are called in steps of the loop.
type Config struct {
	// Compose makes one message of some rows. It reports false if none of them is still worth sending.
	Compose func(Channel, []store.Outgoing) (protocol.Outgoing, bool)
	// OnFailure gets all that is failing whenever that changes, and nil once nothing is.
	OnFailure func(error)
	// OnSend is a meter, and may be nil. It is called beside the loop.
	OnSend func(Channel, error)
}

// Outbox is used only in steps of the loop.
type Outbox struct {
	loop                *loop.Loop
	config              Config
	timer, problemTimer *loop.Timer

	link      func(topic string) string
	receivers []*receiver
	known     map[string]*receiver // by name; also those that were removed, whose message may still be on its way
	problems  map[string]string    // the cause of each that the host should know of
}

// New returns an outbox without receivers.
func New(l *loop.Loop, config Config) *Outbox {
	o := &Outbox{loop: l, config: config, known: map[string]*receiver{}, problems: map[string]string{}}
	o.timer, o.problemTimer = l.NewTimer(o.sendDue), l.NewTimer(o.sendProblems)
	return o
}

// SetReceivers replaces the receivers. A receiver is known by its place in the host's list. So if its URL has been
// corrected, the messages that wait for it go to the new URL.
func (o *Outbox) SetReceivers(next Receivers) {
	undo.Save(o.loop.Undo, o)
	o.link, o.receivers = next.Link, nil
	add := func(channel Channel, name string, send Send) {
		r := o.known[name]
		if r == nil {
			r = &receiver{channel: channel, name: name, problemState: problemState{told: map[string]bool{}}}
			undo.Put(o.loop.Undo, o.known, name, r)
		}
		undo.Save(o.loop.Undo, r)
		r.send, r.failure = send, nil
		o.receivers = append(o.receivers, r)
	}
	if next.Notify != nil {
		add(Notify, string(Notify), next.Notify)
	}
	for i, send := range next.Announce {
		add(Announce, fmt.Sprint(Announce, " ", i+1), send)
	}
	for i, send := range next.Alert {
		add(Alert, fmt.Sprint(Alert, " ", i+1), send)
	}
	o.config.OnFailure(nil)
	o.timer.SetNow()
	o.problemTimer.SetNow()
}

// Has reports whether a channel has a receiver.
func (o *Outbox) Has(channel Channel) bool {
	return slices.ContainsFunc(o.receivers, func(r *receiver) bool { return r.channel == channel })
}

// Link is what a player subscribes to. Notify must have a receiver.
func (o *Outbox) Link(topic string) string { return o.link(topic) }

// Add stores a row for each receiver of a channel, to be sent after a delay.
func (o *Outbox) Add(channel Channel, row store.Outgoing, delay time.Duration) {
	l := o.loop
	row.Due, row.Expires = l.Uptime.Add(delay), l.Now.Add(staleAfter[channel])
	for _, r := range o.receivers {
		row.Receiver = r.name
		if r.channel == channel {
			l.Store.AddOutgoing(row)
			o.timer.SetBy(row.Due)
		}
	}
}

// sendDue begins a few of the messages that are due, for each receiver that has room.
func (o *Outbox) sendDue() error {
	for _, r := range o.receivers {
		more := true
		for i := 0; more && i < sendsInAStep; i++ {
			more = o.sendNext(r)
		}
		if more {
			o.timer.SetForNextBatch()
		}
	}
	return nil
}

// sendNext reports whether there was a message to begin or to drop.
func (o *Outbox) sendNext(r *receiver) bool {
	l := o.loop
	if len(r.sending) == phonesAtOnce {
		return false
	}
	first, found := l.Store.NextOutgoing(r.name, r.sending)
	if !found {
		return false
	}
	if !first.Due.Reached(l.Uptime) {
		o.timer.SetBy(first.Due)
		return false
	}
	rows := o.togetherWith(r, first)
	fresh := lists.Filter(rows, func(row store.Outgoing) bool { return l.Now.Before(row.Expires) })
	var message protocol.Outgoing
	worthSending := len(fresh) > 0
	if worthSending {
		message, worthSending = o.config.Compose(r.channel, fresh)
	}
	if !worthSending {
		l.Store.DeleteOutgoing(rows)
		return true
	}
	undo.Save(l.Undo, r)
	r.sending = append(slices.Clip(r.sending), first.Account)
	o.send(r, message, func(failure error) {
		// A timer tries until the disk has room, and meanwhile the message is not sent again.
		l.NewTimer(func() error { o.finish(r, first.Account, rows, failure); return nil }).SetNow()
	})
	return true
}

// togetherWith lists the rows that go out as one message with one that is due.
func (o *Outbox) togetherWith(r *receiver, due store.Outgoing) []store.Outgoing {
	switch r.channel {
	case Notify:
		return o.loop.Store.OutgoingFor(due.Account)
	case Alert:
		rows := o.loop.Store.OutgoingTo(r.name, mostReports)
		if last := &rows[len(rows)-1]; last.ID < due.ID { // left out, it would stay due, and be tried without a pause
			*last = due
		}
		return rows
	}
	return o.loop.Store.OutgoingLike(due)
}

// finish stores how a try has ended.
func (o *Outbox) finish(r *receiver, account person.ID, rows []store.Outgoing, failure error) {
	l := o.loop
	if failure == nil {
		l.Store.DeleteOutgoing(rows)
	} else {
		newest := rows[len(rows)-1]
		for _, row := range rows {
			l.Store.PostponeOutgoing(row.ID, l.Uptime.Add(pauseAfter(newest.Tries)))
		}
	}
	undo.Save(l.Undo, r)
	r.sending = lists.Without(r.sending, account)
	o.timer.SetNow()
}

// pauseAfter doubles with each earlier try that has failed.
func pauseAfter(earlierTries int) time.Duration {
	return min(firstPause<<min(earlierTries, 16), longestPause)
}
