package world

import (
	"time"

	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/protocol"
)

// Changeable is a *Session, a *Player, a *Table or a *Tournament.
type Changeable interface{ change() }

// Change comes before each change to x. It saves x in the undo log, and has everybody who
// sees x shown it anew after the commit. A table is also reconciled at the end of the step.
func (w *World) Change(x Changeable) { x.change() }

// changes is what the present batch has to show. The lists may have an entry twice.
type changes struct {
	sessions    []*Session
	players     []*Player
	tables      []*Table
	tournaments []*Tournament
	letters     []letter
	views       []renderedView

	room, roomRedraw bool
}

// letter is news that waits for the commit.
type letter struct {
	to   *Session
	news protocol.News
}

// step is what the world knows of the present step. It is not in the undo log.
type step struct {
	number                  int
	firstPlayer, firstTable int      // in the batch's changes
	unreconciled            []*Table // oldest change first
	played, playedBefore    []*Table // whose matches this step, and the one before, tried to change
	deferred                bool     // see ReconcileAfter
	delay                   time.Duration

	session    *Session     // whose command it is, or nil
	payer      person.Asker // see bill
	billedUpTo int
}

// marks says in which step something was last saved in the undo log, and last changed.
type marks struct{ savedIn, changedIn int }

// saveOnce puts x, which has the marks, into the undo log. It reports false if this step has done so already.
func saveOnce[T any](w *World, x *T, m *marks) bool {
	if m.savedIn == w.step.number {
		return false
	}
	undo.Save(w.Undo, x)
	m.savedIn = w.step.number
	return true
}

// BeginStep implements loop.Owner. It resets what is known of the step, and notices a jump of the wall clock.
func (w *World) BeginStep() {
	undo.Save(w.Undo, &w.state)
	w.step = step{number: w.step.number + 1, firstPlayer: len(w.changed.players), firstTable: len(w.changed.tables), playedBefore: w.step.played}
	w.step.billedUpTo = w.Store.Meter.Inserted
	drift := w.Now.Round(0).Sub(w.lastStep.Now.Round(0)) - w.Uptime.Sub(w.lastStep.Uptime)
	w.lastStep = w.Moment
	if drift.Abs() > time.Second {
		w.followClockJump()
	}
}

// followClockJump runs when the host has set the wall clock, or the process has been paused. Every deadline then
// falls on another time of day, so they are all worked out again.
func (w *World) followClockJump() {
	for _, t := range w.Tables(func(*Table) bool { return true }) {
		w.Change(t)
		t.extendSilence()
	}
	for _, t := range w.Tournaments() {
		t.followClockJump()
	}
	w.sanctionTimer.SetNow()
	w.tournamentTimer.SetNow()
	w.tournamentReminderTimer.SetNow()
	w.offerTimer.SetNow()
	w.extendStoredSilences()
}

// ReconcileAfter postpones the reconciling and saving of this step's tables. Their own timers do it after the delay,
// and retry until the disk takes it. Use it in a step that has to succeed on a full disk too. That step must not
// change any seating itself.
func (w *World) ReconcileAfter(delay time.Duration) { w.step.deferred, w.step.delay = true, delay }

// Reconcile has each changed table do what its state calls for, until none calls for more.
// EndStep does that, so a command needs it only to put the outcome into its answer.
func (w *World) Reconcile() error {
	for len(w.step.unreconciled) > 0 && !w.Store.Failed() {
		t := w.step.unreconciled[0]
		w.step.unreconciled, t.queuedIn = w.step.unreconciled[1:], 0
		if err := t.reconcile(); err != nil {
			return err
		}
	}
	return nil
}

// EndStep implements loop.Owner. It reconciles and saves the tables that the step has changed,
// and charges what the step has stored to its payer.
func (w *World) EndStep() error {
	if !w.step.deferred {
		if err := w.Reconcile(); err != nil {
			return err
		}
	}
	for _, t := range w.changed.tables[w.step.firstTable:] {
		t.announce()
		switch {
		case t.closed:
		case w.step.deferred:
			t.timer.SetBy(w.Uptime.Add(w.step.delay))
		default:
			t.save()
			t.tellClubIfOpen()
			t.unloadOrSetTimer()
		}
	}
	for _, p := range w.changed.players[w.step.firstPlayer:] {
		p.endGuestPairIfGone()
	}
	w.bill(person.Asker{})
	return nil
}

// StepFailed implements loop.Owner. If the disk has refused a change to a match, that match's clocks are stopped.
// After a panic, only the matches that the step tried to change are aborted.
func (w *World) StepFailed(diskErr error) {
	w.ReconcileAfter(loop.RetryDelay)
	if diskErr != nil {
		w.SetProblem(StorageFailing, diskErr)
	}
	for _, t := range w.step.playedBefore {
		switch {
		case w.tables[t.Invitation] != t || !t.Running(): // it came into memory, or started, in that step
		case diskErr == nil:
			t.abortAfterPanic()
		default:
			t.stall()
		}
	}
}

// show has a session's snapshot made anew, and the session woken, after the commit.
func (w *World) show(s *Session) { w.changed.sessions = append(w.changed.sessions, s) }

// post leaves news for a session, which gets it after the commit.
func (w *World) post(s *Session, news protocol.News) {
	w.changed.letters = append(w.changed.letters, letter{s, news})
}
