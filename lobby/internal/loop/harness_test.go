package loop

import (
	"database/sql"
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/internal/work"
)

// rig is a loop on a real database, in a bubble where time passes only when told to.
// It is the loop's Owner, and its state is a list of names, in memory and as accounts.
type rig struct {
	*Loop
	t   *testing.T
	db  *store.Database
	dir string

	names     []string
	endStep   func() error
	failures  []error // that StepFailed was told of
	commits   atomic.Int64
	released  atomic.Value // the names after the last batch
	onRelease func()
}

func (*rig) BeginStep()       {}
func (r *rig) EndStep() error { return r.endStep() }

func (r *rig) Release() {
	r.released.Store(strings.Join(r.names, " "))
	r.onRelease()
}

func (r *rig) StepFailed(diskErr error) {
	undo.Save(r.Undo, &r.failures)
	r.failures = append(r.failures, diskErr)
}

func inRig(t *testing.T, test func(*testing.T, *rig)) {
	t.Parallel()
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(dir, nil)
		lobbytest.Equal(t, "opening", err, nil)
		defer db.Close()
		workers := work.NewGroup(slog.New(slog.DiscardHandler))
		defer workers.Stop()
		r := &rig{t: t, db: db, dir: dir, endStep: func() error { return nil }, onRelease: func() {}}
		r.Loop = New(Config{Database: db, Workers: workers, OnCommit: func(time.Duration) { r.commits.Add(1) }})
		r.Start(r)
		defer r.Stop(func() error { return nil })
		test(t, r)
	})
}

// remember returns a step that changes only memory.
func (r *rig) remember(name string) func() error {
	return func() error {
		undo.Save(r.Undo, &r.names)
		r.names = append(r.names, name)
		return nil
	}
}

// write returns a step that changes memory and the database.
func (r *rig) write(name string) func() error {
	return func() error {
		r.Store.CreateAccount(name, name, "", r.Now)
		return r.remember(name)()
	}
}

// then returns a step that runs several, up to the first refusal.
func then(steps ...func() error) func() error {
	return func() error {
		for _, step := range steps {
			if err := step(); err != nil {
				return err
			}
		}
		return nil
	}
}

func refusal() error { return refuse.NoTable }

// inMemory waits until the loop is idle. It sends no input, as that would run the timers that are due.
func (r *rig) inMemory() string {
	synctest.Wait()
	names, _ := r.released.Load().(string)
	return names
}

// committed is what a reader sees, by name.
func (r *rig) committed() (names string) {
	if err := r.db.Read(func(s *store.Store) error {
		names = strings.Join(lists.Map(s.AccountsWithPrefix("", 99), func(a person.Named) string { return a.Name }), " ")
		return nil
	}); err != nil {
		r.t.Error(err)
	}
	return names
}

// hold keeps the loop in a step until the returned function is called.
func (r *rig) hold() (letGo func()) {
	held := make(chan struct{})
	r.Post(func() error { <-held; return nil })
	synctest.Wait()
	return func() { close(held) }
}

// together runs the steps as one batch, and returns the codes of their answers.
func (r *rig) together(steps ...func() error) string {
	letGo, answers := r.hold(), make([]string, len(steps))
	var all sync.WaitGroup
	for i, step := range steps {
		all.Go(func() { answers[i] = codeOf(r.Do(step)) })
		synctest.Wait()
	}
	letGo()
	all.Wait()
	return strings.Join(answers, " ")
}

func codeOf(err error) string {
	if refused, ok := errors.AsType[*engine.Refusal](err); ok {
		return refused.Code
	} else if err != nil {
		return err.Error()
	}
	return "ok"
}

// sql runs a statement behind the loop's back.
func (r *rig) sql(statement string) {
	r.t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(r.dir, store.File))
	lobbytest.Equal(r.t, "opening", err, nil)
	_, err = db.Exec(statement)
	lobbytest.Equal(r.t, statement, errors.Join(err, db.Close()), nil)
}

// failWrites has the write of an account called "bad" fail as a full disk does.
func (r *rig) failWrites() {
	r.sql(`CREATE TRIGGER failure BEFORE INSERT ON accounts WHEN new.name = 'bad' BEGIN SELECT raise(ROLLBACK, 'disk full'); END`)
}

// failCommits has every commit with a new account fail, by a foreign key that is checked only then.
func (r *rig) failCommits() {
	r.sql(`CREATE TABLE orphans (parent INTEGER REFERENCES accounts DEFERRABLE INITIALLY DEFERRED);
		CREATE TRIGGER failure AFTER INSERT ON accounts BEGIN INSERT INTO orphans VALUES (-1); END`)
}

func (r *rig) mendDisk() { r.sql(`DROP TRIGGER failure`) }
