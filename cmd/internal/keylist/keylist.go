// Package keylist reads lists of public keys, written as in OpenSSH's
// authorized_keys: a server's admins, and the members of a private one.
package keylist

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/hostfile"
)

// Key is one line of a list.
type Key struct {
	Fingerprint string
	from        []patterns // each must match
	expires     time.Time  // never, if zero
}

// List is some keys. One that it has twice gets in by either line.
type List []Key

// Has reports whether a key is listed, whatever its restrictions.
func (l List) Has(fingerprint string) bool {
	return slices.ContainsFunc(l, func(k Key) bool { return k.Fingerprint == fingerprint })
}

// Allows reports whether a key is listed, and keeps its restrictions.
func (l List) Allows(fingerprint string, from netip.Addr, now time.Time) bool {
	return slices.ContainsFunc(l, func(k Key) bool { return k.Fingerprint == fingerprint && k.allows(from, now) })
}

// Fingerprints names all the keys.
func (l List) Fingerprints() (all []string) {
	for _, key := range l {
		all = append(all, key.Fingerprint)
	}
	return all
}

// Fingerprint names a key. A certificate counts as the key in it, which outlives it.
func Fingerprint(key ssh.PublicKey) string {
	if certificate, ok := key.(*ssh.Certificate); ok {
		key = certificate.Key
	}
	return ssh.FingerprintSHA256(key)
}

const fingerprintPrefix = "SHA256:"

var errNoKey = errors.New("is not a public key")

// parse reads a public key, which may have options, or its SHA256 fingerprint. Either may have a comment.
func parse(text string) (key Key, comment string, err error) {
	text = strings.TrimSpace(text)
	if hash, found := strings.CutPrefix(text, fingerprintPrefix); found {
		hash, comment, _ = strings.Cut(strings.ReplaceAll(hash, "\t", " "), " ")
		if sum, err := base64.RawStdEncoding.DecodeString(hash); err != nil || len(sum) != sha256.Size || strings.Contains(comment, fingerprintPrefix) {
			return Key{}, "", errNoKey
		}
		return Key{Fingerprint: fingerprintPrefix + hash}, comment, nil
	}
	public, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(text))
	if err != nil {
		return Key{}, "", errNoKey
	}
	key.Fingerprint = Fingerprint(public)
	for _, option := range options {
		if err := key.restrict(option); err != nil {
			return Key{}, "", fmt.Errorf("has an option that cannot be kept: %w", err)
		}
	}
	return key, comment, nil
}

// Read returns the good keys of a file, and what is wrong with each other line.
func Read(path string) (keys List, bad []error, err error) {
	lines, err := hostfile.Lines(path, 64)
	for i, line := range lines {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if key, _, err := parse(line); err == nil {
			keys = append(keys, key)
		} else {
			bad = append(bad, fmt.Errorf("%s: line %d %w", path, i+1, err))
		}
	}
	return keys, bad, err
}
