package folder

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"tsuefa/lobby"
)

// IsPrivate reports whether the last server that ran in the folder was private.
func IsPrivate(dir string) bool { return exists(filepath.Join(dir, lobby.PrivateFile)) }

// WasPrivate reports whether the folder was restored from a private server's
// backup, and no private server has run in it since.
func WasPrivate(dir string) bool { return exists(filepath.Join(dir, lobby.WasPrivateFile)) }

// CheckPublic returns why a server that lets everybody in must not start in the folder, or nil.
func CheckPublic(dir string) error {
	if !WasPrivate(dir) {
		return nil
	}
	return fmt.Errorf("the data folder %s was restored from a private server's backup, and these settings let everybody in.\n"+
		"  To keep it private:       give its list of keys with --authorized-keys\n"+
		"  To open it to everybody:  delete %s", dir, filepath.Join(dir, lobby.WasPrivateFile))
}

// MarkPrivate notes for the backups whether the server that runs in the folder is private.
func MarkPrivate(dir string, private bool) error {
	mark := filepath.Join(dir, lobby.PrivateFile)
	if !private {
		return os.RemoveAll(mark)
	}
	var err error
	if !exists(mark) {
		err = writeAtomically(mark, nil)
	}
	return errors.Join(err, os.RemoveAll(filepath.Join(dir, lobby.WasPrivateFile)))
}
