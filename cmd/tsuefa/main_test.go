package main

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/sshtest"
	"tsuefa/lobby"
)

var binary = flag.String("binary", "", "test this `program` in place of the test binary's own main")

const asMain = "RUN_AS_TSUEFA"

var (
	check      = sshtest.Check
	contains   = sshtest.Contains
	eventually = sshtest.Eventually
)

// TestMain doubles as the program, so that the tests need no second build.
func TestMain(m *testing.M) {
	if os.Getenv(asMain) != "" {
		main()
		return
	}
	// Most tests wait for a server or a disk, so more of them fit than there are cores.
	_ = flag.Set("test.parallel", strconv.Itoa(4*runtime.GOMAXPROCS(0))) // an argument still wins
	os.Exit(m.Run())
}

// program prepares a run. Leading arguments such as TSUEFA_NAME=x are its environment.
func program(ctx context.Context, args ...string) *exec.Cmd {
	env := []string{asMain + "=1", "GORACE=halt_on_error=1 atexit_sleep_ms=0", "GOGC=800"} // a short run is mostly collecting otherwise
	for len(args) > 0 && strings.HasPrefix(args[0], "TSUEFA_") {
		env, args = append(env, args[0]), args[1:]
	}
	path, _ := os.Executable()
	if *binary != "" {
		path = *binary
	}
	command := exec.CommandContext(ctx, path, args...)
	command.Env = env
	return command
}

// run runs the program to its end.
func run(t *testing.T, input string, args ...string) sshtest.Outcome {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), sshtest.Patience)
	defer cancel()
	command := program(ctx, args...)
	var out, errs strings.Builder
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &out, &errs
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return sshtest.Outcome{Out: out.String(), Err: errs.String(), Status: command.ProcessState.ExitCode()}
}

func succeeds(t *testing.T, got sshtest.Outcome, parts ...string) string {
	t.Helper()
	if got.Status != 0 {
		t.Fatalf("%+v", got)
	}
	contains(t, got.Out, parts...)
	return got.Out
}

func fails(t *testing.T, got sshtest.Outcome, parts ...string) {
	t.Helper()
	if got.Status <= 0 {
		t.Fatalf("%+v", got)
	}
	contains(t, got.Err, parts...)
}

// host is a running server process.
type host struct {
	t       *testing.T
	dir     string
	address string
	command *exec.Cmd
	ended   chan struct{}
	log     sshtest.Log
}

// start runs a server in a new data folder, alongside other tests.
func start(t *testing.T, args ...string) *host {
	t.Helper()
	t.Parallel()
	return startIn(t, t.TempDir(), args...)
}

func startIn(t *testing.T, dir string, args ...string) *host {
	t.Helper()
	h := launch(t, dir, args...)
	h.address = "127.0.0.1:" + h.awaitLog(`listening.*127\.0\.0\.1:(\d+)`)
	h.awaitLog(`(to play)`)
	return h
}

// launch does not wait for the server to listen.
func launch(t *testing.T, dir string, args ...string) *host {
	t.Helper()
	if entries, err := os.ReadDir(dir); err == nil && len(entries) == 0 {
		lendRSAKey(t, dir)
	}
	h := &host{t: t, dir: dir, ended: make(chan struct{})}
	h.command = program(context.Background(), append([]string{"TSUEFA_LISTEN=127.0.0.1:0", "TSUEFA_DATA=" + dir}, args...)...)
	h.command.Stderr = &h.log
	check(t, h.command.Start())
	go func() {
		_ = h.command.Wait() // its state has the status
		close(h.ended)
	}()
	t.Cleanup(func() {
		h.kill()
		if log := h.log.String(); strings.Contains(log, "DATA RACE") || strings.Contains(log, "panic") {
			t.Error(log)
		}
	})
	return h
}

var sharedRSAKey = sync.OnceValue(func() []byte {
	key, _ := rsa.GenerateKey(rand.Reader, 2048)
	block, _ := ssh.MarshalPrivateKey(key, "")
	return pem.EncodeToMemory(block)
})

// lendRSAKey saves the server in a folder the time that making one takes: seconds, with -race.
func lendRSAKey(t *testing.T, dir string) string {
	check(t, os.WriteFile(filepath.Join(dir, lobby.RSAHostKeyFile), sharedRSAKey(), 0o600))
	return dir
}

// awaitLog returns what the pattern's group matches, once it is logged.
func (h *host) awaitLog(pattern string) string {
	h.t.Helper()
	var found []string
	eventually(h.t, pattern, func() bool {
		select {
		case <-h.ended:
			h.t.Fatal("the server has ended:\n" + h.log.String())
		default:
		}
		found = regexp.MustCompile(pattern).FindStringSubmatch(h.log.String())
		return found != nil
	})
	return found[1]
}

// kill is kill -9.
func (h *host) kill() {
	_ = h.command.Process.Kill() // it may have ended already
	<-h.ended
}

// stop is SIGTERM, after which the server must end well.
func (h *host) stop() {
	h.t.Helper()
	check(h.t, h.command.Process.Signal(syscall.SIGTERM))
	if <-h.ended; !h.command.ProcessState.Success() {
		h.t.Fatal(h.command.ProcessState, h.log.String())
	}
}

func (h *host) guest() sshtest.Visitor             { return sshtest.Guest(h.address) }
func (h *host) player(name string) sshtest.Visitor { return sshtest.Player(h.address, name) }

// known brings a visitor of another server, or of none yet, to this one.
func (h *host) known(v sshtest.Visitor) sshtest.Visitor {
	v.Address = h.address
	return v
}

func (h *host) bots(names ...string) (bots []*sshtest.Bot) {
	for _, name := range names {
		bots = append(bots, h.player(name).Bot(h.t))
	}
	return bots
}
