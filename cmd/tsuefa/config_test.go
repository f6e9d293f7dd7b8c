package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/sshtest"
)

func writeText(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestAFlagWinsOverAVariableAndThatOverTheFile(t *testing.T) {
	t.Setenv("TSUEFA_CONFIG", writeText(t, `
		TSUEFA_NAME=file
		TSUEFA_WELCOME=file
		TSUEFA_CHAT=nobody
		TSUEFA_CHAT="nobody"
		TSUEFA_LANGUAGE=
		TSUEFA_UNLIMITED=true
		TSUEFA_MAX_CHANNELS=3
		TSUEFA_DATA=/srv/club  # ours
		GOMEMLIMIT=1GiB`))
	t.Setenv("TSUEFA_NAME", "variable")
	t.Setenv("TSUEFA_WELCOME", "variable")
	s, err := parse("--name", "flag")
	check(t, err)
	if limits := s.edgeLimits(); s.Name != "flag" || s.Welcome != "variable" || s.Chat != "nobody" || s.Language != "en" || limits.Channels != 3 || limits.Connections != 0 {
		t.Fatalf("%+v", s)
	}
	var c commands
	if _, err := c.parse([]string{"backup", "-"}); err != nil || c.Backup.Data != "/srv/club" {
		t.Fatal(c.Backup, err)
	}
}

func TestAWrongLineOfTheFileIsNamed(t *testing.T) {
	for _, line := range []string{"TSUEFA_CHAT=some", "TSUEFA_NAEM=x", "tsuefa_name=x", "TSUEFA_CONFIG=x", "TSUEFA_SILENCE_TIMEOUT=0", "TSUEFA_LISTEN=x", "welcome"} {
		file := writeText(t, "# ours\n"+line)
		if _, err := parse("--config", file); err == nil || !strings.Contains(err.Error(), file+": line 2") {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestAWrongSettingEndsWithTheStatusThatIsNotRestarted(t *testing.T) {
	t.Parallel()
	for _, flag := range []string{"--config", "--admin", "--authorized-keys", "--chat"} {
		if got := tryServing(t, t.TempDir(), flag, "missing"); got.Status != 2 || !strings.Contains(got.Err, flag) {
			t.Errorf("%+v", got)
		}
	}
}

func TestCommasSeparateAdminsUnlessTheyAreEscaped(t *testing.T) {
	vera := sshtest.Player("", "vera")
	key := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(vera.Keys[0].PublicKey())))
	h := start(t, "--admin", key+` Vera\, at home, `+sshtest.Player("", "boris").Fingerprint())
	succeeds(t, h.known(vera).Run(t, "admin who", ""))
	fails(t, run(t, "", "check", "--data", h.dir, "--admin", key+" me@host,missing.txt"), `"missing.txt" is neither`)
}

func TestATypoAmongTheAdminsKeepsNoServerDown(t *testing.T) {
	vera := sshtest.Player("", "vera")
	admins := writeText(t, vera.Fingerprint()+" Vera, at home\ntypo\n")
	h := start(t, "--admin", admins)
	h.awaitLog(`(skipped.*line 2)`)
	succeeds(t, h.known(vera).Run(t, "admin who", ""))
	fails(t, run(t, "", "check", "--data", h.dir, "--admin", admins), "line 2")
	fails(t, tryServing(t, t.TempDir(), "--admin", writeText(t, "no key at all")), "line 1")
}

// hangUp sends SIGHUP, and waits for the log to tell the outcome.
func (h *host) hangUp(outcome string) {
	h.log.Clear()
	check(h.t, h.command.Process.Signal(syscall.SIGHUP))
	h.awaitLog("(" + outcome + ")")
}

func TestSIGHUPChangesTheSettingsAndDropsNobody(t *testing.T) {
	file := writeText(t, "TSUEFA_NAME=First\nTSUEFA_WELCOME=Hello")
	h := start(t, "--config", file, "--language", "en")
	rewrite := func(text string) { check(t, os.WriteFile(file, []byte(text), 0o600)) }
	red, blue := h.player("anna").Bot(t), h.guest().Bot(t)
	sshtest.Seat("duel", red, blue)

	rewrite("TSUEFA_NAME=Second\nTSUEFA_WELCOME=Tea at five\nTSUEFA_MAX_CHANNELS=1\nTSUEFA_LANGUAGE=ru")
	h.hangUp("reloaded")
	contains(t, h.log.String(), "TSUEFA_MAX_CHANNELS changes only at a restart", "TSUEFA_LANGUAGE in the file loses")
	rewrite("TSUEFA_NAME=Third\nTSUEFA_CHAT=some")
	h.hangUp("reload refused.*line 2")
	rewrite("TSUEFA_NAME=Third\nTSUEFA_ADMIN=anna")
	h.hangUp("reload refused.*--admin")

	menu := h.guest().Terminal(t, "")
	menu.Wait("Second")
	menu.Wait("Tea at five")
	sshtest.Begin(red, blue)
}

func TestAdminReloadChangesTheAdminsAndTheChatOfOpenSessions(t *testing.T) {
	vera, boris := sshtest.Player("", "vera"), sshtest.Player("", "boris")
	admins := writeText(t, vera.Fingerprint())
	file := writeText(t, "TSUEFA_ADMIN="+admins)
	h := start(t, "--config", file)
	old, next := h.known(vera).Bot(t), h.known(boris).Bot(t)
	sshtest.Seat("duel", old, next)
	next.Refused("admin reload", "not_admin")

	check(t, os.WriteFile(file, []byte("TSUEFA_CHAT=nobody\nTSUEFA_ADMIN="+admins), 0o600))
	check(t, os.WriteFile(admins, []byte(boris.Fingerprint()+"\ntypo"), 0o600))
	fails(t, h.known(vera).Run(t, "admin reload", ""), "line 2 is not a public key")
	next.OK("say still here")

	check(t, os.WriteFile(admins, []byte(boris.Fingerprint()), 0o600))
	old.OK("admin reload")
	old.Refused("admin who", "not_admin")
	old.Refused("say hello", "chat_closed")
	next.OK("admin who")
}

func TestAReloadMakesTheServerPrivateAndNamesWhatItLeaves(t *testing.T) {
	vera, anna, boris := sshtest.Player("", "vera"), sshtest.Player("", "anna"), sshtest.Player("", "boris")
	file := writeText(t, "")
	h := start(t, "--config", file, "--admin", vera.Fingerprint())
	vera, anna, boris = h.known(vera), h.known(anna), h.known(boris)
	reload := func(text string) sshtest.Outcome {
		check(t, os.WriteFile(file, []byte(text), 0o600))
		return vera.Run(t, "admin reload", "")
	}
	keptOut := func(v sshtest.Visitor) {
		t.Helper()
		if _, err := v.Dial(); err == nil {
			t.Fatalf("%q got in", v.User)
		}
	}
	member, stranger, guest := anna.Bot(t), boris.Bot(t), h.guest().Terminal(t, "")
	guest.Wait("Play now")

	fails(t, reload("TSUEFA_AUTHORIZED_KEYS=missing"), "missing")
	fails(t, reload("TSUEFA_AUTHORIZED_KEYS="+writeText(t, anna.Fingerprint()+"\ntypo")), "line 2")
	stranger.OK("new duel")

	succeeds(t, reload("TSUEFA_MAX_CHANNELS=5\nTSUEFA_DATA=elsewhere\nTSUEFA_AUTHORIZED_KEYS="+writeText(t, anna.Fingerprint())),
		"TSUEFA_MAX_CHANNELS\tneeds_restart\n", "TSUEFA_DATA\toverridden\n")
	stranger.Hear("bye", "private_server")
	guest.Status()
	guest.Restored()
	guest.Wait("private")
	keptOut(boris)
	keptOut(h.guest())
	member.OK("new duel")

	fails(t, reload("TSUEFA_AUTHORIZED_KEYS="), "line 1", "empty")
	succeeds(t, reload("TSUEFA_AUTHORIZED_KEYS="+writeText(t, boris.Fingerprint())), "ok\n")
	member.Hear("bye", "private_server")
	boris.Bot(t)

	fails(t, reload(""), "is a private server's")
	keptOut(h.guest())
	check(t, os.Remove(filepath.Join(h.dir, "private")))
	succeeds(t, reload(""), "ok\n")
	h.guest().Bot(t)
}
