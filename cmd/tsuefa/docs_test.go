package main

import (
	"context"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
	"tsuefa/lobby"
)

const root = "../.."

func doc(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join(root, "docs", name))
	check(t, err)
	return strings.ReplaceAll(string(text), `\|`, "|")
}

// block returns the first fenced block after a mark.
func block(text, mark string) string {
	_, text, _ = strings.Cut(text, mark)
	_, text, _ = strings.Cut(text, "```")
	_, text, _ = strings.Cut(text, "\n")
	text, _, _ = strings.Cut(text, "```")
	return text
}

func TestTheDocumentedBotFinishesAMatch(t *testing.T) {
	for _, needed := range []string{"python3", "ssh"} {
		if _, err := exec.LookPath(needed); err != nil {
			t.Skip(needed + " is not installed")
		}
	}
	_, port, _ := net.SplitHostPort(start(t).address)
	ctx, cancel := context.WithTimeout(t.Context(), sshtest.Patience)
	defer cancel()
	out, err := exec.CommandContext(ctx, "python3", "-c", block(doc(t, "protocol.md"), "### A complete bot"),
		"-F", "none", "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile="+os.DevNull, "-p", port, "guest@127.0.0.1").CombinedOutput()
	if err != nil || !regexp.MustCompile(`result: (win red|win blue|draw)\n`).Match(out) {
		t.Fatalf("%v\n%s", err, out)
	}
}

func TestTheDocumentedRecordIsValid(t *testing.T) {
	succeeds(t, run(t, block(doc(t, "protocol.md"), "## Record"), "replay", "-", "--json"), `"winners":["red"]`)
}

func TestTheDocumentedErrorCodesAreThoseOfTheSource(t *testing.T) {
	declared := map[string]bool{}
	declaration := regexp.MustCompile(`(?:\brefusal\(|Refusal\{Code: )"(\w+)"`)
	check(t, fs.WalkDir(os.DirFS(root), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.HasPrefix(path, "tui/") {
			return err
		}
		source, err := os.ReadFile(filepath.Join(root, path))
		for _, found := range declaration.FindAllSubmatch(source, -1) {
			declared[string(found[1])] = true
		}
		return err
	}))
	_, table, _ := strings.Cut(doc(t, "protocol.md"), "## Error codes")
	for _, cell := range regexp.MustCompile(`(?m)^\|[^|]*`).FindAllString(table, -1) {
		for _, code := range regexp.MustCompile("`(\\w+)`").FindAllStringSubmatch(cell, -1) {
			if !declared[code[1]] {
				t.Error("documented, but not in the source:", code[1])
			}
			delete(declared, code[1])
		}
	}
	for code := range declared {
		t.Error("not documented:", code)
	}
}

func TestEveryCommandAndFlagIsDocumented(t *testing.T) {
	protocol, hosting := doc(t, "protocol.md"), doc(t, "settings.md")+doc(t, "limits.md")
	for _, usage := range lobby.Commands() {
		if !strings.Contains(protocol, "`"+usage+"`") {
			t.Error("not documented:", usage)
		}
	}
	for _, f := range serveFlags() {
		want := "`--" + f.Name + "`"
		if _, err := strconv.Atoi(strings.TrimSuffix(f.PlaceHolder, "s")); err == nil {
			want += " | " + f.PlaceHolder + " |"
		}
		if !strings.Contains(hosting, want) {
			t.Error("not documented:", want)
		}
	}
}
