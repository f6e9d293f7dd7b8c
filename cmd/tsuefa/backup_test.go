//go:build unix

package main

import (
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

func temporaries(t *testing.T, dir string) []string {
	found, err := filepath.Glob(filepath.Join(dir, ".*"))
	check(t, err)
	return found
}

func noTemporaries(t *testing.T, dirs ...string) {
	t.Helper()
	for _, dir := range dirs {
		if left := temporaries(t, dir); len(left) > 0 {
			t.Fatal("left behind:", left)
		}
	}
}

// usedFolder returns a data folder whose server has stopped, and a backup of it.
func usedFolder(t *testing.T, args ...string) (dir, archive string) {
	h := start(t, args...)
	h.stop()
	return h.dir, succeeds(t, run(t, "", "backup", "-", "--data", h.dir))
}

// stalledRestore has been given all of a backup but its last byte, and has unpacked the host key.
func stalledRestore(t *testing.T, dir, archive string) (*exec.Cmd, io.WriteCloser) {
	command := program(t.Context(), "restore", "-", "--data", dir)
	input, err := command.StdinPipe()
	check(t, err)
	check(t, command.Start())
	_, err = io.WriteString(input, archive[:len(archive)-1])
	check(t, err)
	eventually(t, "a temporary copy", func() bool {
		keys, _ := filepath.Glob(filepath.Join(dir, ".*", "host_key"))
		return len(keys) > 0
	})
	return command, input
}

func TestABackupIntoABrokenPipeSaysSoAndLeavesNothing(t *testing.T) {
	dir, _ := usedFolder(t)
	reader, writer, err := os.Pipe()
	check(t, err)
	defer writer.Close()
	check(t, reader.Close())
	var said strings.Builder
	command := program(t.Context(), "backup", "-", "--data", dir)
	command.Stdout, command.Stderr = writer, &said
	if err := command.Run(); command.ProcessState.ExitCode() != 1 {
		t.Error(err)
	}
	noTemporaries(t, dir)
	contains(t, said.String(), "cut short", "broken pipe")
}

func TestARestoreThatIsCutShortLeavesNothing(t *testing.T) {
	_, archive := usedFolder(t)
	dir := t.TempDir()
	fails(t, run(t, archive[:len(archive)/2], "restore", "-", "--data", dir), "the standard input is not a whole tsuefa backup")
	noTemporaries(t, dir)
	for _, signal := range []os.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		command, _ := stalledRestore(t, dir, archive)
		check(t, command.Process.Signal(signal))
		if command.Wait() == nil {
			t.Fatal("success after", signal)
		}
		if signal != syscall.SIGKILL {
			noTemporaries(t, dir)
		}
	}
	succeeds(t, run(t, archive, "restore", "-", "--data", dir))
	noTemporaries(t, dir)
}

func TestTheStartSweepsOldCopiesAndLeavesOneInUse(t *testing.T) {
	dir, archive := usedFolder(t)
	backups := t.TempDir()
	for _, left := range []string{dir + "/.pipe-1", dir + "/.restore-2", dir + "/.tsuefa-backup-3", backups + "/.tsuefa-backup-4"} {
		check(t, os.Mkdir(left, 0o700))
		check(t, os.WriteFile(left+"/host_key", nil, 0o600))
	}
	check(t, os.WriteFile(dir+"/.check-5", nil, 0o600))
	check(t, os.Mkdir(backups+"/.restore-notes", 0o700))
	h := startIn(t, dir, "--backup-every", "0", "--backup-dir", backups)
	check(t, os.Remove(backups+"/.restore-notes")) // the host's own is still there
	noTemporaries(t, dir, backups)
	h.stop()

	command, input := stalledRestore(t, backups, archive)
	startIn(t, dir, "--backup-every", "0", "--backup-dir", backups)
	_, err := io.WriteString(input, archive[len(archive)-1:])
	check(t, err)
	check(t, input.Close())
	check(t, command.Wait())
}

func TestRootLeavesEveryFileToTheFoldersOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give files away")
	}
	const owner = 4711
	_, archive := usedFolder(t, "--authorized-keys", writeText(t, ""))
	theirs := func() string {
		dir := t.TempDir()
		check(t, os.Chown(dir, owner, owner))
		return dir
	}
	belongs := func(dir string, want uint32) {
		t.Helper()
		check(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
			var stat syscall.Stat_t
			if syscall.Lstat(path, &stat) == nil && (stat.Uid != want || stat.Gid != want) {
				t.Errorf("%s belongs to %d:%d", path, stat.Uid, stat.Gid)
			}
			return nil
		}))
	}
	restored, fresh, elsewhere := theirs(), theirs(), t.TempDir()
	killed, _ := stalledRestore(t, restored, archive)
	check(t, killed.Process.Kill())
	_ = killed.Wait()
	var stat syscall.Stat_t
	if check(t, syscall.Stat(temporaries(t, restored)[0], &stat)); stat.Uid != owner {
		t.Error("the owner's server could not sweep what a killed restore has left")
	}
	succeeds(t, run(t, archive, "restore", "-", "--data", restored))
	succeeds(t, run(t, "", "backup", restored+"/copy", "--data", restored))
	succeeds(t, run(t, "", "backup", elsewhere+"/copy", "--data", restored))
	belongs(restored, owner)
	belongs(elsewhere, 0)

	succeeds(t, run(t, "", "init", "--data", lendRSAKey(t, fresh)))
	belongs(fresh, owner)
	startIn(t, fresh).awaitLog(`(backed up)`)
	belongs(fresh, owner) // with the log, while the server runs
}

