package simulation

import (
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"reflect"
	"time"
)

// trace is a hash of every input, answer, message and commit, in order. A nil trace records nothing.
type trace struct {
	sum     hash.Hash
	encoder *encoder
	events  []traceEvent // only if they are kept, to find where two runs part
}

type traceEvent struct {
	what  string
	sum   [sha256.Size]byte // of all the events so far
	lines int               // of the history so far
}

func newTrace(keepEvents bool) *trace {
	t := &trace{sum: sha256.New(), encoder: newEncoder("sync.Once", "protocol.Table.encoded")}
	if keepEvents {
		t.events = []traceEvent{}
	}
	return t
}

func (t *trace) String() string { return hex.EncodeToString(t.sum.Sum(nil)[:16]) }

// record adds an event to the world's trace.
func (w *world) record(what string, values ...any) {
	t := w.trace
	if t == nil {
		return
	}
	t.sum.Write(t.encoder.encode(reflect.ValueOf(append(values, what, time.Since(w.began)))))
	if t.events != nil {
		t.events = append(t.events, traceEvent{what, [sha256.Size]byte(t.sum.Sum(nil)), len(w.history.lines)})
	}
}
