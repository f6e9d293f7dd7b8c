package ui

import (
	"testing"

	"tsuefa/tui/internal/term"
)

func TestFieldEditsWholeCharacters(t *testing.T) {
	f := Field{Limit: 8}
	for _, step := range []struct {
		key  term.Key
		want string
	}{
		{term.Key{Text: "я 石👍🏽"}, "я 石👍🏽"},
		{term.Key{Name: term.Left}, "я 石👍🏽"},
		{term.Key{Name: term.Backspace}, "я 👍🏽"},
		{term.Key{Text: "too long"}, "я too 👍🏽"},
		{term.Key{Name: term.Delete}, "я too "},
		{term.Key{Name: term.CtrlW}, "я "},
	} {
		if f.Key(step.key); f.Text() != step.want {
			t.Fatalf("after %+v the text is %q, want %q", step.key, f.Text(), step.want)
		}
	}
}
