package outbox

import (
	"maps"
	"slices"

	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/internal/uptime"
	"tsuefa/lobby/protocol"
)

// The server's problems are not stored, because a full disk is one of them. The outbox remembers which
// ones each receiver of alerts has been told of, and sends the difference. A restart finds them anew.

// problemState is which problems one receiver has been told of.
type problemState struct {
	told         map[string]bool
	telling      bool
	problemTries int // that have failed in a row
	retryAt      uptime.Time
}

// SetProblem has the host told that a problem has begun, or with an empty cause that it has ended.
func (o *Outbox) SetProblem(name, cause string) {
	if o.problems[name] != cause {
		undo.Put(o.loop.Undo, o.problems, name, cause)
		o.problemTimer.SetNow()
	}
}

func (o *Outbox) sendProblems() error {
	names := slices.Sorted(maps.Keys(o.problems))
	for _, r := range o.receivers {
		untold := slices.IndexFunc(names, func(name string) bool { return r.told[name] != (o.problems[name] != "") })
		if r.channel != Alert || r.telling || untold < 0 {
			continue
		}
		if r.retryAt > o.loop.Uptime {
			o.problemTimer.SetBy(r.retryAt)
		} else {
			o.sendProblem(r, names[untold])
		}
	}
	return nil
}

func (o *Outbox) sendProblem(r *receiver, name string) {
	l, cause := o.loop, o.problems[name]
	undo.Save(l.Undo, r)
	r.telling = true
	o.send(r, protocol.Outgoing{Alert: &protocol.Alert{Problem: name, Cause: cause}}, func(failure error) {
		undo.Save(l.Undo, r)
		r.telling = false
		if failure == nil {
			undo.Put(l.Undo, r.told, name, cause != "")
			r.problemTries = 0
		} else {
			r.retryAt = l.Uptime.Add(pauseAfter(r.problemTries))
			r.problemTries++
		}
		o.problemTimer.SetNow()
	})
}
