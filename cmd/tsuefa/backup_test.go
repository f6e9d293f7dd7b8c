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
	h := startIn(t, dir, "--backup-every", "0", "--backup-dir", backups)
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
	startIn(t, fresh, "--backup-every", "24h").awaitLog(`(backed up)`)
	belongs(fresh, owner) // with the log, while the server runs
}

func TestARestoredPrivateServerDoesNotComeUpPublic(t *testing.T) {
	members := writeText(t, "")
	_, archive := usedFolder(t, "--authorized-keys", members)
	dir := t.TempDir()
	succeeds(t, run(t, archive, "restore", "-", "--data", dir), "no settings", "was private")
	fails(t, tryServing(t, dir), "private server's backup", "--authorized-keys", filepath.Join(dir, "was-private"))
	fails(t, run(t, "", "check", "--data", dir), "private server's backup")
	startIn(t, dir, "--authorized-keys", members).stop()

	startIn(t, dir).stop() // from now on the settings are the host's own choice
	archive = succeeds(t, run(t, "", "backup", "-", "--data", dir))
	dir = t.TempDir()
	succeeds(t, run(t, archive, "restore", "-", "--data", dir), "no settings", "it is public")
	startIn(t, dir)
}
