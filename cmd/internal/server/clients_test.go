package server

import (
	"context"
	"encoding/json"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/keylist"
	"tsuefa/cmd/internal/sshtest"
)

// workshop runs other people's SSH programs in a home of their own.
type workshop struct {
	t          *testing.T
	home, port string
}

func newWorkshop(t *testing.T, h *host, programs ...string) workshop {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(program + " is not installed")
		}
	}
	_, port, _ := net.SplitHostPort(h.address)
	return workshop{t, t.TempDir(), port}
}

func (w workshop) run(words ...string) string {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(w.t.Context(), sshtest.Patience)
	defer cancel()
	command := exec.CommandContext(ctx, words[0], words[1:]...)
	var errs strings.Builder
	command.Dir, command.Env, command.Stderr = w.home, []string{"HOME=" + w.home, "PATH=" + os.Getenv("PATH")}, &errs
	out, err := command.Output()
	if err != nil {
		w.t.Fatalf("%v: %v\n%s", words, err, &errs)
	}
	return string(out)
}

// expect connects with the client, and checks who it is taken for: "" is a guest.
func (w workshop) expect(name, client, user string) {
	w.t.Helper()
	var hello sshtest.Message
	check(w.t, json.Unmarshal([]byte(w.run(append(strings.Fields(client), user+"@127.0.0.1", "api")...)), &hello))
	if hello.Type != "hello" || hello.Guest != (name == "") || name != "" && hello.Name != name {
		w.t.Fatalf("%s as %s: %+v", client, user, hello)
	}
}

func TestOpenSSH(t *testing.T) {
	w := newWorkshop(t, start(t, nil), "ssh", "ssh-keygen")
	ssh := "ssh -F none -o IdentitiesOnly=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=known -p " + w.port
	w.expect("", ssh+" -i none", "anna")
	w.expect("", ssh+" -i none -o BatchMode=yes", "guest")
	for _, kind := range []string{"rsa", "ecdsa", "ed25519"} {
		w.run("ssh-keygen", "-q", "-t", kind, "-N", "", "-f", kind)
		w.expect(kind, ssh+" -o BatchMode=yes -i "+kind, kind)
		w.expect(kind, ssh+" -i "+kind, "other")
	}
	check(t, os.Remove(filepath.Join(w.home, "ecdsa")))
	w.expect("ed25519", ssh+" -i ecdsa -i ed25519", "other") // the first is offered, but cannot sign
}

func TestPuTTY(t *testing.T) {
	h := start(t, nil)
	w := newWorkshop(t, h, "plink", "puttygen")
	plink := "plink -batch -hostkey " + gossh.FingerprintSHA256(h.HostKey.PublicKey()) + " -P " + w.port
	w.run("puttygen", "-t", "ed25519", "--new-passphrase", os.DevNull, "-o", "key.ppk")
	w.expect("", plink, "anna")
	w.expect("boris", plink+" -i key.ppk", "boris")
	w.expect("boris", plink+" -i key.ppk", "other")
}

func TestDropbear(t *testing.T) {
	w := newWorkshop(t, start(t, nil), "dbclient", "dropbearkey")
	dbclient := "dbclient -y -y -p " + w.port
	w.run("dropbearkey", "-t", "ed25519", "-f", "key")
	w.expect("", dbclient, "anna")
	w.expect("boris", dbclient+" -i key", "boris")
	w.expect("boris", dbclient+" -i key", "other")
}

func TestParamikoIsAGuestWithAnEmptyPassword(t *testing.T) {
	const python = "/usr/bin/python3" // where a distribution's paramiko is
	if exec.Command(python, "-c", "import paramiko").Run() != nil {
		t.Skip("paramiko is not installed")
	}
	w := newWorkshop(t, start(t, nil))
	contains(t, w.run(python, "-c", `
import paramiko, sys
client = paramiko.SSHClient()
client.set_missing_host_key_policy(paramiko.AutoAddPolicy())
client.connect("127.0.0.1", int(sys.argv[1]), "guest", password="")
print(client.exec_command("api")[1].readline())`, w.port), `"guest":true`)
}

func TestOnlyALibraryOnAPublicServerIsOfferedAPassword(t *testing.T) {
	members := filepath.Join(t.TempDir(), "authorized_keys")
	check(t, os.WriteFile(members, gossh.MarshalAuthorizedKey(sshtest.NewKey().PublicKey()), 0o600))
	public, private := start(t, nil), start(t, func(s *settings) {
		var err error
		s.Members, err = keylist.Follow(members, s.Log)
		check(t, err)
	})
	for version, library := range map[string]bool{"paramiko_2.12.0": true, "libssh2_1.10.0": true, "OpenSSH_9.2p1": false, "PuTTY_Release_0.78": false, "dropbear_2022.83": false, "Go": false} {
		for _, h := range []*host{public, private} {
			asked := false
			client, err := gossh.Dial("tcp", h.address, &gossh.ClientConfig{
				User: "anna", ClientVersion: "SSH-2.0-" + version, HostKeyCallback: gossh.FixedHostKey(h.HostKey.PublicKey()),
				Auth: []gossh.AuthMethod{gossh.PasswordCallback(func() (string, error) { asked = true; return "", nil })},
			})
			if err == nil {
				client.Close()
			}
			if want := library && h == public; asked != want || (err == nil) != want {
				t.Errorf("%s, public %v: asked %v, and got %v", version, h == public, asked, err)
			}
		}
	}
}
