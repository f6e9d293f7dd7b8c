package keylist

import (
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/sshtest"
)

func newKey() (line, fingerprint string) {
	key := sshtest.NewKey().PublicKey()
	return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key))), ssh.FingerprintSHA256(key)
}

func write(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "keys")
	sshtest.Check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestRestrictionsAreKept(t *testing.T) {
	line, key := newKey()
	now := time.Date(2030, 6, 15, 12, 0, 0, 0, time.UTC)
	for _, c := range []struct{ options, allowed, denied string }{
		{`restrict,no-X11-forwarding,environment="A=b,c"`, "192.0.2.1", ""},
		{`from="192.0.2.1"`, "192.0.2.1", "192.0.2.10"},
		{`FROM="10.0.0.0/8,2001:db8::/32"`, "2001:db8::7", "192.0.2.1"},
		{`from="192.0.2.*,!192.0.2.1?"`, "192.0.2.1", "192.0.2.13"},
		{`from="!192.0.2.1,*"`, "2001:db8::7", "192.0.2.1"},
		{`from="2001:DB8:*"`, "2001:db8::7", "2001:db9::7"},
		{`from="!192.0.2.1"`, "", "192.0.2.2"},
		{`from="192.0.2.0/24",from="192.0.2.1"`, "192.0.2.1", "192.0.2.2"},
		{`expiry-time="20300617"`, "192.0.2.1", ""},
		{`expiry-time="20300614"`, "", "192.0.2.1"},
		{`expiry-time="203006151201Z"`, "192.0.2.1", ""},
		{`expiry-time="20300615115959Z",expiry-time="20400101"`, "", "192.0.2.1"},
	} {
		list, _, err := Gather(c.options + " " + line)
		sshtest.Check(t, err)
		for address, want := range map[string]bool{c.allowed: true, c.denied: false} {
			if address != "" && list.Allows(key, netip.MustParseAddr(address), now) != want {
				t.Errorf("%s from %s: want %v", c.options, address, want)
			}
		}
	}
}

func TestEveryLineThatCannotBeKeptIsNamedAndSkipped(t *testing.T) {
	line, key := newKey()
	for start, cause := range map[string]string{
		"typo": "not a public key", `command="rsync" `: `"command" is not supported`, "cert-authority ": "cert-authority",
		"verify-required ": "verify-required", `form="192.0.2.1" `: `"form"`, `from="*.example.org" `: "*.example.org",
		`from="cafe.de" `: "cafe.de", `from="" `: "from=", `expiry-time="2030-01-01" `: "YYYYMMDD", `expiry-time="20301301" `: "YYYYMMDD",
	} {
		keys, bad, err := Read(write(t, "# friends\n"+start+line+"\n"+key+"\n"+start+line))
		if err != nil || len(keys) != 1 || len(bad) != 2 {
			t.Fatal(start, keys, bad, err)
		}
		sshtest.Contains(t, bad[0].Error(), "line 2", cause)
		sshtest.Contains(t, bad[1].Error(), "line 4", cause)
	}
}

