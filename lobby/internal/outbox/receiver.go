package outbox

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/protocol"
)

// receiver is one of the host's URLs. Each has its own messages, so that none waits for another.
type receiver struct {
	channel Channel
	name    string // such as "announce 2"
	send    Send
	failure error // of its latest try

	// sending has the accounts whose message is on its way. A chat's and the host's
	// messages all count as those of account 0, and so go one at a time.
	sending []person.ID

	problemState
}

// send tries a message beside the loop, and then calls done in a step.
func (o *Outbox) send(r *receiver, message protocol.Outgoing, done func(failure error)) {
	send, failure := r.send, errors.New("the server made a mistake, and has logged it") // this is the failure if send panics
	o.loop.Work(func(ctx context.Context) error {
		if failure = send(ctx, message); o.config.OnSend != nil {
			o.config.OnSend(r.channel, failure)
		}
		return nil
	}, func(error) error {
		o.noteFailure(r, failure)
		done(failure)
		return nil
	})
}

// noteFailure records how a try has ended. It logs only when a receiver starts or stops failing,
// because one that is down fails many times.
func (o *Outbox) noteFailure(r *receiver, failure error) {
	l := o.loop
	switch {
	case failure == nil && r.failure == nil:
		return
	case failure == nil:
		l.LogAfterCommit("messages arrive again", "receiver", r.name)
	case r.failure == nil:
		l.WarnAfterCommit("messages do not arrive, and are tried again", "receiver", r.name, "error", failure)
	}
	undo.Save(l.Undo, r)
	r.failure = failure
	o.config.OnFailure(o.failures())
}

func (o *Outbox) failures() error {
	var all []string
	for _, r := range o.receivers {
		if r.failure != nil {
			all = append(all, fmt.Sprintf("--%s, %v", r.name, r.failure))
		}
	}
	if len(all) == 0 {
		return nil
	}
	return errors.New(strings.Join(all, "; "))
}
