package server

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"

	gossh "golang.org/x/crypto/ssh"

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
	list("\ufeff# friends\r\n\r\nno-pty ", anna)
	h := start(t, func(s *settings) {
		var err error
		s.Members, err = ReadMembers(file, []string{admin.Fingerprint()}, s.Log)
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
	if _, err := ReadMembers(file, nil, slog.Default()); err == nil {
		t.Fatal("a missing file was taken at start")
	}
}

func TestAdminsAreNamedByKeyFingerprintOrFile(t *testing.T) {
	key := sshtest.NewKey().PublicKey()
	line, want := string(gossh.MarshalAuthorizedKey(key)), gossh.FingerprintSHA256(key)
	file := filepath.Join(t.TempDir(), "admins")
	check(t, os.WriteFile(file, []byte(line), 0o600))
	for _, text := range []string{line, want, " " + want, file} {
		if got, err := Fingerprints(text); err != nil || !slices.Equal(got, []string{want}) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "anna", want[:20], line[:40]} {
		if got, err := Fingerprints(text); err == nil {
			t.Errorf("%q: %v", text, got)
		}
	}
}
