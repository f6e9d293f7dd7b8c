package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

// refused parses the arguments, and expects an error with these parts.
func refused(t *testing.T, args []string, parts ...string) {
	t.Helper()
	if _, err := parse(args...); err == nil {
		t.Errorf("%q was accepted", args)
	} else {
		contains(t, err.Error(), parts...)
	}
}

func withFile(t *testing.T, text string) []string { return []string{"--config", writeText(t, text)} }

func TestANearMissIsRefused(t *testing.T) {
	for name, intended := range map[string]string{
		"TSUEFA_AUTHORISED_KEYS": "AUTHORIZED_KEYS", "tsuefa_authorized_keys": "AUTHORIZED_KEYS", "TSUEFA_AUTHORIZED_KEY": "AUTHORIZED_KEYS",
		"TSUFEA_AUTHORIZED_KEYS": "AUTHORIZED_KEYS", "TSUEFA_AUTH_KEYS": "AUTHORIZED_KEYS", "TSUEFA_AUTHORIZED_KEYS_FILE": "AUTHORIZED_KEYS",
		"TSUEFA_DATA_DIR": "DATA", "TSUEFA_ADMINS": "ADMIN", "TSUEFA_BACKUPS_DIR": "BACKUP_DIR", "TSUEFA_CONF": "CONFIG",
		"TSUEFA_KEYS": "AUTHORIZED_KEYS", "TSUEFA_ALLOWED_KEYS": "AUTHORIZED_KEYS", "TSUEFA_AUTHORISED_KEYS_FILE": "AUTHORIZED_KEYS", "TSUEFA_ADMIN_KEYS": "ADMIN",
	} {
		t.Run(name, func(t *testing.T) {
			refused(t, withFile(t, name+"=x"), "line 1", name, "did you mean TSUEFA_"+intended+"?")
			t.Setenv(name, "x")
			refused(t, nil, name, "did you mean TSUEFA_"+intended+"?")
			refused(t, []string{"backup", "-"}, name)
		})
	}
	for _, name := range []string{"AUTHORIZED_KEYS", "authorised_keys", "SSH_AUTHORIZED_KEYS", "DATA", "TSUEFA-AUTHORIZED-KEYS"} {
		refused(t, withFile(t, name+"=x"), "line 1")
	}
	t.Setenv("TSUEFA-AUTHORIZED-KEYS", "x")
	refused(t, nil, "did you mean")
}

func TestOtherUnknownVariablesAreLogged(t *testing.T) {
	names := []string{"TSUEFA_PORT", "TSUEFA_SERVICE_HOST", "TSUEFA_PORT_2222_TCP_ADDR", "TSUEFA_HTTP_PORT", "TSUEFA_ADMIN_SERVICE_PORT_SSH", "TSUEFA_VERSION"}
	for _, name := range append(names, "TSUEFA", "NAME", "AUTHORIZED_KEYS") {
		t.Setenv(name, "x")
	}
	h := startIn(t, t.TempDir(), "TSUEFA_PORT=tcp://10.0.0.1:2222")
	contains(t, h.log.String(), "TSUEFA_PORT is not a setting")
	var c commands
	_, err := c.parse(withFile(t, "GOMEMLIMIT=1GiB\nTZ=UTC\nLANG=C\nHOME=/\nOTHER_NAME=x"))
	check(t, err)
	contains(t, strings.Join(c.config.notes, "\n"), append(names, "GOMEMLIMIT")...)
}

func TestAnEmptyValueNeverLeavesAServerPublicOrWithoutItsData(t *testing.T) {
	for flag, name := range map[string]string{"--authorized-keys": "TSUEFA_AUTHORIZED_KEYS", "--data": "TSUEFA_DATA", "--config": "TSUEFA_CONFIG"} {
		t.Run(name, func(t *testing.T) {
			refused(t, []string{flag, ""}, flag, "empty")
			refused(t, []string{flag + "="}, flag, "empty")
			refused(t, withFile(t, name+"="), "line 1")
			t.Setenv(name, "")
			refused(t, nil, name, "empty")
		})
	}
	t.Setenv("TSUEFA_AUTHORIZED_KEYS", "")
	if s, err := parse(withFile(t, "TSUEFA_AUTHORIZED_KEYS=keys")...); err != nil || s.AuthorizedKeys != "keys" {
		t.Fatal(s.AuthorizedKeys, err)
	}
}

