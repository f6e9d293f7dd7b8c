package simulation

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/refuse"
	memory "tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

func init() { register(freshLooks) }

// outsideUndoLog is what a refused command may change.
var outsideUndoLog = []string{
	// No part of the state.
	"loop.Loop", "loop.Timer", "world.Config", "think.Pool", "mailbox.Crowd", "world.Connection", "atomic.Pointer", "undo.Log", "time.Location",
	// Counts of steps.
	"world.step", "world.marks", "world.state.lastStep", "world.state.numbered", "world.Table.queuedIn", "world.Table.releasedIn", "world.Session.releasedIn",
	// Limits, which count refused commands too.
	"code.Guesses", "world.allowances",
	// Caches, which the fresh look checks.
	"world.shownTable", "world.offerCache",
	// A match stalls when its write fails.
	"match.timing", "match.computing.thinking", "world.Table.stallToldAt",
	// The host is told of a write that fails.
	"world.Health", "outbox.Outbox.problems", "outbox.problemState", "outbox.receiver.failure",
}

// unexported returns a pointer to a field, by its path.
func unexported[T any](pointer any, path ...string) *T {
	v := reflect.ValueOf(pointer).Elem()
	for _, name := range path {
		v = v.FieldByName(name)
	}
	return reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Interface().(*T)
}

// memory is to be read in a step of the loop, such as inTrialStep.
func (w *world) memory() *memory.World { return *unexported[*memory.World](w.lobby, "world") }

func readMemory[T any](w *world, read func(*memory.World) T) (found T) {
	w.inTrialStep(func(m *memory.World) error { found = read(m); return nil })
	return found
}

func (w *world) copyMemory() []byte {
	return readMemory(w, func(m *memory.World) []byte { return slices.Clone(w.memoryEncoder.encode(reflect.ValueOf(m))) })
}

// memoryDifference names a field that has changed since the copy, or returns "".
func (w *world) memoryDifference(before []byte) string {
	return readMemory(w, func(m *memory.World) string { return w.memoryEncoder.difference(before, reflect.ValueOf(m)) })
}

// inTrialStep runs a step of the loop and has it taken back, so that it mends no fault.
func (w *world) inTrialStep(step func(*memory.World) error) {
	m := w.memory()
	var err error
	w.ask(func() { _ = m.Do(func() error { err = step(m); return refuse.Shutdown }) })
	w.noError(err)
}

// freshLooks find a change that was not marked, or not stored.
func freshLooks(w *world) {
	w.memoryEncoder = newEncoder(outsideUndoLog...)
	shown := newEncoder("sync.Once", "protocol.Table.encoded", "protocol.Status.Revision", "atomic.Pointer")
	differ := func(what string, old, fresh any) error {
		field := shown.difference(slices.Clone(shown.encode(reflect.ValueOf(fresh))), reflect.ValueOf(old))
		// A seat is kept under the name of a guest who has gone, until the end of their invitation can be stored.
		if field == "" || strings.HasSuffix(field, ".KeptFor") && !w.calmFor(3*time.Second) {
			return nil
		}
		return errors.New(what + " has an old " + field)
	}
	now := func() bool { return !w.disk.isFull() && !w.diskFailed() && w.chance(w.freshLookShare) }

	w.atRest("every snapshot is what a fresh look gives", func() {
		if now() {
			w.inTrialStep(func(m *memory.World) error { return compareSnapshots(m, w.calmFor(3*time.Second), differ) })
		}
	})
	w.atEnd("nothing is left in memory", func() {
		w.pass(20 * time.Minute)
		w.rest()
		if counts := readMemory(w, (*memory.World).Count); counts.Loaded != 0 {
			w.failf("%+v", counts)
		}
	})
	w.atRest("a match that has left memory is loaded when it is due", func() {
		if w.step.passed == 0 || !w.calmFor(5*time.Second) {
			return
		}
		m := w.memory()
		liveToo := m.Clock.Now().Sub(m.Clock.Started) > 10*time.Minute
		for _, code := range w.texts(`SELECT code FROM matches WHERE result = '' AND due BETWEEN 1 AND ? AND (daily OR ?)`, int64(m.Clock.Now()), liveToo) {
			isIt := func(t *memory.Table) bool { return t.Code == code }
			if readMemory(w, func(m *memory.World) bool { return len(m.Tables(isIt)) == 0 }) {
				w.failf("%s is overdue", code)
			}
		}
	})
}

// compareSnapshots marks everything as changed, and compares what that would show with what is shown.
// Once no failed write is waiting for its retry, it also has each table do what is due, which should be nothing.
func compareSnapshots(m *memory.World, calm bool, differ func(what string, old, fresh any) error) error {
	for _, t := range m.Tables(func(*memory.Table) bool { return true }) {
		m.Change(t)
		*unexported[*protocol.Lineup](t, "shown", "lineup") = nil
	}
	sessions := m.Sessions()
	for _, s := range sessions {
		m.Change(s.Player)
	}
	if calm {
		if err := m.Reconcile(); err != nil {
			return err
		}
	}
	for _, s := range sessions {
		published := *(*unexported[*memory.Connection](s, "connection")).Snapshot()
		fresh := s.Snapshot()
		if len(fresh.Chat) > 0 { // a line that the session does not hear may have pushed the oldest out
			published.Chat = published.Chat[max(0, slices.Index(published.Chat, fresh.Chat[0])):]
		}
		fresh.Listener.MutedGuests = published.Listener.MutedGuests // an earlier line stays hidden when such a mute ends
		if !calm {                                                  // the offer of a guest who has gone may still be stored
			fresh.Status.Invitations = published.Status.Invitations
		}
		if err := differ("the session from "+s.Address.String(), heardOnly(published), heardOnly(*fresh)); err != nil {
			return fmt.Errorf("%w. It shows\n%sand not\n%s", err, describe(&published.Status), describe(&fresh.Status))
		}
	}
	if len(sessions) > 64 { // a large lobby's room is a second late
		return nil
	}
	return differ("the room", m.Room(), m.SurveyRoom())
}

// heardOnly leaves out the lines that the session does not hear, as those bring it no new snapshot.
func heardOnly(s memory.Snapshot) *memory.Snapshot {
	s.Chat = slices.DeleteFunc(slices.Clone(s.Chat), func(line chat.Line) bool { return !s.Listener.Hears(&line) })
	return &s
}

// untilNextStoredDue returns how long it is until a match that may have left memory has to be loaded, or 0.
func (w *world) untilNextStoredDue() time.Duration {
	now := int(w.memory().Clock.Now())
	return time.Duration(w.number(`SELECT coalesce(min(due), ?1) FROM matches WHERE result = '' AND due > ?1`, now) - now)
}
