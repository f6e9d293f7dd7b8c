package main

import (
	"encoding/json"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

type exportedLine struct{ Type, Code, Name, Text, Result, Record string }

func exportedLines(t *testing.T, out string) map[string][]exportedLine {
	t.Helper()
	byType := map[string][]exportedLine{}
	for line := range strings.Lines(out) {
		var one exportedLine
		check(t, json.Unmarshal([]byte(line), &one))
		byType[one.Type] = append(byType[one.Type], one)
	}
	return byType
}

func TestAPlayerTakesTheirDataAwayAndNobodysSecrets(t *testing.T) {
	vera := sshtest.Player("", "vera")
	h := start(t, "--admin", vera.Fingerprint())
	anna := h.player("anna")
	red, blue := anna.Bot(t), h.player("boris").Bot(t)
	won := ratedDuel(red, blue)
	aborted := sshtest.Seat("duel", red, blue)
	blue.OK("setup SSCDPPRR")
	red.OK("resign")
	running := sshtest.Seat("duel clock=3d", red, blue)
	blue.OK("setup SSCDPPRR")
	const said = `"},{"type":"key" \ '; DROP TABLE keys; привет`
	for _, line := range []string{"say " + said, "set bell off", "follow boris", "report boris slow", "puzzle", "organise arena duel", "new duel clock=3d"} {
		red.OK(line)
	}
	blue.OK("report anna a secret complaint")
	blue.OK("mute anna")

	out := succeeds(t, anna.Run(t, "export", ""), anna.Fingerprint(), `"address":"127.0.0.1"`, `"settings":{"bell":"off"}`, `"rating":1658`)
	if strings.Contains(out, "SSCDPPRR") || strings.Contains(out, "secret complaint") {
		t.Fatal(out)
	}
	lines := exportedLines(t, out)
	for _, kind := range strings.Fields("account key rating trend friend daily_seat chat tournament report reported") {
		if len(lines[kind]) != 1 {
			t.Fatalf("%d lines of %s in\n%s", len(lines[kind]), kind, out)
		}
	}
	m := lines["match"]
	if lines["chat"][0].Text != said || len(lines["ignored"]) > 0 || len(m) != 3 || m[0].Code != won || m[1].Code != aborted || m[2].Code != running || m[1].Record+m[2].Record != "" {
		t.Fatal(out)
	}
	succeeds(t, run(t, m[0].Record, "replay", "-", "--json"), `"winners":["red"]`)

	for _, got := range []sshtest.Outcome{anna.Run(t, "records", ""), h.guest().Run(t, "records BORIS", ""), h.known(vera).Run(t, "admin records", "")} {
		if all := exportedLines(t, succeeds(t, got))["match"]; len(all) != 1 || all[0].Record != m[0].Record {
			t.Fatal(got.Out)
		}
	}
	fails(t, h.guest().Run(t, "export", ""), "needs an account")
	fails(t, h.guest().Run(t, "records", ""), "needs an account")
	fails(t, anna.Run(t, "records nobody", ""), "nobody")
	fails(t, anna.Run(t, "admin records", ""), anna.Fingerprint(), "IdentitiesOnly")
	fails(t, h.guest().Run(t, "admin records", ""), "no key", "IdentitiesOnly")
}
