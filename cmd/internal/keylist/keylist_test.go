package keylist

import (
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
	t.Chdir(filepath.Dir(file))
	for text, want := range map[string][]string{
		line: {anna}, " " + anna: {anna}, file: {boris}, anna + ", " + boris: {anna, boris},
		line + " Anna, at home, work/laptop":                   {anna},
		line + " Anna, at home," + other + " Boris,jr":         {anna, boris},
		line + " Anna, at home," + boris:                       {anna, boris},
		line + " Anna," + file:                                 {anna, boris},
		anna + " Anna, at home," + boris:                       {anna, boris},
		line + " Anna,keys":                                    {anna, boris},
		line + ` Anna\,/home`:                                  {anna},
		line + ` a,no-pty,from="::1,10.0.0.1" ` + other + " b": {anna, boris},
	} {
		if got, _, err := Gather(text); err != nil || !slices.Equal(got.Fingerprints(), want) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{
		" ", "anna", anna[:20], anna + " " + boris, line[:40], "anna," + line, line + ",boris", write(t, "typo\n"+line), `command="x" ` + line,
		line + " Anna," + boris[:20], line + " Anna," + other[:40], line + " Anna," + file + "s", line + " Anna,boris.pub",
	} {
		if got, skipped, err := Gather(text); err == nil && len(skipped) == 0 {
			t.Errorf("%q: %v", text, got)
		}
	}
}
