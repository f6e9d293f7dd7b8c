package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
	"tsuefa/engine"
	"tsuefa/engine/record"
)

const opening = `tsuefa 1
mode duel
red setup RPSRDCPS # a comment
blue setup SSPPRRCD

red throw rock
blue throw scissors
red move c4 d5
`

func views(t *testing.T, out string) (all []sshtest.Message) {
	for line := range strings.Lines(out) {
		view := sshtest.Message{Raw: line}
		check(t, json.Unmarshal([]byte(line), &view))
		all = append(all, view)
	}
	return all
}

func TestReplayPrintsAViewAfterEachAction(t *testing.T) {
	t.Parallel()
	red := views(t, succeeds(t, run(t, opening, "replay", "-", "--json", "--as", "RED")))
	if len(red) != 5 || red[4].Seq != 5 || red[4].Figures["d5"].Item != "paper" || red[4].Figures["g7"].Item != "" {
		t.Fatal(red)
	}
	if out := succeeds(t, run(t, opening, "replay", "--json", "-"), `"you":null`); strings.Contains(out, `"item"`) {
		t.Fatal(out)
	}
}

func TestReplayStopsAtABadLine(t *testing.T) {
	t.Parallel()
	got := run(t, opening+"red move d5 e5\n", "replay", "-", "--json")
	fails(t, got, "line 9: ", "not your turn")
	if got.Status != 1 || len(views(t, got.Out)) != 5 {
		t.Fatalf("%+v", got)
	}
	fails(t, run(t, "", "replay", "-"), "line 1: ")
	fails(t, run(t, opening, "replay", "-", "--as", "green"), "--as", "green")
	fails(t, run(t, "", "replay", "no-such-file"), "no-such-file")
}

func TestReplayTellsAMatchForAPerson(t *testing.T) {
	t.Parallel()
	succeeds(t, run(t, "", "replay", "../../engine/record/testdata/duel-captain-hits-dynamite.txt"), "dynamite", "wins")
}

// The time for a view must not grow with the match.
func BenchmarkReplayOfTiedThrows(b *testing.B) {
	for _, ties := range []int{5_000, 40_000} {
		setUp, _, _ := strings.Cut(opening, "red throw")
		match, err := record.Read(strings.NewReader(setUp + strings.Repeat("red throw rock\nblue throw rock\n", ties)))
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(ties), func(b *testing.B) {
			for b.Loop() {
				if err := writeViews(io.Discard, &match, engine.NoSeat); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(match.Plays)), "ns/view")
		})
	}
}
