package simulation

import (
	"database/sql"
	"path/filepath"
	"testing"
	"testing/synctest"
)

// numbers is a database of one table, to test the simulated disk itself.
type numbers struct {
	t    *testing.T
	disk *disk
	db   *sql.DB
}

func withNumbers(t *testing.T, synchronous string, test func(*numbers)) {
	synctest.Test(t, func(t *testing.T) {
		n := &numbers{t: t, disk: newDisk(t)}
		n.open("FULL")
		n.must(`CREATE TABLE numbers (n)`)
		_ = n.db.Close()
		n.open(synchronous)
		defer func() { _ = n.db.Close() }()
		test(n)
	})
}

func (n *numbers) open(synchronous string) {
	db, err := sql.Open("sqlite", filepath.Join(n.disk.dir, "numbers")+"?_pragma=journal_mode(WAL)&_pragma=synchronous("+synchronous+")")
	if err != nil {
		n.t.Fatal(err)
	}
	n.db = db
}

func (n *numbers) must(statements string) {
	if _, err := n.db.Exec(statements); err != nil {
		n.t.Error(err)
	}
}

func (n *numbers) crash(keep func(unsynced int) int) {
	files, _ := n.disk.afterCrash(keep)
	n.disk.hold(false)
	n.disk.releaseOne()
	synctest.Wait()
	_ = n.db.Close()
	n.disk.replaceFiles(files)
	n.open("FULL")
}

func (n *numbers) want(stored string) {
	n.t.Helper()
	var got string
	if err := n.db.QueryRow(`SELECT coalesce(group_concat(n, ''), '') FROM numbers`).Scan(&got); err != nil || got != stored {
		n.t.Errorf("stored is %q, want %q; %v", got, stored, err)
	}
}

func TestTheDiskLosesInACrashWhatWasNotSynced(t *testing.T) {
	for synchronous, want := range map[string]string{"FULL": "1", "NORMAL": ""} {
		withNumbers(t, synchronous, func(n *numbers) {
			n.must(`INSERT INTO numbers VALUES (1)`)
			if skipped := n.disk.skippedSync(); skipped != (want == "") {
				n.t.Errorf("at %s the sync was skipped: %v", synchronous, skipped)
			}
			n.crash(func(int) int { return 0 })
			n.want(want)
		})
	}
}

func TestTheDiskKeepsAHeldCommitOnlyIfAllItsWritesArrive(t *testing.T) {
	for lost, want := range []string{"12", "1", "1"} {
		withNumbers(t, "FULL", func(n *numbers) {
			n.must(`INSERT INTO numbers VALUES (1)`)
			n.disk.hold(true)
			go n.must(`INSERT INTO numbers VALUES (2)`)
			synctest.Wait()
			n.want("1")
			n.crash(func(unsynced int) int { return max(0, unsynced-lost) })
			n.want(want)
		})
	}
}

func TestTheDiskFailsExactlyWhatItIsToldTo(t *testing.T) {
	for _, fail := range []func(*disk, int, int){(*disk).failCommits, (*disk).failStatements} {
		withNumbers(t, "FULL", func(n *numbers) {
			fail(n.disk, 2, 3)
			for i := 1; i <= 4; i++ {
				if _, err := n.db.Exec(`INSERT INTO numbers VALUES (?)`, i); (err != nil) != (i == 2 || i == 3) {
					n.t.Errorf("write %d: %v", i, err)
				}
			}
			n.want("14")
		})
	}
}

func TestTheDiskReportsNoRowThatWasRolledBack(t *testing.T) {
	withNumbers(t, "FULL", func(n *numbers) {
		n.must(`BEGIN;SAVEPOINT a;INSERT INTO numbers VALUES (1);ROLLBACK TO a;RELEASE a;INSERT INTO numbers VALUES (2);COMMIT`)
		if changes := n.disk.takeChanges(); len(changes) != 1 || changes[0].id() != 2 {
			n.t.Errorf("the changes are %v", changes)
		}
	})
}
