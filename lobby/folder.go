package lobby

import (
	"tsuefa/lobby/internal/backup"
	"tsuefa/lobby/internal/store"
)

// The names of the host keys in the data folder. Backups include them.
const (
	HostKeyFile    = backup.HostKeyFile
	RSAHostKeyFile = backup.RSAHostKeyFile // for clients that cannot use the first
)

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
func Backup(dir, file string) error { return backup.Write(dir, file) }

// Restore unpacks a backup into a data folder that has no database, or an
// emptied one. Host keys that are there must be the backup's own.
func Restore(dir, file string) error { return backup.Restore(dir, file) }

// RestoreHostKeys takes from a backup only the host keys that a data folder has lost.
func RestoreHostKeys(dir, file string) error { return backup.RestoreHostKeys(dir, file) }
