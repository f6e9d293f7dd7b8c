package main

import (
	"database/sql"
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/sshtest"
	"tsuefa/lobby"
)

func tryServing(t *testing.T, dir string, args ...string) sshtest.Outcome {
	return run(t, "", append([]string{"--listen", "127.0.0.1:0", "--data", dir}, args...)...)
}

// shownKey returns the host key that a client with these algorithms is shown.
func (h *host) shownKey(algorithms ...string) (fingerprint string) {
	v := h.guest()
	v.HostKeyAlgorithms, v.HostKey = algorithms, func(_ string, _ net.Addr, key ssh.PublicKey) error {
		fingerprint = ssh.FingerprintSHA256(key)
		return nil
	}
	if client, err := v.Dial(); err == nil {
		client.Close()
	}
	return fingerprint
}

func TestOnlyAClientWithoutEd25519IsShownTheRSAKey(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new") // so that the server makes its own
	h := startIn(t, dir)
	usual, rsa := h.awaitLog(`host key (SHA256:\S+)`), h.awaitLog(`RSA key (SHA256:\S+)`)
	for want, got := range map[string][]string{
		usual: {h.shownKey(), h.shownKey(ssh.KeyAlgoRSASHA512, ssh.KeyAlgoED25519)},
		rsa:   {h.shownKey(ssh.KeyAlgoRSASHA512), h.shownKey(ssh.KeyAlgoRSASHA256)},
		"":    {h.shownKey(ssh.KeyAlgoRSA), h.shownKey(ssh.KeyAlgoECDSA256)},
	} {
		if got[0] != want || got[1] != want {
			t.Errorf("want %q, got %q", want, got)
		}
	}
}

func TestALossIsRefusedUntilItIsRestored(t *testing.T) {
	h := start(t)
	anna := pinned(h, h.player("anna"))
	anna.Bot(t).OK("name annushka")
	rsa, file := h.shownKey(ssh.KeyAlgoRSASHA512), filepath.Join(t.TempDir(), "backup")
	h.stop()
	succeeds(t, run(t, "", "backup", file, "--data", h.dir))
	in := func(name string) string { return filepath.Join(h.dir, name) }

	for _, c := range []struct {
		lose          func() error
		named, option string
	}{
		{func() error { return os.Truncate(in("tsuefa.db"), 0) }, "tsuefa.db is missing or empty", "--host-keys=false"},
		{func() error { return errors.Join(os.Remove(in("tsuefa.db")), os.Remove(in("host_key"))) }, "tsuefa.db", "--host-keys=false"},
		{func() error { return os.Remove(in("host_key")) }, "host_key is missing", "--host-keys"},
		{func() error { return errors.Join(os.Remove(in("lock")), os.Remove(in("host_key"))) }, "host_key is missing", "--host-keys"},
		{func() error { return os.Remove(in("host_key_rsa")) }, "host_key_rsa is missing", "--host-keys"},
	} {
		check(t, c.lose())
		fails(t, tryServing(t, h.dir), c.named, "tsuefa restore FILE", "tsuefa init --data "+h.dir)
		fails(t, run(t, "", "check", "--data", h.dir), c.named)
		succeeds(t, run(t, "", "restore", file, c.option, "--data", h.dir))
	}
	h = startIn(t, h.dir)
	if hello := h.known(anna).Bot(t).Hello; hello.Name != "annushka" || h.shownKey(ssh.KeyAlgoRSASHA512) != rsa {
		t.Fatal(hello.Raw, rsa)
	}
}

func TestInitMakesOnlyWhatIsLost(t *testing.T) {
	h := start(t)
	anna, old := h.player("anna"), h.shownKey()
	anna.Bot(t).OK("name annushka")
	h.stop()
	afresh := func(lost string) (name, key string) {
		check(t, os.Remove(filepath.Join(h.dir, lost)))
		succeeds(t, run(t, "", "init", "--data", h.dir), "Made")
		h = startIn(t, h.dir)
		defer h.stop()
		return h.known(anna).Bot(t).Hello.Name, h.shownKey()
	}
	name, key := afresh(lobby.HostKeyFile)
	if name != "annushka" || key == old {
		t.Fatal(name, key)
	}
	if name, same := afresh("tsuefa.db"); name != "anna" || same != key {
		t.Fatal(name, same)
	}
}

