package lobby

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tsuefa/lobby/internal/outbox"
	"tsuefa/lobby/protocol"
)

// gathered is long enough for a message to be sent.
const gathered = outbox.GatherFor + time.Second

// endpoint is a receiver that keeps what it gets.
type endpoint struct {
	mu      sync.Mutex
	got     []protocol.Outgoing
	tries   []time.Time
	refuses bool
	hangs   func(protocol.Outgoing) bool
}

func (e *endpoint) send(ctx context.Context, m protocol.Outgoing) error {
	if e.hangs != nil && e.hangs(m) {
		<-ctx.Done()
		return ctx.Err()
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.tries = append(e.tries, time.Now()); e.refuses {
		return errors.New("the server answered 503")
	}
	e.got = append(e.got, m)
	return nil
}

func (e *endpoint) refuse(on bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.refuses = on
}

func (e *endpoint) take() (got []protocol.Outgoing) {
	e.mu.Lock()
	defer e.mu.Unlock()
	got, e.got = e.got, nil
	return got
}

// heard empties the endpoint, and spells the kinds in each message.
func (e *endpoint) heard() string {
	var messages []string
	for _, m := range e.take() {
		messages = append(messages, strings.Join(kindsIn(m), " "))
	}
	return strings.Join(messages, " | ")
}

func kindsIn(m protocol.Outgoing) (kinds []string) {
	switch {
	case m.Club != nil:
		return []string{string(m.Club.News)}
	case m.Alert != nil && m.Alert.Problem == "":
		return []string{fmt.Sprint("reports ", m.Alert.Reports)}
	case m.Alert != nil && m.Alert.Cause == "":
		return []string{"end of " + m.Alert.Problem}
	case m.Alert != nil:
		return []string{m.Alert.Problem}
	case m.Phone.Test:
		kinds = append(kinds, "test")
	}
	for range m.Phone.Turns {
		kinds = append(kinds, "turn")
	}
	return append(kinds, itemKinds(m.Phone.Items)...)
}

// itemKinds has the notice in place of the kind "tournament".
func itemKinds(inbox protocol.Inbox) (kinds []string) {
	for _, item := range inbox {
		if item.Kind == protocol.ItemTournament {
			kinds = append(kinds, item.Notice)
		} else {
			kinds = append(kinds, string(item.Kind))
		}
	}
	return kinds
}

// withReceivers has an admin, and a receiver for each channel.
func withReceivers() (config Config, phones, chat, host *endpoint) {
	config, phones, chat, host = withAdmin, new(endpoint), new(endpoint), new(endpoint)
	config.Receivers = Receivers{
		Notify: phones.send, Link: func(topic string) string { return "https://ntfy.example.org/" + topic },
		Announce: []Send{chat.send}, Alert: []Send{host.send},
	}
	return config, phones, chat, host
}

// inboxOf looks as "ssh HOST inbox" does, and so shows nobody as online.
func (c *club) inboxOf(name string) string {
	c.t.Helper()
	p := c.visit(Visitor{Key: keyOf(name), Via: ViaInbox, OneShot: true})
	defer p.Close()
	return p.items()
}

// withPhone leaves an account that has a topic and is offline.
func (c *club) withPhone(name string) {
	c.t.Helper()
	p := c.member(name)
	defer p.Close()
	p.must("notify on")
}

func TestMoreReportsThanFitOneAlertStillPauseAfterAFailure(t *testing.T) {
	const tooMany = 200
	config, _, _, host := withReceivers()
	var tries atomic.Int64
	host.hangs = func(protocol.Outgoing) bool { return tries.Add(1) > tooMany } // which ends a loop without pauses
	host.refuse(true)
	inClub(t, config, func(c *club) {
		for i := range 22 {
			c.member(fmt.Sprint("otter", i)).must("report otter0 rude")
		}
		c.pass(time.Minute)
		equal(t, "tried, with pauses", tries.Load() > 0 && tries.Load() < tooMany, true)

		host.refuse(false)
		c.pass(10 * time.Minute)
		reports := 0
		for _, m := range host.take() {
			reports += len(m.Alert.Reports)
		}
		equal(t, "the reports that arrive", reports, 22)
	})
}
