package lobby

import (
	"context"
	"io"

	"tsuefa/lobby/internal/backup"
	"tsuefa/lobby/internal/disk"
	"tsuefa/lobby/internal/store"
)

// The names of the host keys in the data folder. Backups include them.
const (
	HostKeyFile    = backup.HostKeyFile
	RSAHostKeyFile = backup.RSAHostKeyFile // for clients that cannot use the first
)

// PrivateFile is an empty file that marks the data folder of a private server.
const PrivateFile = backup.PrivateFile

// ErrNotWhole says that what was to be restored is no backup, or only a part of one.
var ErrNotWhole = backup.ErrNotWhole

// ErrNoDatabase says that a data folder's database is missing, or has been emptied.
var ErrNoDatabase = store.ErrNoDatabase

// ProbeDatabase returns the reason why Open would not find a data folder's data,
// or nil. It is quick, changes nothing, and works while a server is using the folder.
func ProbeDatabase(dir string) error { return backup.Probe(dir) }

// VerifyDatabase is ProbeDatabase, and then reads all of the database for damage.
func VerifyDatabase(dir string) error { return backup.Verify(dir) }

// ExplainDisk puts "the disk is full" before an error from the files of a
// folder, if that is its cause. Other errors, and nil, pass through.
func ExplainDisk(dir string, err error) error { return store.Explain(dir, err) }

// Backup writes a consistent copy of a data folder to a new file that only its
// owner may read, also while a server is using the folder.
func Backup(ctx context.Context, dir, file string) error { return backup.Write(ctx, dir, file) }

// StreamBackup is Backup for a pipe: it leaves no file.
func StreamBackup(ctx context.Context, dir string) (*backup.Stream, error) {
	return backup.NewStream(ctx, dir)
}

// RestoreFolder unpacks a backup into a data folder that has no database, or an
// emptied one. Host keys that are there must be the backup's own.
func RestoreFolder(ctx context.Context, dir string, from io.Reader) error {
	return backup.Restore(ctx, dir, from)
}

// RestoreHostKeys takes from a backup only the host keys that a data folder has lost.
func RestoreHostKeys(ctx context.Context, dir string, from io.Reader) error {
	return backup.RestoreHostKeys(ctx, dir, from)
}

// SweepFolder removes the temporary copies that killed backups and restores have
// left in a folder. It leaves those that are in use.
func SweepFolder(dir string) { disk.Sweep(dir) }

// LeaveToOwner gives a file that root has made to the data folder's owner, if it lies in a folder of theirs.
func LeaveToOwner(data, path string) { disk.LeaveToOwner(data, path) }

// HostKeyInBackup reads only the beginning of a backup, and returns what it holds as HostKeyFile.
func HostKeyInBackup(file string) ([]byte, error) { return backup.HostKeyIn(file) }

// RoomForBackup returns the most bytes that Backup takes while it works.
func RoomForBackup(dir string) uint64 { return backup.Room(dir) }

// DiskSpace is a disk's size and what is free of it.
type DiskSpace = disk.Space

// DiskSpaceOf measures the disk that a folder is on.
func DiskSpaceOf(dir string) (DiskSpace, error) { return disk.SpaceOf(dir) }
