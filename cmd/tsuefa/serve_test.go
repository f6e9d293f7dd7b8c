package main

import (
	"database/sql"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/alecthomas/kong"
	"golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/sshtest"
	"tsuefa/lobby"
)

func TestHelpAndVersion(t *testing.T) {
	t.Parallel()
	succeeds(t, run(t, "", "--help"), "replay", "backup", "restore", "health", "--listen", "TSUEFA_UNLIMITED")
	succeeds(t, run(t, "", "--version"), "tsuefa ")
}

func serveFlags() (flags []*kong.Flag) {
	for _, command := range new(commands).parser().Model.Children {
		if command.Name == "serve" {
			flags = command.Flags
		}
	}
	return flags
}

func TestEveryFlagOfServeIsAVariable(t *testing.T) {
	for _, f := range serveFlags() {
		if want := "TSUEFA_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_")); !reflect.DeepEqual(f.Envs, []string{want}) {
			t.Errorf("--%s has the variables %v", f.Name, f.Envs)
		}
	}
}

func parse(args ...string) (*serve, error) {
	var c commands
	_, err := c.parse(args)
	return &c.Serve, err
}

func TestTheHelpStatesTheUsualLimits(t *testing.T) {
	var stated []string
	for _, f := range serveFlags() {
		if _, err := strconv.Atoi(f.PlaceHolder); err == nil {
			stated = append(stated, "--"+f.Name+"="+f.PlaceHolder)
		}
	}
	usual, _ := parse()
	given, err := parse(append(stated, "--unlimited")...)
	check(t, err)
	if given.edgeLimits() != usual.edgeLimits() || !reflect.DeepEqual(given.lobbyConfig(), usual.lobbyConfig()) {
		t.Fatal(given.edgeLimits(), usual.edgeLimits(), given.lobbyConfig(), usual.lobbyConfig())
	}
}

func TestAWrongValueIsNamed(t *testing.T) {
	for name, value := range map[string]string{
		"listen": "nowhere", "http": ":99999", "public-address": "a b", "trusted-proxy": "10.0.0.0/99", "language": "xx",
		"chat": "some", "name": "\x1b[2J", "keep-addresses": "a month", "max-connections": "-1", "max-channels": "many",
		"silence-timeout": "0", "time-zone": "Mars/Olympus", "backup-every": "1ms", "backup-keep": "-1", "log-level": "loud", "log-format": "xml", "unlimited": "perhaps",
	} {
		t.Run(name, func(t *testing.T) {
			_, byFlag := parse("--" + name + "=" + value)
			t.Setenv("TSUEFA_"+strings.ToUpper(strings.ReplaceAll(name, "-", "_")), value)
			_, byVariable := parse()
			for _, err := range []error{byFlag, byVariable} {
				if err == nil || !strings.Contains(err.Error(), "--"+name) {
					t.Errorf("%q: %v", value, err)
				}
			}
		})
	}
}

func TestAnEmptyVariableIsNotSet(t *testing.T) {
	h := start(t, "TSUEFA_UNLIMITED=", "TSUEFA_LANGUAGE=", "TSUEFA_MAX_CONNECTIONS=")
	h.guest().Bot(t).OK("new duel")
}

func TestTheTimeZoneReachesTheLobby(t *testing.T) {
	s, err := parse("--time-zone", "Europe/Berlin")
	check(t, err)
	contains(t, s.lobbyConfig().TimeZone.String(), "Europe/Berlin")
}

func TestPublicAddresses(t *testing.T) {
	for text, want := range map[string]publicAddress{
		"play.example.org": {"play.example.org", 0}, "play.example.org:22": {"play.example.org", 22},
		"2001:db8::1": {"2001:db8::1", 0}, "[2001:db8::1]": {"2001:db8::1", 0}, "[2001:db8::1]:2022": {"2001:db8::1", 2022},
	} {
		if s, err := parse("--public-address", text); err != nil || s.PublicAddress != want {
			t.Errorf("%s: %v, %v", text, s.PublicAddress, err)
		}
	}
}

func TestWhatStopsTheStartSaysWhatToDo(t *testing.T) {
	h := start(t)
	fails(t, tryServing(t, h.dir), "already using", "--data")
	spare := t.TempDir()
	lendRSAKey(t, spare)
	fails(t, run(t, "", "--data", spare, "--listen", h.address), h.address, "already in use")
	fails(t, tryServing(t, spare, "--http", h.address), "--http", "already in use")
	fails(t, tryServing(t, h.dir, "--chat", "some"), "--chat", "established")
	fails(t, tryServing(t, h.dir, "--admin", "anna"), "--admin", "anna")
	fails(t, tryServing(t, h.dir, "--authorized-keys", "missing"), "--authorized-keys", "missing")
	h.guest().Bot(t).OK("new duel")
	h.stop()

	key := filepath.Join(h.dir, lobby.HostKeyFile)
	check(t, os.WriteFile(key, []byte("damaged"), 0o600))
	fails(t, tryServing(t, h.dir), key, "backup")
	if text, _ := os.ReadFile(key); string(text) != "damaged" {
		t.Fatal("the host key was replaced")
	}

	db, err := sql.Open("sqlite", filepath.Join(h.dir, "tsuefa.db"))
	check(t, err)
	_, err = db.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)")
	check(t, err)
	check(t, db.Close())
	fails(t, tryServing(t, h.dir), "newer release", "upgrade")
}

