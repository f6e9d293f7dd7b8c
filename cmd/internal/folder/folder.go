// Package folder looks after a server's data folder: it makes the host keys,
// and notices when a folder that was in use has lost them or its database.
package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"tsuefa/lobby"
)

const (
	lockFile     = "lock" // every release leaves it in a folder that it has used
	databaseFile = "tsuefa.db"

	// firstStartFile is there until the folder is whole for the first time, so
	// that a first start that was cut short is not taken for a loss.
	firstStartFile = "first-start"
)

// WasUsed reports whether a server has kept its data in the folder before. People delete lock files, so a host key
// together with a database counts too. Either of those alone does not, because a host may copy it to a new folder.
func WasUsed(dir string) bool {
	has := func(name string) bool { return exists(filepath.Join(dir, name)) }
	hadKey := slices.ContainsFunc(hostKeys, func(k hostKey) bool { return has(k.file) || has(k.file+publicSuffix) })
	hadDatabase := has(databaseFile) || has(databaseFile+"-wal")
	return !has(firstStartFile) && (has(lockFile) || hadKey && hadDatabase)
}

// CheckNothingLost returns an error if a used folder has lost its database or a host key. The error says what the host
// can do about it.
func CheckNothingLost(dir string) error {
	if !WasUsed(dir) {
		return nil
	}
	if errors.Is(lobby.ProbeDatabase(dir), lobby.ErrNoDatabase) {
		return fmt.Errorf("the data folder %[1]s was in use, but its database %[2]s is missing or empty.\n"+
			"  To restore it from a backup:            tsuefa restore FILE --data %[1]s\n"+
			"  To start afresh, without any accounts:  tsuefa init --data %[1]s", dir, databaseFile)
	}
	for _, key := range hostKeys {
		if key.lost(dir) {
			return fmt.Errorf("the data folder %[1]s was in use, but its host key %[2]s is missing.\n"+
				"  To restore it from a backup:                       tsuefa restore FILE --host-keys --data %[1]s\n"+
				"  To start afresh, with a key that clients warn of:  tsuefa init --data %[1]s", dir, key.file)
		}
	}
	return nil
}

// Prepare makes a new folder and notes that its first start has begun. For a used folder it is CheckNothingLost.
func Prepare(dir string) error {
	if WasUsed(dir) {
		return CheckNothingLost(dir)
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("cannot make the data folder (choose another with --data): %w", lobby.ExplainDisk(dir, err))
	}
	if err := os.WriteFile(filepath.Join(dir, firstStartFile), nil, 0o600); err != nil {
		return fmt.Errorf("cannot write in the data folder (check its owner, or choose another with --data): %w", lobby.ExplainDisk(dir, err))
	}
	lobby.LeaveToOwner(dir, filepath.Join(dir, firstStartFile))
	return syncDir(dir)
}

// MarkComplete notes that the folder has its database and its host keys.
func MarkComplete(dir string) error {
	if err := os.Remove(filepath.Join(dir, firstStartFile)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// CheckWritable tries whether a file can be written in a folder, or, if that is yet
// to be made, in the nearest one above it.
func CheckWritable(dir string) error {
	for !exists(dir) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	file, err := os.CreateTemp(dir, ".check-")
	if err == nil {
		defer os.Remove(file.Name())
		_, err = file.Write(make([]byte, 64<<10))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", dir, lobby.ExplainDisk(dir, err))
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func syncDir(dir string) error {
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	_ = folder.Sync() // not every system can sync a folder
	return folder.Close()
}
