package folder

import (
	"crypto"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"

	"tsuefa/lobby"
)

// HostKeys are how players' clients know the server.
type HostKeys struct{ Ed25519, RSA ssh.Signer }

type hostKey struct {
	file     string
	generate func() (crypto.PrivateKey, error)
}

var (
	ed25519Key = hostKey{lobby.HostKeyFile, func() (crypto.PrivateKey, error) {
		_, key, err := ed25519.GenerateKey(nil)
		return key, err
	}}
	rsaKey = hostKey{lobby.RSAHostKeyFile, func() (crypto.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 3072) }}

	hostKeys = []hostKey{ed25519Key, rsaKey}
)

// publicSuffix ends the name of a key's public half, which lies beside it.
const publicSuffix = ".pub"

// lost reports whether a used folder once had this key. A folder from the first release never had an RSA key, so that
// key counts as lost only if its public half is still there.
func (k hostKey) lost(dir string) bool {
	path := filepath.Join(dir, k.file)
	return !exists(path) && (k.file == lobby.HostKeyFile || exists(path+publicSuffix))
}

// ReadHostKeys returns the keys that a folder has, and nil for the others.
func ReadHostKeys(dir string) (HostKeys, error) {
	first, firstErr := ed25519Key.read(dir)
	second, secondErr := rsaKey.read(dir)
	return HostKeys{first, second}, errors.Join(firstErr, secondErr)
}

// MakeHostKeys makes the keys that a folder lacks, and returns their files.
// A key that cannot be read is never replaced: players' clients remember it.
func MakeHostKeys(dir string) (made []string, err error) {
	for _, key := range hostKeys {
		path := filepath.Join(dir, key.file)
		if !exists(path) {
			if err := key.create(path); err != nil {
				return made, fmt.Errorf("cannot make the host key: %w", lobby.ExplainDisk(dir, err))
			}
			made = append(made, path)
		}
		lobby.LeaveToOwner(dir, path) // root may have copied it there
		signer, err := key.read(dir)
		if err != nil {
			return made, err
		}
		line := ssh.MarshalAuthorizedKey(signer.PublicKey())
		if written, _ := os.ReadFile(path + publicSuffix); string(written) != string(line) {
			_ = writeAtomically(path+publicSuffix, line) // a server can do without it
		}
	}
	return made, nil
}

func (k hostKey) read(dir string) (ssh.Signer, error) {
	path := filepath.Join(dir, k.file)
	if !exists(path) {
		return nil, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the host key (%w): make the file readable for this user", err)
	}
	key, err := ssh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("the host key %s is unusable (%w): move it away, and then restore it from a backup "+
			"with tsuefa restore FILE --host-keys, or start afresh with tsuefa init", path, err)
	}
	if signer, ok := key.(ssh.AlgorithmSigner); ok && k.file == lobby.RSAHostKeyFile { // not with SHA-1
		if key, err = ssh.NewSignerWithAlgorithms(signer, []string{ssh.KeyAlgoRSASHA512, ssh.KeyAlgoRSASHA256}); err != nil {
			return nil, fmt.Errorf("the host key %s is not an RSA key", path)
		}
	}
	return key, nil
}

func (k hostKey) create(path string) error {
	key, err := k.generate()
	if err != nil {
		return err
	}
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return err
	}
	return writeAtomically(path, pem.EncodeToMemory(block))
}

// writeAtomically leaves a whole file or none, even if the machine loses power.
func writeAtomically(path string, content []byte) error {
	file, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	lobby.LeaveToOwner(filepath.Dir(path), file.Name())
	_, err = file.Write(content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	return syncDir(filepath.Dir(path))
}
