package ui

import (
	"testing"
	"time"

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
		{term.Key{Name: "ctrl+w"}, "я "},
	} {
		if f.Key(step.key); f.Text() != step.want {
			t.Fatalf("after %+v the text is %q, want %q", step.key, f.Text(), step.want)
		}
	}
}

func TestFieldEditsAsReadlineDoes(t *testing.T) {
	const family = "👨\u200d👩\u200d👧"
	for keys, want := range map[string]string{
		"bc\x01a\x05d":                       "abcd|",
		"abc\x02\x02\x06\x04":                "ab|",
		"one, два\x1bb\x1bb\x1bf":            "one|, два",
		"one two\x1b[1;5D\x1b[1;5D\x1b[1;3C": "one| two",
		"a b-c\x1b\x7f":                      "a b-|",
		"a b-c \x17":                         "a |",
		"one two\x01\x1bd":                   "| two",
		"one two\x1bb\x0b\x01\x19":           "two|one ",
		"a b c\x17\x17\x19\x19":              "a b cb c|",
		"one two\x1bb\x15":                   "|two",
		"teh\x14":                            "the|",
		"a\x14":                              "a|",
		"oops\x15\x1f":                       "oops|",
		"a" + family + "b\x02\x7f":           "a|b",
		"one\rtwo\rth\x1b[A\x1b[A\x1b[A":     "one|",
		"one\rtwo\rth\x10\x10\x0e\x1b[B\x0e": "th|",
		"a\x1bx\x1b[15~\x07":                 "a|",
	} {
		f, d := Field{Limit: LongestText}, term.NewDecoder(term.Client{})
		pressed, _ := d.Feed(keys, time.Now())
		for _, k := range pressed {
			if f.Key(k); k.Name == term.Enter {
				f.Finish()
			}
		}
		if got := f.before + "|" + f.after; got != want {
			t.Errorf("%q gave %q, want %q", keys, got, want)
		}
	}
}