func TestNoLineOfTheFileUndoesAnother(t *testing.T) {
	refused(t, withFile(t, "TSUEFA_BACKUP_DIR=D:\\backups\\\nTSUEFA_AUTHORIZED_KEYS=keys"), "line 1", `ends with \`)
	refused(t, withFile(t, "TSUEFA_DATA=/srv/club\nTSUEFA_DATA=/var/lib/tsuefa"), "line 2", "line 1")
}

func TestTwoSettingsOnOneLineAreRefused(t *testing.T) {
	// The first three are what >> makes of a file that has no last newline.
	for _, before := range []string{"TSUEFA_NAME=Club", "#TSUEFA_BACKUP_KEEP=7", `#TSUEFA_NAME="Our club"`, "TSUEFA_NAME=Club ", "TZ=UTC; "} {
		refused(t, withFile(t, before+"TSUEFA_AUTHORIZED_KEYS=keys"), "line 1", "TSUEFA_AUTHORIZED_KEYS", "a line of its own")
	}
	_, err := parse(withFile(t, "#TSUEFA_CHAT=all\n# Or \"TSUEFA_CHAT=nobody\".\nexport TSUEFA_NAME=Club # was TSUEFA_NAME=Rook")...)
	check(t, err)
	t.Setenv("TSUEFA_NAME", "Club TSUEFA_AUTHORIZED_KEYS=keys")
	refused(t, nil, "TSUEFA_NAME", "TSUEFA_AUTHORIZED_KEYS")
}

func TestAFlagOrAVariableInAnotherEncodingIsRefused(t *testing.T) {
	const club = "\xca\xeb\xf3\xe1" // in Windows-1251
	for _, flag := range []string{"--name", "--welcome", "--data", "--backup-dir"} {
		refused(t, []string{flag, club}, flag, "UTF-8")
	}
	t.Setenv("TSUEFA_NAME", club)
	refused(t, nil, "--name", "UTF-8")
}

func TestATildeIsTheHomeFolderAndNothingElseOfAShellsIsTakenForAName(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	check(t, os.WriteFile(filepath.Join(home, "conf"), []byte("TSUEFA_DATA=~/club\nTSUEFA_BACKUP_DIR=\"~\""), 0o600))
	t.Setenv("TSUEFA_CONFIG", "~/conf")
	s, err := parse("--authorized-keys=~/keys")
	if err != nil || s.Data != filepath.Join(home, "club") || s.BackupDir != home || s.AuthorizedKeys != filepath.Join(home, "keys") {
		t.Fatal(s.Data, s.BackupDir, s.AuthorizedKeys, err)
	}
	for _, flag := range []string{"--data", "--backup-dir", "--authorized-keys", "--config"} {
		for path, cause := range map[string]string{
			"$HOME/club": "variable", "/home/${USER}/club": "variable", `%APPDATA%\club`: "variable", "~anna/club": "home folder",
			"“club”": "quote", "‘club’": "quote", `"club"`: "quote", "club ": "space", "club\r": "cannot be seen",
			"club  # ours": "comment", "club ; ours": "comment", "club // ours": "comment",
		} {
			refused(t, []string{flag, path}, flag, cause)
		}
	}
}

func TestARelativeDataFolderIsNotMadeAfreshFromAnotherWorkingFolder(t *testing.T) {
	for text, dir := range map[string]string{"TSUEFA_DATA=club": "club", "": "tsuefa-data"} {
		args := withFile(t, text)
		check(t, os.Mkdir(filepath.Join(filepath.Dir(args[1]), dir), 0o700))
		t.Chdir(t.TempDir())
		refused(t, args, filepath.Join(filepath.Dir(args[1]), dir))
		t.Chdir(filepath.Dir(args[1]))
		_, err := parse(args...)
		check(t, err)
	}
}

func TestOnAPackagedHostPlainCommandsPointToThePackagesSettings(t *testing.T) {
	defer func(path string) { packageSettings = path }(packageSettings)
	packageSettings = writeText(t, "TSUEFA_DATA=/var/lib/tsuefa")
	t.Chdir(t.TempDir())
	for _, args := range [][]string{{"check"}, {"backup", "file"}, {"restore", "file"}, {"init"}} {
		refused(t, args, "no settings file was read", "--config "+packageSettings)
		for _, more := range [][]string{{"--data", "mine"}, {"--config", packageSettings}} {
			_, err := parse(append(args, more...)...)
			check(t, err)
		}
	}
	_, err := parse()
	check(t, err)
}

func TestCheckSaysWhatItReadAndWhoGetsIn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	succeeds(t, run(t, "", "check", "--data", dir), "settings file: none\n", "data folder: "+dir+"\n", "the server is public")
	file := writeText(t, "TSUEFA_AUTHORIZED_KEYS="+writeText(t, sshtest.Player("", "anna").Fingerprint()))
	succeeds(t, run(t, "", "check", "--data", dir, "--config", file), "settings file: "+file+"\n", "private; authorized keys: 1")
	fails(t, tryServing(t, dir, "--authorized-keys", writeText(t, string(sharedRSAKey()))), "line 1 begins a private key")
}