func TestGatherTakesKeysFingerprintsAndFiles(t *testing.T) {
	line, anna := newKey()
	other, boris := newKey()
	file := write(t, other)
	t.Setenv("HOME", filepath.Dir(file))
	for text, want := range map[string][]string{
		line: {anna}, " " + anna: {anna}, file: {boris}, "~/keys": {boris}, line + " Anna, at home": {anna}, line + " " + anna: {anna},
		line + " anna\n" + other + " boris": {anna, boris},
	} {
		if got, _, err := Gather(text); err != nil || !slices.Equal(got.Fingerprints(), want) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{" ", "anna", anna[:20], anna + " " + boris, line + " " + other, line[:40], `command="x" ` + line, "$HOME/keys"} {
		if got, _, err := Gather(text); err == nil {
			t.Errorf("%q: %v", text, got)
		}
	}
}

func TestAListIsReadAsToolsPrintAndJoinIt(t *testing.T) {
	line, anna := newKey()
	other, boris := newKey()
	for _, text := range []string{
		"256 " + anna + " anna@host (ED25519)\nssh-ed25519 255 " + boris,
		"\ufeff" + line + " anna\r\n\ufeff" + other + " boris\r\n",
		line + " \xc0\xed\xed\xe0\n" + other, // nobody reads a comment, so its encoding does not matter
		line + " anna@host" + other + " boris@host", line + other, line + " anna\ufeff" + other,
	} {
		if got, bad, err := Read(write(t, text)); err != nil || bad != nil || !slices.Equal(got.Fingerprints(), []string{anna, boris}) {
			t.Errorf("%q: %v, %v, %v", text, got, bad, err)
		}
	}
}

func TestAKeyThatIsJoinedToAnotherLeavesTheFirstItsRestrictions(t *testing.T) {
	line, anna := newKey()
	other, boris := newKey()
	keys, bad, err := Read(write(t, `from="192.0.2.1" `+line+other+"\n# "+other+line))
	elsewhere := netip.MustParseAddr("192.0.2.2")
	if err != nil || bad != nil || keys.Allows(anna, elsewhere, time.Now()) || !keys.Has(anna) || !keys.Allows(boris, elsewhere, time.Now()) {
		t.Fatal(keys, bad, err)
	}
}

func TestAKeyInAnotherFormGetsOneMessageWithTheCure(t *testing.T) {
	line, anna := newKey()
	other, boris := newKey()
	blob := strings.Fields(other)[1]
	for text, cure := range map[string]string{
		"---- BEGIN SSH2 PUBLIC KEY ----\nComment: \"boris\"\n" + blob[:64] + "\n" + blob[64:] + "\n---- END SSH2 PUBLIC KEY ----": "ssh-keygen -i -f",

		"-----BEGIN PUBLIC KEY-----\nMIIB\n-----END PUBLIC KEY-----":                   "ssh-keygen -i -m PKCS8",
		"-----BEGIN RSA PUBLIC KEY-----\nMIIB\n-----END RSA PUBLIC KEY-----":           "ssh-keygen -i -m PEM",
		"-----BEGIN OPENSSH PRIVATE KEY-----\nb3Bl\n-----END OPENSSH PRIVATE KEY-----": "private key",
		"PuTTY-User-Key-File-3: ssh-ed25519\nPublic-Lines: 1\nAAAA\nPrivate-MAC: 00ff": "private key",
		"256 MD5:00:11:22:33:44:55:66:77:88:99:aa:bb:cc:dd:ee:ff boris (ED25519)":      "SHA256",

		other[:40] + "\n" + other[40:70] + "\n" + other[70:] + " boris": "one line", "ssh-ed25519\n" + blob + " boris": "one line", blob: "its type",

		other + ` borisfrom="192.0.2.1" ` + line: "more than one key", other + " #" + line: "more than one key", other + " was:" + line: "more than one key",
		other + " boris" + anna: "more than one key", boris + anna: "more than one key", "s\x00s\x00h\x00": "UTF-8",
	} {
		keys, bad, err := Read(write(t, text+"\ntypo\n"+line))
		if err != nil || len(keys) != 1 || len(bad) != 2 {
			t.Fatal(text, keys, bad, err)
		}
		sshtest.Contains(t, bad[0].Error(), "line 1 ", cure)
	}
}

func TestOnlyAChangeThatLastsIsSettled(t *testing.T) {
	line, _ := newKey()
	path := write(t, line)
	file, err := Follow(path, slog.New(slog.DiscardHandler))
	sshtest.Check(t, err)
	expect := func(what string, answers ...bool) {
		for i, want := range answers {
			if file.Settled() != want {
				t.Fatalf("%s, call %d: want %v", what, i+1, want)
			}
		}
	}
	expect("unchanged", false, false)
	sshtest.Check(t, os.Truncate(path, 0))
	expect("being saved", false)
	sshtest.Check(t, os.WriteFile(path, []byte(line), 0o600))
	expect("saved", false, true, false)
	sshtest.Check(t, os.Remove(path))
	expect("missing", false, false, false)
}
