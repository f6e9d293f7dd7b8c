//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// converse runs a documented bot with a script in the place of ssh, for what a real server
// does only by chance, or after minutes. A line in braces is sent to the bot, and any other
// is the command that the bot has to send next.
func converse(t *testing.T, program []string, lines ...string) {
	t.Parallel()
	script := "#!/bin/sh\n"
	for _, line := range lines {
		if strings.HasPrefix(line, "{") {
			script += fmt.Sprintf("echo '%s'\n", line)
		} else {
			script += fmt.Sprintf(`read -r got; [ "$got" = '%s' ] || wrong="${wrong:-got $got, want %[1]s}"`+"\n", line)
		}
	}
	script += `echo '{"type":"bye","reason":"kicked","message":"'"${wrong:-as expected}"'"}'`
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "ssh"), []byte(script), 0o700))
	bot := documented(t, program, "127.0.0.1:1")
	bot.Env = append(os.Environ(), "PATH="+dir+":"+os.Getenv("PATH"))
	out, _ := bot.CombinedOutput() // both bots fail when they are sent away
	contains(t, string(out), "as expected")
}

const hello = `{"type":"hello","name":"mybot"}`

// viewOf returns a view in which red may only throw that sign.
func viewOf(seq int, waiting, sign string) string {
	return fmt.Sprintf(`{"type":"view","code":"KXQ7MD","seq":%d,"phase":"opening","you":"red","waiting":[%q],`+
		`"legal":["throw %s"],"figures":{},"clock":null}`, seq, waiting, sign)
}

// Blue throws just before red, and the view of that comes after red's ok.
var staleView = []string{
	viewOf(2, "red", "rock"), "throw rock",
	`{"type":"ok","seq":4}`, viewOf(3, "red", "paper"), viewOf(4, "red", "scissors"), "throw scissors",
}

func TestTheResidentBotSkipsAStaleViewAfterItsOK(t *testing.T) {
	converse(t, python(t, "## resident.py"), append([]string{
		hello, "matches", `{"type":"ok"}`, "offers", `{"type":"ok"}`}, staleView...)...)
}

func TestTheDocumentedBotSkipsAStaleViewAfterItsOK(t *testing.T) {
	converse(t, python(t, "## A complete bot"), append([]string{
		hello, "new duel bots=easy", `{"type":"ok"}`}, staleView...)...)
}

func TestTheResidentBotHasAnOverdueOpponentResigned(t *testing.T) {
	table := `{"type":"table","you":"red","seats":{"red":{"ready":false,"overdue":false},"blue":{"ready":false,"away":true,"overdue":%t}}}`
	converse(t, python(t, "## resident.py"),
		hello, "matches", viewOf(3, "blue", ""), `{"type":"ok"}`, "offers", `{"type":"ok"}`,
		fmt.Sprintf(table, false), fmt.Sprintf(table, true), "absent blue resign")
}
