package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestPackageVersionsSortInTheOrderOfTheirCommits(t *testing.T) {
	var last string
	for _, c := range [][2]string{
		{"0.0.0+202601021504.abc1234", "0.0.0+202601021504.abc1234"}, {"1.2.0-beta-2", "1.2.0~beta.2"}, {"1.2.0-rc1", "1.2.0~rc1"},
		{"1.2.0-rc1-3-gabc1234", "1.2.0~rc1+3.gabc1234"}, {"1.2.0rc2", "1.2.0~rc2"}, {"1.2.0-rc10", "1.2.0~rc10"}, {"1.2.0", "1.2.0"},
		{"1.2.0-9-gfff0000", "1.2.0+9.gfff0000"}, {"1.2.0-10-g0001111", "1.2.0+10.g0001111"}, {"1.2.1-rc.1", "1.2.1~rc.1"},
	} {
		got := debianVersion(c[0])
		if got != c[1] {
			t.Errorf("%s: %s", c[0], got)
		}
		if dpkg, err := exec.LookPath("dpkg"); err == nil && exec.Command(dpkg, "--compare-versions", last, "lt", got).Run() != nil {
			t.Errorf("%s is not before %s", last, got)
		}
		last = got
	}
}

func TestTheNoticesCoverWhatIsLinkedAndNothingElse(t *testing.T) {
	t.Chdir("../..")
	text, err := notices(nil)
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]bool{
		"\nGo: LICENSE\n": true, "\nmodernc.org/sqlite v": true, "\ngolang.org/x/crypto v": true, ": NOTICE\n": true,
		"Permission is hereby granted": true, "pgregory.net/rapid": false,
	} {
		if strings.Contains(string(text), part) != want {
			t.Errorf("%q: want %v", part, want)
		}
	}
}

// inReleaseFolder goes to a new folder, whose dist holds these files.
func inReleaseFolder(t *testing.T, files ...string) {
	t.Chdir(t.TempDir())
	for _, file := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(file), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

// shell runs a script that needs a program of Debian's.
func shell(t *testing.T, needed, script string) string {
	if _, err := exec.LookPath(needed); err != nil {
		t.Skip(needed + " is not installed")
	}
	out, err := exec.Command("sh", "-c", script).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return string(out)
}

func TestTheSumsCoverTheFilesOfEveryRun(t *testing.T) {
	inReleaseFolder(t, debianFile("1.0", "amd64"), "dist/tsuefa_1.0_windows_amd64.zip", "dist/tsuefa_1.0_linux_amd64/tsuefa")
	err := errors.Join(writeSums(), os.WriteFile(debianFile("1.0", "amd64"), []byte("built again"), 0o644),
		os.WriteFile("dist/tsuefa_1.1_linux_arm64.tar.gz", nil, 0o644), writeSums())
	if err != nil {
		t.Fatal(err)
	}
	want := "tsuefa_1.0_amd64.deb: OK\ntsuefa_1.0_windows_amd64.zip: OK\ntsuefa_1.1_linux_arm64.tar.gz: OK\n"
	if got := shell(t, "sha256sum", "cd dist && LC_ALL=C sha256sum -c SHA256SUMS"); got != want {
		t.Error(got)
	}
}

func TestTheDocumentedInstallTakesTheLatestPackageForThisMachine(t *testing.T) {
	page, err := os.ReadFile("../../docs/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	inReleaseFolder(t, debianFile("1.9", "amd64"), debianFile("1.9", "arm64"), debianFile("1.10", "amd64"), debianFile("1.10", "arm64"))
	shell(t, "touch", "touch -t 202001010000 dist/tsuefa_1.9_*")
	arguments := regexp.MustCompile(`apt install (.*)`).FindSubmatch(page)[1]
	if got := shell(t, "dpkg", "ls "+string(arguments)); got != "./"+debianFile("1.10", runtime.GOARCH)+"\n" {
		t.Error(got)
	}
}
