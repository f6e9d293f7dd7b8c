package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestCommitsGetPastTheDrivesCache(t *testing.T) {
	d := mustOpen(t, t.TempDir())
	var full, synchronous int
	check(t, d.conn.QueryRowContext(t.Context(), `PRAGMA fullfsync`).Scan(&full))
	check(t, d.conn.QueryRowContext(t.Context(), `PRAGMA synchronous`).Scan(&synchronous))
	if full != 1 || synchronous != 2 {
		t.Fatal(full, synchronous)
	}
}

func TestAFullDiskIsNotCalledDamage(t *testing.T) {
	dir := t.TempDir()
	db, err := openFile(filepath.Join(dir, File), "_pragma=max_page_count(1)")
	check(t, err)
	defer db.Close()
	_, fromSQLite := db.Exec(`CREATE TABLE more (n)`)
	for _, err := range []error{fromSQLite, &os.PathError{Op: "write", Path: File, Err: syscall.ENOSPC}} {
		err = Explain(dir, Explain(dir, err))
		if !errors.Is(err, ErrDiskFull) || strings.Count(err.Error(), "free some space") != 1 {
			t.Error(err)
		}
	}
}

func TestVerifyFindsADamagedPage(t *testing.T) {
	dir := t.TempDir()
	check(t, mustOpen(t, dir).Close())
	check(t, Verify(t.Context(), dir))
	db, err := openFile(filepath.Join(dir, File), "mode=rw")
	check(t, err)
	var offset int64
	check(t, db.QueryRow(`SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'matches'`).Scan(&offset))
	check(t, db.Close())
	file, err := os.OpenFile(filepath.Join(dir, File), os.O_WRONLY, 0)
	check(t, err)
	_, err = file.WriteAt([]byte("scribble"), offset)
	check(t, errors.Join(err, file.Close()))
	if err := Verify(t.Context(), dir); !errors.Is(err, ErrDamaged) {
		t.Fatal(err)
	}
}

func TestLookingAtAnEmptiedDatabaseKeepsItsLog(t *testing.T) {
	path := filepath.Join(t.TempDir(), File)
	check(t, errors.Join(os.WriteFile(path, nil, 0o600), os.WriteFile(path+"-wal", []byte("commits"), 0o600)))
	if _, err := Probe(filepath.Dir(path)); !errors.Is(err, ErrNoDatabase) {
		t.Fatal(err)
	}
	_, err := os.Stat(path + "-wal")
	check(t, err)
}

func TestProbeTellsOfAMigrationToCome(t *testing.T) {
	dir := t.TempDir()
	d := mustOpen(t, dir)
	for _, want := range []bool{false, true} {
		if outdated, err := Probe(dir); outdated != want || err != nil {
			t.Fatal(outdated, err)
		}
		_, err := d.pool.Exec(`DELETE FROM goose_db_version WHERE version_id > 0`)
		check(t, err)
	}
}
