package main

import (
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/puzzle"
	"tsuefa/engine/puzzle/internal/catalog"
)

func TestASeedRepeatsPuzzlesThatCanBeRead(t *testing.T) {
	var first, second strings.Builder
	for _, w := range []*strings.Builder{&first, &second} {
		if err := mine(w, 1, 4); err != nil {
			t.Fatal(err)
		}
	}
	entries, err := catalog.Read(first.String())
	if err != nil || len(entries) == 0 || first.String() != second.String() {
		t.Fatalf("%v:\n%s\n%s", err, &first, &second)
	}
	for _, e := range entries {
		if _, _, err := e.Plays(); err != nil {
			t.Error(err)
		}
	}
}

func TestAMirroredPuzzleIsATwin(t *testing.T) {
	p := puzzle.All()[0]
	_, answer := p.Duel()
	v, key := p.Start().View(), answer.Action
	want := shape(&v, key)
	for i, f := range v.Figures {
		if f.Stone != engine.NoStone {
			v.Figures[i].Stone = transform(f.Stone, 5)
		}
	}
	if shape(&v, key) == want {
		t.Error("another key move makes the same shape")
	}
	key.From, key.To = transform(key.From, 5), transform(key.To, 5)
	if got := shape(&v, key); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
