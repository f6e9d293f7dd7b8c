package main

import (
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"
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
