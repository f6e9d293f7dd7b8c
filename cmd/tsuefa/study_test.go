package main

import (
	"encoding/json"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

func TestABotSolvesAPuzzle(t *testing.T) {
	type answer struct {
		Type   string
		Puzzle struct {
			ID, State, Answer, Flaw string
			Line                    []string
			Deal                    map[string]string
			View                    struct{ Legal []string }
		}
		Standing struct{ Level, Streak int }
	}
	h := start(t)
	ask := func(lines ...string) (last answer) {
		out := strings.Split(strings.TrimSpace(succeeds(t, h.guest().Run(t, "api", strings.Join(lines, "\n")+"\n"))), "\n")
		if check(t, json.Unmarshal([]byte(out[len(out)-1]), &last)); last.Type != "ok" {
			t.Fatal(lines, out)
		}
		return last
	}
	open := "puzzle " + ask("puzzle next").Puzzle.ID
	shown := ask(open, "puzzle answer").Puzzle
	wrong := shown.View.Legal[0]
	if wrong == shown.Answer {
		wrong = shown.View.Legal[1]
	}
	if p := ask(open, "solve "+wrong).Puzzle; p.State != "failed" || p.Flaw == "" || len(p.Deal) == 0 || !strings.HasSuffix(p.Line[0], wrong) {
		t.Errorf("%s gives %+v", wrong, p)
	}
	if p := ask(open, "solve "+shown.Answer).Puzzle; p.State == "failed" || p.Deal != nil {
		t.Errorf("%s gives %+v", shown.Answer, p)
	}
}

func TestABotReviewsItsMatchAndTakesAMoveBack(t *testing.T) {
	h := start(t)
	bots := h.bots("anna", "boris")
	code := sshtest.Seat("duel clock=none", bots...)
	for i, line := range []string{"setup RCSRDPPS", "setup RPSRDCPS", "throw rock", "throw scissors", "move c4 d5", "move g5 f5", "move d5 e5", "move f5 e5"} {
		bots[i%2].OK(line)
	}
	succeeds(t, h.guest().Run(t, "api", "review "+code+" red\nplayon "+code+" 6 red easy\nmove d5 c4\ntakeback\n"),
		`"actions":6`, `"kind":"mistake"`, `"worse":"move d5 e5"`, `"why":"captain_exposed"`, `"stone":"f5"`, `"practice":true`)
}