func TestAPrivateServerComesUpPublicOnlyOnceItsMarkIsDeleted(t *testing.T) {
	members := writeText(t, "")
	original, archive := usedFolder(t, "--authorized-keys", members)
	dir := t.TempDir()
	succeeds(t, run(t, archive, "restore", "-", "--data", dir), "no settings", "was private")
	for _, dir := range []string{original, dir} {
		fails(t, tryServing(t, dir), "is a private server's", "--authorized-keys", "delete "+filepath.Join(dir, "private"))
		fails(t, run(t, "", "check", "--data", dir), "is a private server's")
	}
	startIn(t, dir, "--authorized-keys", members).stop()
	fails(t, tryServing(t, dir), "is a private server's")

	check(t, os.Remove(filepath.Join(dir, "private")))
	h := startIn(t, dir)
	h.guest().Bot(t)
	h.stop()
	archive = succeeds(t, run(t, "", "backup", "-", "--data", dir))
	dir = t.TempDir()
	succeeds(t, run(t, archive, "restore", "-", "--data", dir), "no settings", "it is public")
	startIn(t, dir)
}

func TestAHostWhoDoesNothingHasABackup(t *testing.T) {
	vera := sshtest.Player("", "vera")
	h := start(t, "--admin", vera.Fingerprint())
	file := h.awaitLog(`backed up file=(\S+)`)
	succeeds(t, run(t, "", "restore", file, "--data", t.TempDir()))
	h.player("anna").Bot(t)
	eventually(t, "the backup in the status", func() bool {
		return strings.Contains(h.known(vera).Run(t, "admin status", "").Out, "last_backup\t20")
	})
	succeeds(t, h.known(vera).Run(t, "admin status", ""),
		"version\t", "uptime\t", "online\t1 (anna)", "database\t", "free_disk\t", "backup_every\t1d\n")
	succeeds(t, run(t, "", "check", "--data", h.dir), "the last good backup")
}

func TestAnOldBackupFromBeforeAnUpgradeIsDroppedWithTheScheduleOff(t *testing.T) {
	backups := t.TempDir()
	check(t, os.WriteFile(backups+"/before-upgrade-20240101T000000Z.backup", nil, 0o600))
	h := start(t, "--backup-every", "0", "--backup-dir", backups)
	h.awaitLog(`(dropped an old backup)`)
	h.stop()
	if left, _ := os.ReadDir(backups); len(left) > 0 {
		t.Fatal(left)
	}
}

func TestFailingBackupsAreToldEverywhereUntilOneSucceeds(t *testing.T) {
	vera, backups := sshtest.Player("", "vera"), filepath.Join(t.TempDir(), "backups")
	h := start(t, "--admin", vera.Fingerprint(), "--backup-every", "1s", "--backup-dir", backups)
	vera = h.known(vera)
	present, anna := vera.Bot(t), h.player("anna").Bot(t)
	eventually(t, "a file in the folder's place", func() bool { // the server may make the folder again in between
		return os.RemoveAll(backups) == nil && os.WriteFile(backups, nil, 0o600) == nil
	})
	present.Hear("notice", "backup_failing")
	const cause = "not a directory"
	eventually(t, "the cause in the status", func() bool { return strings.Contains(vera.Run(t, "admin status", "").Out, cause) })
	succeeds(t, vera.Run(t, "admin status", ""), "state\tfailing", "backup_failing\t")
	contains(t, vera.Bot(t).Hear("notice", "backup_failing").Raw, cause)
	succeeds(t, vera.Run(t, "text", "admin status\n"), "The server's backups are failing", "needs attention", cause)
	vera.Terminal(t, "").Wait("backups are failing")
	if anna.OK("status"); anna.HasHeard("notice", "backup") {
		t.Error("a player was told")
	}
	fails(t, run(t, "", "check", "--data", h.dir), "the scheduled backup failed", cause)
	h.stop()
	fails(t, run(t, "", "check", "--data", h.dir), "the scheduled backup failed", cause)

	h = startIn(t, h.dir, "--admin", vera.Fingerprint())
	eventually(t, "a good check", func() bool { return run(t, "", "check", "--data", h.dir).Status == 0 })
	if status := succeeds(t, h.known(vera).Run(t, "admin status", "")); strings.Contains(status, "backup_failing") {
		t.Error(status)
	}
}

func TestTheStatusNamesAFailingStoreAndAFailedReload(t *testing.T) {
	vera := sshtest.Player("", "vera")
	settings := writeText(t, "")
	h := start(t, "--admin", vera.Fingerprint(), "--config", settings, "--backup-every", "0")
	admin := h.known(vera).Connect(t)
	status := func() string { return succeeds(t, admin.Run(t, "admin status", "")) }
	contains(t, status(), "last_backup\tnone", "backup_every\tnever")

	check(t, os.WriteFile(settings, []byte("TSUEFA_CHAT=some\n"), 0o600))
	check(t, h.command.Process.Signal(syscall.SIGHUP))
	eventually(t, "the failed reload", func() bool { return strings.Contains(status(), "reload_failed\t") })
	h.limitFiles("4096")
	eventually(t, "the failing store", func() bool { return strings.Contains(status(), "storage_failing\tthe disk is full") })
	contains(t, status(), "state\tfailing", "TSUEFA_CHAT")

	h.limitFiles("unlimited")
	check(t, os.WriteFile(settings, nil, 0o600))
	succeeds(t, admin.Run(t, "admin reload", ""))
	if now := status(); strings.Contains(now, "reload_failed") || strings.Contains(now, "storage_failing") {
		t.Error(now)
	}
}
