// Package keylist reads lists of public keys, written as in OpenSSH's
// authorized_keys: a server's admins, and the members of a private one.
package keylist

import (
	"net/netip"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"
)

// Key is one line of a list.
type Key struct {
	Fingerprint string
	from        []patterns // each must match
	expires     time.Time  // never, if zero
}

// List is a list of keys. A key that is listed twice gets in if either line allows it.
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
