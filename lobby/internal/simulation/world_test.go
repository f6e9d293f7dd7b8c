package simulation

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"tsuefa/lobby"
	"tsuefa/lobby/internal/loop"
)

// world is one server, its disk and its clients, in a bubble where time passes
// only when told to. Only the test's own goroutine uses it.
type world struct {
	t       *testing.T
	rng     *rand.Rand
	began   time.Time
	wall    wallClock
	lobby   *lobby.Lobby
	limits  lobby.Config
	disk    *disk
	workers workers
	stored  stored
	log     serverLog
	clients []*client
	waiting []*call // sent, and not yet answered
	step    step
	features
	habits
	receivers     receivers
	readings      readings
	memoryEncoder *encoder
	openedAt      time.Time
	troubledAt    time.Time // the end of the last step with a failing disk or a restart
	covered       *coverage
	history       history
	trace         *trace
	checking      string // the invariant, for a failure
}

// habits is how a seed chooses its steps and its checks.
type habits struct {
	trouble        float64            // how often the disk fails and the server stops, around 1
	longJumps      float64            // the share of jumps in time that last hours or days
	freshLookShare float64            // of the steps
	inspectsTables bool               // after the next restart; looking loads them, which would hide a fault in loading
	failingTries   map[string]float64 // by kind of command; one that wrote nothing counts less
	weights        []float64          // kept only to save allocations
}

// step is what has happened since the lobby was last at rest.
type step struct {
	calls     []*call            // the answered ones
	written   map[string][]int64 // by table of the database, the first column of each row
	passed    time.Duration
	jumped    bool // the wall clock has
	restarted bool
	commits   commitCount // before it
	jobsRun   int         // before it
}

// wrote reports whether the step changed any of these tables of the database.
func (s *step) wrote(tables ...string) bool {
	return slices.ContainsFunc(tables, func(table string) bool { return s.written[table] != nil })
}

// onlyCalls reports whether all that happened in the step came from its calls.
func (s *step) onlyCalls() bool { return s.passed == 0 && !s.jumped && !s.restarted }

// emptyDatabase is made once, as migrating takes longer than most scripts.
var emptyDatabase struct {
	once sync.Once
	file *file
}

func newDiskWithDatabase(t *testing.T) *disk {
	emptyDatabase.once.Do(func() {
		d := newDisk(t)
		synctest.Test(t, func(t *testing.T) { // on the real clock, the stored uptime would differ from process to process
			l, err := lobby.Open(lobby.Config{Dir: d.dir})
			if err == nil {
				err = l.Close()
			}
			if err != nil {
				t.Fatal(err)
			}
		})
		emptyDatabase.file = d.open(databaseFile)
	})
	d := newDisk(t)
	d.replaceFiles(map[string]*file{databaseFile: emptyDatabase.file.afterCrash(0)})
	return d
}

// inWorld runs a test against a new server, with every feature's invariants. The trace may be nil.
func inWorld(t *testing.T, seed uint64, covered *coverage, trace *trace, test func(*world)) *world {
	w := &world{rng: rand.New(rand.NewPCG(seed, 0)), disk: newDiskWithDatabase(t), covered: covered, trace: trace}
	w.habits = habits{longJumps: 0.01, freshLookShare: 1, failingTries: map[string]float64{}}
	w.limits = limitsFor(seed)
	cryptotest.SetGlobalRandom(t, seed) // for codes, tokens and computer players
	defer w.history.watchForHang(t.Name())()
	synctest.Test(t, func(t *testing.T) {
		w.t, w.began, w.step.written, w.workers.arrived = t, time.Now(), map[string][]int64{}, make(chan struct{}, 1)
		for _, add := range registered {
			add(w)
		}
		defer w.end()
		defer w.failOnPanic()
		w.openStored()
		w.open()
		test(w)
	})
	return w
}

func (w *world) open() {
	config := w.limits
	config.Dir, config.Admins, config.KeepAddresses, config.TimeZone = w.disk.dir, []string{keyOf(adminName)}, time.Hour, time.UTC
	config.Log = slog.New(slog.NewTextHandler(&w.log, nil))
	config.Outside = loop.Outside{Now: w.wall.now, Go: w.workers.start, Await: w.workers.await}
	var err error
	w.ask(func() { w.lobby, err = lobby.Open(config) })
	w.noError(err)
	w.openedAt = time.Now()
	w.look()
}

