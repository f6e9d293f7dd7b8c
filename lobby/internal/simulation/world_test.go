package simulation

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/lobby"
)

// world is one server, its disk and its clients, in a bubble where time passes
// only when told to. Only the test's own goroutine uses it.
type world struct {
	t       *testing.T
	rng     *rand.Rand
	began   time.Time
	lobby   *lobby.Lobby
	disk    *disk
	stored  stored
	log     serverLog
	clients []*client
	waiting []*call // sent, and not yet answered
	step    step
	features
	longJumps float64 // the share of jumps in time that last hours or days
	covered   *coverage
	history   history
	checking  string // the invariant, for a failure
}

// step is what has happened since the lobby was last at rest.
type step struct {
	calls     []*call            // the answered ones
	written   map[string][]int64 // by table of the database, the first column of each row
	passed    time.Duration
	restarted bool
	commits   commitCount // before it
}

// wrote reports whether the step changed any of these tables of the database.
func (s *step) wrote(tables ...string) bool {
	return slices.ContainsFunc(tables, func(table string) bool { return s.written[table] != nil })
}

// emptyDatabase is made once, as migrating takes longer than most scripts.
var emptyDatabase = sync.OnceValues(func() ([]byte, error) {
	dir, err := os.MkdirTemp("", "simulation")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	l, err := lobby.Open(lobby.Config{Dir: dir})
	if err == nil {
		err = l.Close()
	}
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, databaseFile))
})

// inWorld runs a test against a new server, with every feature's invariants.
func inWorld(t *testing.T, seed uint64, covered *coverage, test func(*world)) {
	w := &world{rng: rand.New(rand.NewPCG(seed, 0)), covered: covered, longJumps: 0.01}
	database, err := emptyDatabase()
	if err != nil {
		t.Fatal(err)
	}
	defer w.history.watchForHang(t.Name())()
	synctest.Test(t, func(t *testing.T) {
		w.t, w.began, w.disk, w.step.written = t, time.Now(), newDisk(t), map[string][]int64{}
		for _, add := range registered {
			add(w)
		}
		w.noError(os.WriteFile(filepath.Join(w.disk.dir, databaseFile), database, 0o600))
		w.openStored()
		defer w.end()
		w.open()
		test(w)
	})
}

func (w *world) open() {
	config := lobby.Config{Dir: w.disk.dir, Admins: []string{keyOf(adminName)}, KeepAddresses: time.Hour}
	config.Log = slog.New(slog.NewTextHandler(&w.log, nil))
	l, err := lobby.Open(config)
	w.noError(err)
	w.lobby = l
	w.look()
}

func (w *world) end() {
	w.disk.release()
	if w.lobby != nil {
		_ = w.lobby.Close() // the disk may be full
	}
	_ = w.stored.db.Close()
	w.covered.addCommits(w.disk.count())
	synctest.Wait()
}

// look waits until nothing more can happen at this instant, and then reads the
// database, the answers and what every client is shown.
func (w *world) look() {
	synctest.Wait()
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

// rest ends a step: it releases the disk, and checks every invariant.
func (w *world) rest() {
	w.disk.release()
	w.look()
	if len(w.waiting) > 0 {
		w.failf("%s has no answer, though the disk is free", w.waiting[0])
	}
	w.verify(w.trueAtRest)
	clear(w.step.written)
	w.step = step{written: w.step.written, commits: w.disk.count()}
	for _, c := range w.clients {
		c.before, c.news = c.status, nil
	}
}

// pass lets time go by.
func (w *world) pass(d time.Duration) {
	w.look()
	w.logf("%v pass", d)
	time.Sleep(d)
	synctest.Wait()
	w.readChanges()
	w.step.passed += d
	w.covered.served += d
	for _, f := range w.timeHooks {
		f(d)
	}
	w.look()
}

func (w *world) holdCommits() {
	w.logf("the disk holds its commits")
	w.disk.hold()
}

func (w *world) releaseOneCommit() {
	w.logf("the disk lets one commit through")
	w.disk.releaseOne()
	w.look()
}

func (w *world) setDiskFull(full bool) {
	w.logf("the disk is full: %v", full)
	w.disk.setFull(full)
}

// restart stops the server in good order, and starts it again on a disk with room.
func (w *world) restart(downtime time.Duration) {
	w.logf("the server stops for %v", downtime)
	w.covered.restarts++
	w.disk.release()
	if err := w.lobby.Close(); !w.disk.isFull() {
		w.noError(err)
	}
	w.startAfter(downtime)
}

// crash is a restart in which nothing more reaches the disk, not even a commit that is held.
func (w *world) crash(downtime time.Duration) {
	w.logf("the server crashes, and is down for %v", downtime)
	w.covered.crashes++
	w.disk.setFull(true)
	w.disk.release()
	_ = w.lobby.Close()
	w.startAfter(downtime)
}

func (w *world) startAfter(downtime time.Duration) {
	w.step.restarted = true
	w.look()
	for _, c := range w.clients {
		if c.session != nil {
			if c.session.Err() == nil {
				w.failf("the session of %s has outlived the server", c)
			}
			c.session.Close()
			c.session = nil
		}
	}
	time.Sleep(downtime)
	w.disk.setFull(false)
	w.open()
	w.rest()
}

func (w *world) verify(invariants []invariant) {
	for _, i := range invariants {
		if !strings.Contains(*ignored, i.name) {
			w.checking = i.name + ": "
			i.check()
		}
	}
	w.checking = ""
}

func (w *world) logf(format string, args ...any) {
	w.history.add(time.Since(w.began), format, args)
}

func (w *world) failf(format string, args ...any) {
	w.t.Helper()
	w.t.Fatalf("%s%s\n%s", w.checking, fmt.Sprintf(format, args...), &w.history)
}

func (w *world) noError(err error) {
	if err != nil {
		w.t.Helper()
		w.failf("%v", err)
	}
}