func TestAPortInUseIsKnownByWindowsNumberToo(t *testing.T) {
	contains(t, explainPort(&net.OpError{Op: "listen", Err: os.NewSyscallError("bind", syscall.Errno(10048))}).Error(), "already in use")
}

// pinned refuses any host key but the one whose fingerprint the server logged.
func pinned(h *host, v sshtest.Visitor) sshtest.Visitor {
	want := h.awaitLog(`host key (SHA256:[\w+/]+)`)
	v.HostKey = func(_ string, _ net.Addr, key ssh.PublicKey) error {
		if ssh.FingerprintSHA256(key) != want {
			return os.ErrInvalid
		}
		return nil
	}
	return v
}

func TestAfterSIGTERMEverybodyIsToldAndComesBackToTheMatch(t *testing.T) {
	h := start(t, "--public-address", "play.example.org:22", "--name", "The club", "--welcome", "Pairs on Friday")
	contains(t, h.log.String(), "ssh play.example.org\n")
	anna := pinned(h, h.player("anna"))
	red, blue := anna.Bot(t), h.guest().Bot(t)
	token := blue.OK("join " + red.OK("new duel").Code).Token
	sshtest.Begin(red, blue)
	menu := h.guest().Terminal(t, "")
	menu.Wait("The club")
	menu.Wait("Pairs on Friday")

	h.stop()
	red.Hear("bye", "shutdown")
	menu.Status()
	menu.Restored()
	menu.Wait("connect again")

	h = startIn(t, h.dir)
	again := h.known(anna).Bot(t)
	if view, _ := again.Next(); view.Seq != red.View.Seq || view.You != "red" {
		t.Fatal("after hello came", view.Raw)
	}
	blue = h.guest().Bot(t)
	blue.OK("resume " + strings.ToLower(token))
	sshtest.PlayOut(t, again, blue)
}

func TestABackupTakenInMidMatchIsRestoredAndTheMatchFinished(t *testing.T) {
	h := start(t)
	anna, boris := pinned(h, h.player("anna")), h.player("boris")
	red, blue := anna.Bot(t), boris.Bot(t)
	code := sshtest.Seat("duel", red, blue)
	sshtest.Begin(red, blue)
	file, dir := filepath.Join(t.TempDir(), "backup"), filepath.Join(t.TempDir(), "new")
	succeeds(t, run(t, "", "backup", file, "--data", h.dir))
	red.OK("resign")
	h.stop()

	fails(t, run(t, "", "backup", file, "--data", h.dir), "already exists")
	fails(t, run(t, "", "restore", file, "--data", h.dir), "does not overwrite")
	succeeds(t, run(t, "", "TSUEFA_DATA="+dir, "restore", file))
	h = startIn(t, dir)
	red, blue = h.known(anna).Bot(t), h.known(boris).Bot(t)
	red.AwaitPhase("move")
	sshtest.PlayOut(t, red, blue)
	succeeds(t, h.guest().Run(t, "record "+code, ""), "red move")
}

func TestABackupGoesThroughAPipe(t *testing.T) {
	h := start(t)
	anna := pinned(h, h.player("anna"))
	anna.Bot(t).OK("name annushka")
	archive, dir := succeeds(t, run(t, "", "backup", "-", "--data", h.dir)), filepath.Join(t.TempDir(), "new")
	fails(t, run(t, archive[:len(archive)/2], "restore", "-", "--data", dir), "the standard input is not a whole")
	succeeds(t, run(t, archive, "restore", "-", "--data", dir))
	if hello := startIn(t, dir).known(anna).Bot(t).Hello; hello.Name != "annushka" {
		t.Fatal(hello.Raw)
	}
}

func TestLogsHoldNoSecrets(t *testing.T) {
	h := start(t, "--log-level", "debug", "--log-format", "json")
	red, blue := h.player("anna\x1b[2J").Bot(t), h.guest().Bot(t)
	link := red.OK("link").Code
	token := blue.OK("join " + red.OK("new duel").Code).Token
	sshtest.Begin(red, blue)
	red.Refused("setup RPSRDCPS", "wrong_phase")
	h.guest().Run(t, "api resume "+token, "")
	h.guest().Run(t, "resume "+token+" oops", "")
	h.guest().Run(t, "text resume "+token[1:], "")
	h.stop()

	for line := range strings.Lines(h.log.String()) {
		if !json.Valid([]byte(line)) {
			t.Error("not JSON:", line)
		}
		for _, secret := range []string{link, token[1:], "RPSRDCPS", "rock", "scissors", "\x1b"} {
			if strings.Contains(line, secret) {
				t.Errorf("%q in %s", secret, line)
			}
		}
	}
}

func TestThirtyPupilsBehindOneAddressAllPlay(t *testing.T) {
	h := start(t)
	for range 15 {
		red, blue := h.guest().Bot(t), h.guest().Bot(t)
		blue.Refused("join ZZZZZZ", "unknown_code")
		sshtest.Seat("duel", red, blue)
		sshtest.Begin(red, blue)
	}
}
