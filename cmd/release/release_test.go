package main

import (
	"os/exec"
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
