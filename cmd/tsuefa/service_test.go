package main

import (
	"context"
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"tsuefa/cmd/internal/sshtest"
)

func unitText(t *testing.T) string {
	unit, err := os.ReadFile(root + "/cmd/release/debian/tsuefa.service")
	check(t, err)
	return string(unit)
}

func TestUnderTheUnitACrashIsNotTakenForAWrongSetting(t *testing.T) {
	unit := unitText(t)
	contains(t, unit, "\nRestart=on-failure\n", "\nRestartPreventExitStatus=2\n", "\nLimitCORE=0\n")
	variable := regexp.MustCompile(`(?m)^Environment=(GOTRACEBACK=\w+)$`).FindStringSubmatch(unit)
	t.Parallel()
	dir := t.TempDir()
	lendRSAKey(t, dir)
	command := program(t.Context(), "--listen", "127.0.0.1:0", "--data", dir)
	h := &host{t: t}
	command.Path, command.Args = prlimit(t), append([]string{"prlimit", "--core=0"}, command.Args...)
	command.Env, command.Stderr = append(command.Env, variable[1]), &h.log
	check(t, command.Start())
	h.awaitLog("(to play)")
	check(t, command.Process.Signal(syscall.SIGQUIT)) // the runtime ends as after a panic
	if err := command.Wait(); err == nil || command.ProcessState.Exited() {
		t.Fatal(err)
	}
}

func TestTheUnitLeavesEverySettingToTheFile(t *testing.T) {
	if found := regexp.MustCompile(`EnvironmentFile|TSUEFA_\w+`).FindString(unitText(t)); found != "" {
		t.Error("the unit has", found)
	}
	contains(t, unitText(t), "\nExecStart=/usr/bin/tsuefa serve --config "+packageSettings+"\n")
}

func TestThePackagesDataFolderIsTheDefaultOfItsSettingsFile(t *testing.T) {
	defer func(usual string) { packageSettings = usual }(packageSettings)
	t.Chdir(t.TempDir())
	uses := func(text, want string) {
		t.Helper()
		packageSettings = writeText(t, text)
		if s, err := parse("--config", packageSettings); err != nil || filepath.Base(s.Data) != filepath.Base(want) {
			t.Error(text, s.Data, err)
		}
	}
	uses("TSUEFA_NAME=club", packageData)
	uses("TSUEFA_DATA=/srv/club # ours", "/srv/club")
	check(t, os.Mkdir("tsuefa-data", 0o700)) // a server that a host's own unit has run there
	uses("TSUEFA_NAME=club", "tsuefa-data")
}

func TestTheUnitOffersNoFolderThatIsEmptied(t *testing.T) {
	unit := unitText(t)
	contains(t, unit, "\nProtectSystem=strict\n", "\nInaccessiblePaths=/tmp /var/tmp -/dev/shm\n", "\nReadOnlyPaths=/run\n")
	if strings.Contains(unit, "\nPrivateTmp") {
		t.Error("PrivateTmp is emptied at each stop")
	}
}

func TestABackupFolderThatMayNotBeWrittenStopsTheStart(t *testing.T) {
	t.Parallel()
	forbidden := t.TempDir()
	check(t, os.Chmod(forbidden, 0o500))
	ctx, cancel := context.WithTimeout(t.Context(), sshtest.Patience)
	defer cancel()
	command := program(ctx, "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--backup-dir", filepath.Join(forbidden, "backups"))
	if os.Geteuid() == 0 { // root may write anywhere, unless it gives that up
		needs(t, "setpriv")
		command.Path, _ = exec.LookPath("setpriv")
		command.Args = append([]string{"setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"}, command.Args...)
	}
	out, _ := command.CombinedOutput()
	contains(t, string(out), "tsuefa: --backup-dir: cannot write in "+forbidden, "permission denied")
}

func TestTheUnitsReloadFailsForAWrongSettingAndDoesNotReadTheDatabase(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	startIn(t, dir).stop()
	database, err := os.OpenFile(filepath.Join(dir, "tsuefa.db"), os.O_WRONLY, 0)
	check(t, err)
	_, err = database.WriteAt([]byte(strings.Repeat("x", 4096)), 10*4096)
	check(t, errors.Join(err, database.Close()))
	fails(t, run(t, "", "check", "--data", dir), "damaged")

	firstStep := regexp.MustCompile(`ExecReload=\S+ (.*) /etc/default/tsuefa\nExecReload=.*HUP`).FindStringSubmatch(unitText(t))[1]
	reload := func(setting string) sshtest.Outcome {
		return run(t, "", append(strings.Fields(firstStep), writeText(t, "TSUEFA_LISTEN=127.0.0.1:0\nTSUEFA_DATA="+dir+"\n"+setting))...)
	}
	succeeds(t, reload("TSUEFA_NAME=club"), "ok")
	fails(t, reload("TSUEFA_CHAT=some"), "line 3", "TSUEFA_CHAT")
	fails(t, reload("TSUEFA_AUTHORIZED_KEYS=missing"), "missing")
	fails(t, reload("TSUEFA_BACKUP_DIR="+writeText(t, "")), "--backup-dir")
}

func TestAReloadRefusesAPortThatAnotherUserHolds(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("systemd runs only on Linux")
	}
	at := address(start(t).address)
	check(t, checkPort("--listen", at, os.Geteuid()))
	if err := checkPort("--listen", at, os.Geteuid()+1); !errors.Is(err, errPortInUse) {
		t.Error(err)
	}
}

// underSystemd starts a server as a unit of Type=notify does, and returns the socket that it reports to.
func underSystemd(t *testing.T, args ...string) (*exec.Cmd, *net.UnixConn) {
	path := filepath.Join(t.TempDir(), "s")
	socket, err := net.ListenUnixgram("unixgram", &net.UnixAddr{Name: path})
	check(t, err)
	t.Cleanup(func() { _ = socket.Close() })
	check(t, socket.SetReadDeadline(time.Now().Add(sshtest.Patience)))
	command := program(t.Context(), append(args, "--data", lendRSAKey(t, t.TempDir()))...)
	command.Env = append(command.Env, "NOTIFY_SOCKET="+path)
	check(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() }) // the end of the test's context kills it
	return command, socket
}

func receive(t *testing.T, socket *net.UnixConn) string {
	t.Helper()
	message := make([]byte, 256)
	n, err := socket.Read(message)
	check(t, err)
	return string(message[:n])
}

func TestSystemdHearsOfAStartOnlyIfItSucceeds(t *testing.T) {
	t.Parallel()
	contains(t, unitText(t), "\nType=notify\n", " AF_UNIX\n")
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer taken.Close()
	for _, wrong := range [][]string{
		{"--listen", taken.Addr().String()},
		{"--listen", "127.0.0.1:0", "--http", taken.Addr().String()},
		{"--listen", "127.0.0.1:0", "--authorized-keys", "missing"},
	} {
		command, socket := underSystemd(t, wrong...)
		if command.Wait() == nil {
			t.Fatal("started with", wrong)
		}
		// Whatever the server sent is in the socket before this.
		_, err := socket.WriteTo([]byte("nothing"), socket.LocalAddr())
		check(t, err)
		contains(t, receive(t, socket), "nothing")
	}
	_, socket := underSystemd(t, "--listen", "127.0.0.1:0")
	contains(t, receive(t, socket), "READY=1")
}
