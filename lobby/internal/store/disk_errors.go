package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// What can be wrong with a database or its disk, in words for the host.
var (
	ErrDiskFull = errors.New("the disk is full: free some space")
	ErrDamaged  = errors.New("it is damaged: move it away and restore a backup")
	ErrDisk     = errors.New("the disk is full or failing")
)

// Explain wraps an error from a folder's files in ErrDiskFull, ErrDamaged or ErrDisk, if one of them is its cause.
// Other errors, and nil, pass through.
func Explain(dir string, err error) error {
	cause := causeOf(dir, err)
	if cause == nil {
		return err
	}
	return fmt.Errorf("%w (%s)", cause, err.Error()) // as text, so that nothing is explained twice
}

func causeOf(dir string, err error) error {
	failure, fromSQLite := errors.AsType[*sqlite.Error](err)
	if !fromSQLite {
		if outOfSpace(err) {
			return ErrDiskFull
		}
		return nil
	}
	switch primary := failure.Code() & 0xff; primary {
	case sqlite3.SQLITE_FULL:
		return ErrDiskFull
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return ErrDamaged
	case sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN: // SQLite does not say why
		if outOfSpace(tryWriting(dir)) {
			return ErrDiskFull
		}
		if primary == sqlite3.SQLITE_IOERR {
			return ErrDisk
		}
	}
	return nil
}

func outOfSpace(err error) bool {
	full := []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
	if runtime.GOOS == "windows" {
		full = []syscall.Errno{39, 112} // ERROR_HANDLE_DISK_FULL and ERROR_DISK_FULL
	}
	errno, _ := errors.AsType[syscall.Errno](err)
	return slices.Contains(full, errno)
}

// tryWriting writes more than SQLite needs to open a database, and removes it.
func tryWriting(dir string) error {
	file, err := os.CreateTemp(dir, ".probe-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = io.CopyN(file, rand.Reader, 256<<10) // zeros would take no room on a disk that compresses
	return errors.Join(err, file.Close())
}
