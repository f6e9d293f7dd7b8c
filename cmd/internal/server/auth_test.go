package server

import (
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/keylist"
	"tsuefa/cmd/internal/sshtest"
)

func TestAVisitorWithoutAKeyIsAGuestWithNoPrompt(t *testing.T) {
	if hello := start(t, nil).guest().Bot(t).Hello; !hello.Guest || hello.Name == "" || hello.Name == "root" {
		t.Fatal(hello.Raw)
	}
}

func TestEveryKindOfKeyIsKnownNextTime(t *testing.T) {
	h := start(t, nil)
	rsaKey, _ := rsa.GenerateKey(rand.Reader, 2048)
	rsaSigner, _ := gossh.NewSignerFromKey(rsaKey)
	ecKey, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	ecSigner, _ := gossh.NewSignerFromKey(ecKey)
	for name, key := range map[string]gossh.Signer{"rita": rsaSigner, "cedric": ecSigner, "edna": sshtest.NewKey()} {
		for _, user := range []string{name, "other"} {
			hello := sshtest.Visitor{Address: h.address, User: user, Keys: []gossh.Signer{key}}.Bot(t).Hello
			if hello.Guest || hello.Name != name {
				t.Errorf("%s as %s: %s", name, user, hello.Raw)
			}
		}
	}
}

func TestACertificateCountsAsItsKey(t *testing.T) {
	anna := start(t, nil).player("anna")
	anna.Bot(t)
	certificate := &gossh.Certificate{Key: anna.Keys[0].PublicKey(), CertType: gossh.UserCert, ValidPrincipals: []string{"anna"}, ValidBefore: gossh.CertTimeInfinity}
	check(t, certificate.SignCert(rand.Reader, sshtest.NewKey()))
	signer, err := gossh.NewCertSigner(certificate, anna.Keys[0])
	check(t, err)
	anna.User, anna.Keys = "other", []gossh.Signer{signer}
	if hello := anna.Bot(t).Hello; hello.Name != "anna" {
		t.Fatal(hello.Raw)
	}
}

// borrowed is somebody else's public key.
type borrowed struct{ gossh.Signer }

func (borrowed) Sign(io.Reader, []byte) (*gossh.Signature, error) {
	return nil, errors.New("no private key")
}

func TestAKeyThatDoesNotSignGivesNoIdentity(t *testing.T) {
	anna := start(t, nil).player("anna")
	anna.Bot(t)
	anna.User, anna.Keys = "other", []gossh.Signer{borrowed{anna.Keys[0]}}
	if hello := anna.Bot(t).Hello; !hello.Guest || hello.Name == "anna" {
		t.Fatal(hello.Raw)
	}
}

func TestTheUserGuestIgnoresKeys(t *testing.T) {
	guest := start(t, nil).player("guest")
	first, second := guest.Bot(t).Hello, guest.Bot(t).Hello
	if !first.Guest || !second.Guest || first.Name == second.Name {
		t.Fatal(first.Raw, second.Raw)
	}
}

func TestAPrivateServerFollowsItsFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "authorized_keys")
	list := func(before string, v sshtest.Visitor) {
		check(t, os.WriteFile(file, append([]byte(before), gossh.MarshalAuthorizedKey(v.Keys[0].PublicKey())...), 0o600))
	}
	anna, boris, admin := sshtest.Player("", "anna"), sshtest.Player("", "boris"), sshtest.Player("", "vera")
	list("\ufeff# friends\r\ntypo\r\nno-pty ", anna)
	h := start(t, func(s *settings) {
		var err error
		s.Admins = keylist.List{{Fingerprint: admin.Fingerprint()}}
		s.Members, err = keylist.Follow(file, s.Log)
		check(t, err)
	})
	anna.Address, boris.Address, admin.Address = h.address, h.address, h.address
	keptOut := func(visitors ...sshtest.Visitor) {
		t.Helper()
		for _, v := range visitors {
			if _, err := v.Dial(); err == nil {
				t.Fatalf("%q got in", v.User)
			}
		}
	}
	keptOut(boris, h.guest(), sshtest.Visitor{Address: h.address, User: "guest", Keys: anna.Keys})
	contains(t, h.log.String(), "line 2 is not a public key")
	admin.Bot(t)
	for range 10 { // as from an agent that holds many
		anna.Keys = slices.Insert(anna.Keys, 0, sshtest.NewKey())
	}
	open := anna.Bot(t).Client

	list("a line with a typo\n", boris)
	boris.Bot(t)
	keptOut(anna)
	ends(t, open.Run(t, "api", ""), exitFailure, "private")
	contains(t, h.log.String(), "line 1 is not a public key")

	check(t, os.Remove(file))
	keptOut(boris)
	if _, err := keylist.Follow(file, slog.Default()); err == nil {
		t.Fatal("a missing file was taken at start")
	}
}

