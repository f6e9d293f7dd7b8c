package server

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"sync"

	gossh "golang.org/x/crypto/ssh"
)

// Fingerprints reads a public key, its SHA256 fingerprint, or the name of a
// file with one of those a line.
func Fingerprints(keyOrFile string) ([]string, error) {
	if id, ok := parseKey(keyOrFile); ok {
		return []string{id}, nil
	}
	ids, err := readKeys(keyOrFile)
	if errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("%q is neither a public key, a SHA256 fingerprint nor a file", keyOrFile)
	}
	return ids, err
}

func parseKey(text string) (id string, ok bool) {
	text = strings.TrimSpace(text)
	if hash, found := strings.CutPrefix(text, "SHA256:"); found {
		sum, err := base64.RawStdEncoding.DecodeString(hash)
		return text, err == nil && len(sum) == sha256.Size
	}
	key, _, _, _, err := gossh.ParseAuthorizedKey([]byte(text))
	if err != nil {
		return "", false
	}
	return fingerprint(key), true
}

// readKeys returns the good keys of a file, even along with an error.
func readKeys(path string) (ids []string, err error) {
	text, err := os.ReadFile(path)
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if id, ok := parseKey(line); ok {
			ids = append(ids, id)
		} else if err == nil {
			err = fmt.Errorf("%s: line %d is not a public key", path, i+1)
		}
	}
	return ids, err
}

// Members are who may enter a private server: the admins, and the keys of an
// authorized_keys file, which is read again whenever it has changed.
type Members struct {
	path   string
	admins []string
	log    *slog.Logger

	mu   sync.Mutex
	read os.FileInfo // the file as it was then; nil if it was missing
	keys []string
}

// ReadMembers reads an authorized_keys file, and refuses one with a bad line.
func ReadMembers(path string, admins []string, log *slog.Logger) (*Members, error) {
	m := &Members{path: path, admins: admins, log: log}
	m.read, _ = os.Stat(path) // reading reports the same error
	var err error
	m.keys, err = readKeys(path)
	return m, err
}

// allow reports whether a key, or with "" a guest, may enter.
func (m *Members) allow(key string) bool {
	if m == nil || slices.Contains(m.admins, key) {
		return true
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if now, _ := os.Stat(m.path); !unchanged(m.read, now) {
		var err error
		m.read = now
		if m.keys, err = readKeys(m.path); err != nil {
			m.log.Warn("cannot read all authorized keys", "usable", len(m.keys), "error", err)
		}
	}
	return slices.Contains(m.keys, key)
}

func unchanged(old, now os.FileInfo) bool {
	if old == nil || now == nil {
		return old == now
	}
	return os.SameFile(old, now) && old.ModTime().Equal(now.ModTime()) && old.Size() == now.Size() && old.Mode() == now.Mode()
}
