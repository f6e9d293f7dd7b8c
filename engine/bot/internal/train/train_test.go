package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"tsuefa/engine/bot/internal/master"
)

func weightsOf(t *testing.T, seed uint64, cores int) []byte {
	t.Helper()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	run := training{Out: filepath.Join(t.TempDir(), "weights.bin"), Matches: 2 * batch, Seed: seed}
	if err := run.run(io.Discard); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(run.Out)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := master.Decode(data); err != nil {
		t.Fatal(err)
	}
	return data
}

func TestASeedRemakesItsWeightsOnAnyNumberOfCores(t *testing.T) {
	first := weightsOf(t, 1, 1)
	if !bytes.Equal(first, weightsOf(t, 1, 2)) {
		t.Error("two cores gave other weights than one")
	}
	if bytes.Equal(first, weightsOf(t, 2, 2)) {
		t.Error("another seed gave the same weights")
	}
}

func TestASecondRoundGoesOnFromTheFirst(t *testing.T) {
	path := filepath.Join(t.TempDir(), "weights.bin")
	first := master.Trained().Encode()
	if err := os.WriteFile(path, first, 0o600); err != nil {
		t.Fatal(err)
	}
	run := training{From: path, Out: path, Matches: 2 * batch}
	if err := run.run(io.Discard); err != nil {
		t.Fatal(err)
	}
	second, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	kept := 0
	for i := 1; i < len(first); i += 2 {
		if first[i] == second[i] { // the high byte of a weight
			kept += 2
		}
	}
	if bytes.Equal(first, second) || kept < len(first)*3/4 {
		t.Errorf("%d bytes of %d are much as they were", kept, len(first))
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for cause, run := range map[string]training{
		"--matches": {Matches: batch - 1},
		"missing":   {Matches: batch, Out: filepath.Join(t.TempDir(), "missing", "weights.bin")},
	} {
		if err := run.run(io.Discard); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}
