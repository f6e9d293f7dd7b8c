package main

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

var four = []string{"anna", "boris", "vera", "gleb"}

func TestWholeMatchesInEveryModeAgreeWithTheirRecords(t *testing.T) {
	h := start(t)
	bots, watcher := h.bots(four...), h.guest().Bot(t)
	for mode, seats := range map[string]int{"duel": 2, "ffa3": 3, "ffa4": 4, "pairs": 4} {
		players := bots[:seats]
		code := sshtest.Seat(mode+" clock=none", players...)
		watcher.OK("watch " + code)
		for _, b := range append([]*sshtest.Bot{watcher}, players...) {
			b.Await("the new match", func() bool { return b.View.Code == code })
		}
		sshtest.PlayOut(t, players...)
		watcher.Await("the end", func() bool {
			if watcher.View.Phase != "over" && strings.Contains(watcher.View.Raw, `"item`) {
				t.Fatal("a spectator sees", watcher.View.Raw)
			}
			return watcher.View.Phase == "over"
		})

		record := succeeds(t, h.guest().Run(t, "record "+code, ""), "mode "+mode, "player blue boris")
		replayed := views(t, succeeds(t, run(t, record, "replay", "-", "--json", "--as", "blue")))
		var live, stored map[string]any
		check(t, json.Unmarshal([]byte(bots[1].View.Raw), &live))
		check(t, json.Unmarshal([]byte(replayed[len(replayed)-1].Raw), &stored))
		for _, key := range []string{"clock", "code", "players"} {
			delete(live, key)
		}
		if !reflect.DeepEqual(live, stored) {
			t.Fatalf("%s:\n%v\n%v", mode, live, stored)
		}
		for _, b := range players {
			b.OK("leave")
		}
	}
}

func TestEveryCommandGetsOneAnswerInOrderBeforeTheEnd(t *testing.T) {
	h := start(t)
	script := []struct{ line, answer string }{
		{"\ufeffNEW  Duel\tbots=easy\r", "ok"},
		{"", ""},
		{" \t\r", ""},
		{"say " + strings.Repeat("x", 4093), "line_too_long"},
		{strings.Repeat(" ", 100_000) + "resign", "line_too_long"},
		{"say \xff\xfe", "not_text"},
		{"\x00", "unknown_command"},
		{"setup RRRRRRRR", "bad_formation"},
		{"setup rpsrdcps" + strings.Repeat(" ", 4096-14) + "\r", "ok"},
		{"leave", "still_playing"},
		{"resign", "ok"}, // with no newline after it
	}
	var lines, want, got []string
	for _, step := range script {
		if lines = append(lines, step.line); step.answer != "" {
			want = append(want, step.answer)
		}
	}
	messages := views(t, succeeds(t, h.guest().Run(t, "api", strings.Join(lines, "\n")), `"result":"aborted"`))
	for _, m := range messages {
		switch m.Type {
		case "ok":
			got = append(got, "ok")
		case "error":
			got = append(got, m.Error)
		}
	}
	if messages[0].Type != "hello" || !slices.Equal(got, want) {
		t.Fatal(got)
	}
}

func TestAFloodOfCommandsIsRefusedByName(t *testing.T) {
	h := start(t, "--max-command-rate", "1")
	out := succeeds(t, h.guest().Run(t, "api", strings.Repeat("leave\n", 5000)), `"too_fast"`, "1 commands a second")
	if answers := len(views(t, out)) - 1; answers != 5000 {
		t.Fatalf("%d answers", answers)
	}
}

func TestWrongTokensAreLimited(t *testing.T) {
	h := start(t, "--max-wrong-codes", "2")
	h.guest().Bot(t).Refused("resume FIRST", "bad_token")
	fails(t, h.guest().Run(t, "text resume SECOND", ""), "token")
	h.guest().Bot(t).Refused("resume THIRD", "too_many_guesses")
}