func TestAKeyThatIsStruckOffLosesItsSessions(t *testing.T) {
	file := filepath.Join(t.TempDir(), "authorized_keys")
	anna, boris := sshtest.Player("", "anna"), sshtest.Player("", "boris")
	check(t, os.WriteFile(file, []byte(anna.Fingerprint()+"\n"+boris.Fingerprint()), 0o600))
	h := start(t, func(s *settings) {
		var err error
		s.Limits.Silence = 12 * time.Second // the patrol comes by twice a second
		s.Members, err = keylist.Follow(file, s.Log)
		check(t, err)
	})
	anna.Address, boris.Address = h.address, h.address
	stays, goes := anna.Bot(t), boris.Bot(t)
	check(t, os.WriteFile(file, []byte(anna.Fingerprint()), 0o600))
	goes.Hear("bye", "private_server")
	stays.OK("new duel")
}

func TestRestrictionsHoldForMembersAndAdmins(t *testing.T) {
	anna, admin := sshtest.Player("", "anna"), sshtest.Player("", "vera")
	restricted := func(v sshtest.Visitor) string {
		return `from="192.0.2.1" ` + string(gossh.MarshalAuthorizedKey(v.Keys[0].PublicKey()))
	}
	file := filepath.Join(t.TempDir(), "authorized_keys")
	check(t, os.WriteFile(file, []byte(restricted(anna)+admin.Fingerprint()), 0o600))
	h := start(t, func(s *settings) {
		trustLoopback(s)
		var err error
		s.Admins, _, err = keylist.Gather(restricted(admin))
		check(t, err)
		s.Members, err = keylist.Follow(file, s.Log)
		check(t, err)
	})
	for _, v := range []sshtest.Visitor{anna, admin} {
		v.Address, v.Header = h.address, h.from("192.0.2.1").Header
		v.Bot(t)
		v.Header = h.from("192.0.2.2").Header
		if _, err := v.Dial(); err == nil {
			t.Error(v.User, "got in from elsewhere")
		}
	}
}

// untouched is a security key made with no-touch-required, after OpenSSH's PROTOCOL.u2f.
type untouched struct{ ed25519.PrivateKey }

func (k untouched) PublicKey() gossh.PublicKey {
	key, _ := gossh.ParsePublicKey(gossh.Marshal(struct{ Type, Key, Application string }{
		gossh.KeyAlgoSKED25519, string(k.Public().(ed25519.PublicKey)), "ssh:",
	}))
	return key
}

func (k untouched) Sign(_ io.Reader, data []byte) (*gossh.Signature, error) {
	application, message, flagsAndCounter := sha256.Sum256([]byte("ssh:")), sha256.Sum256(data), []byte{0, 0, 0, 0, 1}
	blob := ed25519.Sign(k.PrivateKey, slices.Concat(application[:], flagsAndCounter, message[:]))
	return &gossh.Signature{Format: gossh.KeyAlgoSKED25519, Blob: blob, Rest: flagsAndCounter}, nil
}

func TestASecurityKeyThatNeedsNoTouchGetsIn(t *testing.T) {
	anna := start(t, nil).player("anna")
	_, key, _ := ed25519.GenerateKey(nil)
	anna.Keys = []gossh.Signer{untouched{key}}
	if hello := anna.Bot(t).Hello; hello.Guest || hello.Name != "anna" {
		t.Fatal(hello.Raw)
	}
}