func (w *world) end() {
	w.freeDisk(w.settle)
	if w.lobby != nil {
		w.ask(func() { _ = w.lobby.Close() }) // the disk may be full
	}
	_ = w.stored.db.Close()
	w.covered.addCommits(w.disk.count())
	time.Sleep(time.Second) // for the last of a crowd to be woken
}

// look waits until nothing more can happen at this instant, and then reads the
// database, the answers and what every client is shown.
func (w *world) look() {
	w.settle()
	w.readChanges()
	var answered []*call
	w.waiting = slices.DeleteFunc(w.waiting, func(c *call) bool {
		done := c.done.Load()
		if done {
			answered = append(answered, c)
			w.takeAnswer(c)
		}
		return done
	})
	for _, c := range w.clients {
		c.look()
	}
	for _, c := range answered {
		for _, f := range w.answerHooks {
			f(c)
		}
	}
	w.verify(w.alwaysTrue)
}

// freeDisk lets all that waits go on, and calls each after every commit.
func (w *world) freeDisk(each func()) {
	w.workers.slow = false
	for each(); w.disk.releaseOne(); {
		each()
	}
	w.disk.hold(false)
}

// rest ends a step: it frees the disk, and checks every invariant.
func (w *world) rest() {
	w.freeDisk(w.look)
	w.disk.failCommits(0, 0)
	w.disk.failStatements(0, 0)
	if len(w.waiting) > 0 {
		w.failf("%s has no answer, though the disk is free", w.waiting[0])
	}
	if w.disk.isFull() || w.diskFailed() || w.step.restarted {
		w.troubledAt = time.Now()
	}
	w.verify(w.trueAtRest)
	clear(w.step.written)
	w.step = step{written: w.step.written, commits: w.disk.count(), jobsRun: w.workers.jobsRun}
	for _, c := range w.clients {
		c.before, c.news = c.status, nil
	}
}

// diskFailed reports whether this step had reason to complain of the disk.
func (w *world) diskFailed() bool { return w.disk.count().failed > w.step.commits.failed }

// calmFor reports whether the server has run for so long on a disk that works, so that every retry has been made.
func (w *world) calmFor(d time.Duration) bool { return time.Since(w.troubledAt) > d }

// pass lets time go by.
func (w *world) pass(d time.Duration) {
	w.look()
	w.logf("%v pass", d)
	w.record("pass", d)
	over := time.NewTimer(d)
	for end := time.Now().Add(d); time.Now().Before(end); w.settle() {
		select {
		case <-over.C:
		case <-w.workers.arrived:
		}
	}
	w.readChanges()
	w.step.passed += d
	w.covered.served += d
	for _, f := range w.timeHooks {
		f(d)
	}
	w.look()
}

func (w *world) holdCommits() {
	w.logf("the disk holds its syncs")
	w.disk.hold(true)
}

func (w *world) releaseOneCommit() {
	w.logf("the disk lets one sync through")
	w.disk.releaseOne()
	w.look()
}

func (w *world) setDiskFull(full bool) {
	w.logf("the disk is full: %v", full)
	if w.disk.setFull(full); !full {
		w.troubledAt = time.Now()
	}
}

func (w *world) verify(invariants []invariant) {
	outer := w.checking // an invariant may take steps of its own
	for _, i := range invariants {
		if !strings.Contains(*ignored, i.name) {
			w.checking = i.name + ": "
			i.check()
		}
	}
	w.checking = outer
}

func (w *world) logf(format string, args ...any) {
	w.history.add(time.Since(w.began), format, args)
}

func (w *world) failf(format string, args ...any) {
	w.t.Helper()
	w.t.Fatalf("%s%s\n%s", w.checking, fmt.Sprintf(format, args...), &w.history)
}

// failOnPanic lets a long run go on with its next seed.
func (w *world) failOnPanic() {
	if cause := recover(); cause != nil {
		w.failf("panic: %v\n%s", cause, debug.Stack())
	}
}

func (w *world) noError(err error) {
	if err != nil {
		w.t.Helper()
		w.failf("%v", err)
	}
}
