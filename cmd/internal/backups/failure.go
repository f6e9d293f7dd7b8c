package backups

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"tsuefa/lobby"
)

// failureFile is in the data folder while the latest scheduled backup has failed. It
// holds the time and the cause, for "tsuefa check", which is another process.
const failureFile = "backup-failure"

// Failure returns why the latest scheduled backup has failed, or nil. The server need not be running.
func (k *Keeper) Failure() error {
	text, err := os.ReadFile(filepath.Join(k.Data, failureFile))
	if err != nil {
		return nil //nolint:nilerr // there is none, or the whole folder cannot be read
	}
	return errors.New(cmp.Or(strings.TrimSpace(string(text)), "the scheduled backup failed, and the disk had no room to note why"))
}

// recordFailure takes nil for a success.
func (k *Keeper) recordFailure(failure error) {
	path := filepath.Join(k.Data, failureFile)
	if failure == nil {
		_ = os.Remove(path)
		return
	}
	text := "the scheduled backup failed at " + time.Now().UTC().Format("2006-01-02 15:04 UTC") + ": " + failure.Error() + "\n"
	_ = os.WriteFile(path+".new", []byte(text), 0o600) // on a full disk, an empty file still tells of the failure
	lobby.LeaveToOwner(k.Data, path+".new")
	_ = os.Rename(path+".new", path)
	k.failures.Add(1)
	k.Log.Error("the scheduled backup failed", "error", failure)
}
