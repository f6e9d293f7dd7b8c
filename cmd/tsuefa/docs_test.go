package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"tsuefa/engine"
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

func needs(t *testing.T, programs ...string) {
	for _, needed := range programs {
		if _, err := exec.LookPath(needed); err != nil {
			t.Skip(needed + " is not installed")
		}
	}
}

func TestTheDocumentedRecordIsValid(t *testing.T) {
	succeeds(t, run(t, block(doc(t, "records.md"), "## Format"), "replay", "-", "--json"), `"winners":["red"]`)
}

// inSource returns the first group of every match in the product's code under some folders.
func inSource(t *testing.T, pattern string, folders ...string) map[string]bool {
	found, declaration := map[string]bool{}, regexp.MustCompile(pattern)
	for _, folder := range folders {
		check(t, filepath.WalkDir(filepath.Join(root, folder), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := os.ReadFile(path)
			for _, groups := range declaration.FindAllSubmatch(source, -1) {
				found[string(groups[1])] = true
			}
			return err
		}))
	}
	return found
}

// inTables returns what is quoted in the first column of a section's tables, without their headings.
func inTables(text, heading string) map[string]bool {
	_, text, _ = strings.Cut(text, heading+"\n")
	text, _, _ = strings.Cut(text, "\n## ")
	text = regexp.MustCompile(`(?m)^.*\n\|---.*$`).ReplaceAllString(text, "")
	found := map[string]bool{}
	for _, cell := range regexp.MustCompile(`(?m)^\| .*? \|`).FindAllString(text, -1) {
		for _, quoted := range regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(cell, -1) {
			found[quoted[1]] = true
		}
	}
	return found
}

func sameSets(t *testing.T, documented, declared map[string]bool) {
	t.Helper()
	for name := range documented {
		if !declared[name] {
			t.Error("documented, but not in the source:", name)
		}
	}
	for name := range declared {
		if !documented[name] {
			t.Error("not documented:", name)
		}
	}
}

func TestTheDocumentedErrorCodesAreThoseOfTheSource(t *testing.T) {
	sameSets(t, inTables(doc(t, "protocol.md"), "## Error codes"), inSource(t, `(?:\brefusal\(|Refusal\{Code: )"(\w+)"`, "engine", "lobby", "cmd"))
}

func TestTheDocumentedNoticesAreThoseOfTheSource(t *testing.T) {
	sameSets(t, inTables(doc(t, "protocol.md"), "## Notices"), inSource(t, `\bnotice\("(\w+)"`, "lobby"))
}

func TestEveryFieldOfTheProtocolIsDocumented(t *testing.T) {
	page := doc(t, "protocol.md")
	// A field is named by a tag, by a key in a map's literal, or by an assignment to a map.
	fields := map[string]bool{}
	for _, pattern := range []string{`json:"(\w+)`, `"(\w+)": `, `\["(\w+)"\]`} {
		maps.Copy(fields, inSource(t, pattern, "lobby/protocol", "cmd/internal/api"))
	}
	for field := range fields {
		if !strings.Contains(page, "`"+field+"`") {
			t.Error("not documented:", field)
		}
	}
}

func TestTheDocumentedSettingsAreThoseOfTheSource(t *testing.T) {
	declared := inSource(t, `(?:Settings\[|\.On\()"(\w+)"`, "tui", "lobby")
	maps.Copy(declared, inSource(t, `"set (\w+)[ "]`, "tui"))
	maps.Copy(declared, inSource(t, `\{"(\w+)", "(?:auto|on|off)", `, "tui/internal/screen/settings"))
	sameSets(t, inTables(doc(t, "protocol.md"), "## Settings"), declared)
}

func TestTheDocumentedCommandsAreThoseOfTheLobby(t *testing.T) {
	documented, declared := inTables(doc(t, "protocol.md"), "## Commands"), map[string]bool{}
	maps.DeleteFunc(documented, func(usage string, _ bool) bool {
		_, err := engine.ParseAction(usage)
		return !errors.Is(err, engine.ErrUnknownAction)
	})
	for _, usage := range lobby.Commands() {
		if declared[usage] = true; strings.Contains(doc(t, "protocol.md"), "`"+usage+"`") { // it may have a section of its own
			documented[usage] = true
		}
	}
	sameSets(t, documented, declared)
}

func TestTheDocumentedAdminCommandsAreThoseOfTheLobby(t *testing.T) {
	sameSets(t, inTables(doc(t, "moderation.md"), "## Commands"), inSource(t, `\t\{"([^"]+)", `, "lobby/internal/command/admin.go"))
}

func TestTheDocumentedLinesOfAnExportAreThoseOfTheSource(t *testing.T) {
	declared := inSource(t, `\{kind: "(\w+)"`, "lobby/internal/store/export.go")
	declared["match"] = true
	sameSets(t, inTables(doc(t, "data.md"), "## Export"), declared)
}

func TestEveryFlagIsDocumented(t *testing.T) {
	hosting := doc(t, "settings.md") + doc(t, "limits.md")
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
