package server

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"

	"tsuefa/lobby"
)

// HostKey returns the data folder's host key, and makes it if there is none.
// A key that cannot be read is never replaced: players' clients remember it.
// Call it while the lobby holds the folder's lock.
func HostKey(dir string) (gossh.Signer, error) {
	path := filepath.Join(dir, lobby.HostKeyFile)
	if _, err := os.Lstat(path); errors.Is(err, os.ErrNotExist) {
		if err := writeHostKey(path); err != nil {
			return nil, fmt.Errorf("cannot make the host key: %w", err)
		}
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the host key (%w): make the file readable for this user", err)
	}
	key, err := gossh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("the host key %s is unusable (%w): bring it back from a backup, "+
			"or delete it to get a new one, about which players' SSH clients will warn", path, err)
	}
	return key, nil
}

// writeHostKey leaves a whole key or none, whenever the machine stops.
func writeHostKey(path string) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	block, err := gossh.MarshalPrivateKey(key, "")
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(pem.Encode(file, block), file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		defer dir.Close()
		_ = dir.Sync() // not every system can sync a folder
	}
	return nil
}
