package catalog_test

import (
	"slices"
	"strings"
	"testing"

	"tsuefa/engine/puzzle/internal/catalog"
)

const actions = "RPSRDCPS RPSRDCPS P R c4d4 g4f4 d4e4 g5f5 e4f4 +?"

func TestALineIsSpelledAsItWasRead(t *testing.T) {
	entries, err := catalog.Read("# a comment\nbcdfg 2 900 blue f5f4 " + actions + "\n")
	if err != nil || len(entries) != 1 {
		t.Fatal(entries, err)
	}
	plays, answer, err := entries[0].Plays()
	if err != nil || answer.String() != "blue move f5 f4" {
		t.Fatal(answer, err)
	}
	e := catalog.NewEntry(plays, answer, 2, 900)
	if e.String() != e.ID+" 2 900 blue f5f4 "+actions {
		t.Errorf("it is spelled %q", e)
	}
	if catalog.NewEntry(slices.Clone(plays), plays[0], 3, 1200).ID != e.ID || catalog.NewEntry(plays[:9], answer, 2, 900).ID == e.ID {
		t.Error("an ID does not depend on the plays alone")
	}
}

func TestADamagedLineIsNamed(t *testing.T) {
	for line, cause := range map[string]string{
		"bcdfg two 900 blue f5f4 " + actions: "puzzle 1",
		"bcdfg 2 900 blue f5c3 " + actions:   `at "f5c3"`,
		"bcdfg 2 900 red f5f4 " + actions:    "not red's turn",
	} {
		entries, err := catalog.Read(line)
		if err == nil {
			_, _, err = entries[0].Plays()
		}
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}
