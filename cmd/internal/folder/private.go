package folder

import (
	"fmt"
	"path/filepath"

	"tsuefa/lobby"
)

// IsPrivate reports whether the folder is a private server's, or was restored from one's backup.
func IsPrivate(dir string) bool { return exists(filepath.Join(dir, lobby.PrivateFile)) }

// CheckPublic returns why a server that lets everybody in must not run in the folder, or nil.
func CheckPublic(dir string) error {
	if !IsPrivate(dir) {
		return nil
	}
	return fmt.Errorf("the data folder %s is a private server's, and these settings let everybody in.\n"+
		"  To keep it private:       give its list of keys with --authorized-keys\n"+
		"  To open it to everybody:  delete %s", dir, filepath.Join(dir, lobby.PrivateFile))
}

// MarkPrivate notes that the folder is a private server's. Only the host takes the mark away.
func MarkPrivate(dir string) error {
	if IsPrivate(dir) {
		return nil
	}
	return writeAtomically(filepath.Join(dir, lobby.PrivateFile), nil)
}