// withoutRoom runs the program so that no file can grow past a page, which
// fails a write as a quota or a full disk does.
func withoutRoom(t *testing.T, args ...string) sshtest.Outcome {
	command := program(t.Context(), args...)
	command.Path, command.Args = prlimit(t), append([]string{"prlimit", "--fsize=4096"}, command.Args...)
	out, _ := command.CombinedOutput()
	return sshtest.Outcome{Err: string(out), Status: command.ProcessState.ExitCode()}
}

func prlimit(t *testing.T) string {
	path, err := exec.LookPath("prlimit")
	if err != nil {
		t.Skip("prlimit is not installed")
	}
	return path
}

func (h *host) limitFiles(size string) {
	check(h.t, exec.Command(prlimit(h.t), "--pid", strconv.Itoa(h.command.Process.Pid), "--fsize="+size+":").Run())
}

func TestAFullDiskIsCalledThat(t *testing.T) {
	h := start(t)
	h.stop()
	file, restored, first := filepath.Join(t.TempDir(), "backup"), t.TempDir(), t.TempDir()
	lendRSAKey(t, first)
	const full = "the disk is full"
	fails(t, withoutRoom(t, "--listen", "127.0.0.1:0", "--data", h.dir), full)
	fails(t, withoutRoom(t, "--listen", "127.0.0.1:0", "--data", first), full)
	fails(t, withoutRoom(t, "check", "--data", h.dir), full)
	fails(t, withoutRoom(t, "backup", "-", "--data", h.dir), full)
	fails(t, withoutRoom(t, "backup", file, "--data", h.dir), full)
	succeeds(t, run(t, "", "backup", file, "--data", h.dir))
	fails(t, withoutRoom(t, "restore", file, "--data", restored), full)
	succeeds(t, run(t, "", "restore", file, "--data", restored))
	startIn(t, first) // a start that was cut short is no loss
}

func TestCheckTriesEverythingAndStartsNothing(t *testing.T) {
	admin := sshtest.Player("", "vera").Fingerprint()
	h := start(t)
	succeeds(t, run(t, "", "check", "--data", h.dir, "--listen", h.address, "--admin", admin), admin, h.shownKey(), "sound", "ok\n")
	h.stop()

	unmade := filepath.Join(t.TempDir(), "new")
	succeeds(t, run(t, "", "check", "--data", unmade), "is new")
	if left, _ := os.ReadDir(filepath.Dir(unmade)); len(left) > 0 {
		t.Error("check made", left)
	}

	members := writeText(t, admin+"\ntypo\n")
	check(t, os.Truncate(filepath.Join(h.dir, "tsuefa.db"), 8192))
	fails(t, run(t, "", "check", "--data", h.dir, "--admin", "anna", "--authorized-keys", members, "--backup-dir", members),
		"--admin", "line 2", "--backup-dir", "damaged")
}

func TestScheduledBackupsAreTakenAndTheirAgeIsAMetric(t *testing.T) {
	h := start(t, "--http", "127.0.0.1:0")
	file := h.awaitLog(`backed up file=(\S+)`)
	contains(t, file, filepath.Join(h.dir, "backups"))
	if age := h.metric("tsuefa_backup_age_seconds"); age < 0 || age > sshtest.Patience.Seconds() {
		t.Fatal(age)
	}
	succeeds(t, run(t, "", "restore", file, "--data", t.TempDir()))
}

func TestNoMigrationGoesWithoutABackup(t *testing.T) {
	t.Parallel()
	dir := lendRSAKey(t, releasedFolder(t, "format1"))
	fails(t, tryServing(t, dir, "--backup-dir", writeText(t, "")), "only after a backup", "--backup-dir")
	h := startIn(t, dir)
	file := h.awaitLog(`backed up file=(\S+before-upgrade\S+)`)
	h.stop()
	if log := startIn(t, dir).log.String(); strings.Contains(log, "before-upgrade") {
		t.Error("a backup without a migration:", log)
	}

	restored := t.TempDir()
	succeeds(t, run(t, "", "restore", file, "--data", restored))
	db, err := sql.Open("sqlite", filepath.Join(restored, "tsuefa.db"))
	check(t, err)
	defer db.Close()
	var format int
	if err := db.QueryRow(`SELECT max(version_id) FROM goose_db_version`).Scan(&format); err != nil || format != 1 {
		t.Fatal(format, err)
	}
}
