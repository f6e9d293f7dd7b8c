package main

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"tsuefa/cmd/internal/sshtest"
)

func TestUnderTheUnitACrashIsNotTakenForAWrongSetting(t *testing.T) {
	unit, err := os.ReadFile(root + "/cmd/release/debian/tsuefa.service")
	check(t, err)
	contains(t, string(unit), "\nRestart=on-failure\n", "\nRestartPreventExitStatus=2\n", "\nLimitCORE=0\n")
	variable := regexp.MustCompile(`(?m)^Environment=(GOTRACEBACK=\w+)$`).FindStringSubmatch(string(unit))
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

func TestTheUnitLeavesWhatCanBeReloadedToTheFile(t *testing.T) {
	unit, err := os.ReadFile(root + "/cmd/release/debian/tsuefa.service")
	check(t, err)
	var names []string
	for _, f := range serveFlags() {
		if f.Tag.Has("reload") {
			names = append(names, f.Envs[0])
		}
	}
	contains(t, string(unit), "\nUnsetEnvironment="+strings.Join(names, " ")+"\n")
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
