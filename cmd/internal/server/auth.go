package server

import (
	"errors"
	"slices"
	"strings"

	"tsuefa/cmd/internal/keylist"
	"tsuefa/tui"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// guestUser is the user name that ignores the client's keys.
const guestUser = "guest"

const (
	keyExtension = "fingerprint"

	// Whether a security key must be touched is its owner's choice. Without this
	// extension, one that need not be would be hung up on.
	noTouchExtension = "no-touch-required"
)

// passwordLibraries send a password at once, without asking whether a guest needs one.
// Any password makes them a guest. Other clients are not offered the method, because
// they might ask a person for a password.
var passwordLibraries = []string{"paramiko", "libssh", "sshj", "russh"}

var errDenied = errors.New("not by this method")

// authentication lets in any key that signs, and anybody without one as a
// guest. The key travels in the permissions of its own attempt, because a
// client may also ask about keys that it cannot sign with.
func (s *Server) authentication(ctx ssh.Context) *gossh.ServerConfig {
	c := connOf(ctx)
	told := false
	config := &gossh.ServerConfig{
		MaxAuthTries: 32, // an agent may hold many keys that a private server does not know
		NoClientAuth: true,
		NoClientAuthCallback: func(client gossh.ConnMetadata) (*gossh.Permissions, error) {
			if !isGuest(client) || !s.allow("", c.address) {
				return nil, errDenied // so that the client goes on to its keys
			}
			return nil, nil
		},
		PublicKeyCallback: func(client gossh.ConnMetadata, key gossh.PublicKey) (*gossh.Permissions, error) {
			id := keylist.Fingerprint(key)
			if isGuest(client) {
				id = ""
			}
			if !s.allow(id, c.address) {
				return nil, errDenied
			}
			return &gossh.Permissions{Extensions: map[string]string{keyExtension: id, noTouchExtension: ""}}, nil
		},
		KeyboardInteractiveCallback: func(gossh.ConnMetadata, gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
			if s.allow("", c.address) {
				return nil, nil
			}
			if told { // clients try three times
				return nil, errDenied
			}
			told = true
			s.refused(errPrivate.Code, c.address)
			return nil, &gossh.BannerError{Err: errDenied, Message: s.privateBanner()}
		},
		AuthLogCallback: func(_ gossh.ConnMetadata, _ string, err error) {
			if err == nil {
				_ = s.door.admit(c, false) // past a limit it waits on, and its session is told why
			}
		},
	}
	if versionNames(c.version, passwordLibraries) && s.allow("", c.address) {
		config.PasswordCallback = func(gossh.ConnMetadata, []byte) (*gossh.Permissions, error) { return nil, nil }
	}
	if c.offerRSA && s.RSAHostKey != nil {
		config.AddHostKey(s.RSAHostKey)
	}
	return config
}

// privateBanner is sent before the client has described its terminal. So it is in English
// too, for a client that cannot show the server's language.
func (s *Server) privateBanner() string {
	explain := func(o tui.Options) string { return tui.NewMessages(tui.Terminal{}, o).Explain(errPrivate) + "\r\n" }
	return strings.Join(slices.Compact([]string{explain(s.Front()), explain(tui.Options{})}), "")
}

func isGuest(client gossh.ConnMetadata) bool { return strings.EqualFold(client.User(), guestUser) }

// versionNames reports whether a client's SSH version has one of the names, which are in lower case.
func versionNames(version string, names []string) bool {
	version = strings.ToLower(version)
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(version, name) })
}

// keyOf returns the fingerprint of the key that signed, and "" for a guest.
func keyOf(client *gossh.ServerConn) string {
	if client.Permissions == nil {
		return ""
	}
	return client.Permissions.Extensions[keyExtension]
}
