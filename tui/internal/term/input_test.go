package term

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

type heard []string

func (h *heard) press(k Key) {
	if k.Name == Paste {
		k.Name += ":" + k.Text
	}
	*h = append(*h, k.Name)
}

func (h *heard) click(x, y int) { *h = append(*h, fmt.Sprint(x, ",", y)) }

var inputs = map[string]string{
	"\x1b[A\x1bOB\x1b[1;5C\x1b[D":            "up down right left",
	"\x1b":                                   "esc",
	"\x1b\x1b[A\x1bq":                        "esc up esc q",
	"\r\n\n\r\x7f\b\t\x1b[Z\x1b[3~\x03 ":     "enter enter enter backspace backspace tab shift+tab delete ctrl+c space",
	"wWцЦяЯ?":                                "w w w w z z ?",
	`&é"`:                                    "1 2 3",
	"\x1b[<0;12;3M\x1b[<0;12;3m\x1b[M *#":    "11,2 9,2",
	"\x1b[<64;1;1M\x1b[<65;1;1M":             "wheelup wheeldown",
	"\x1b[200~a\nб\x1b[A\x07\x1b[201~x":      "paste:a б x",
	"\x1b[200~cut off":                       "paste:cut off",
	"\xff\xd0a\x1b[[Ab\x1b[12\x03\x1b[1;":    "a b ctrl+c",
	"\x1b[" + strings.Repeat("1", 99) + "~q": "q",
}

func TestKeysHoweverReadsSplitThem(t *testing.T) {
	for input, want := range inputs {
		for cut := range len(input) {
			var d decoder
			var got heard
			err := errors.Join(d.feed(input[:cut], &got), d.feed(input[cut:], &got))
			d.flush(&got)
			if err != nil || strings.Join(got, " ") != want {
				t.Errorf("%q cut at %d: got %q, %v; want %q", input, cut, got, err, want)
			}
		}
	}
}

func TestEndlessInputIsCutOff(t *testing.T) {
	for start, filler := range map[string]string{"\x1b[200~": "a", "\x1b[": "1", "\x1b[200~a": "\x1b", "\x1b[200~b": "\x1b[A"} {
		var d decoder
		var got heard
		err := d.feed(start+strings.Repeat(filler, 2*maxDropped), &got)
		if !errors.Is(err, ErrFlood) || len(got) > 0 || len(d.paste) > maxPaste {
			t.Errorf("%q then %q: %v, %d keys, %d bytes kept", start, filler, err, len(got), len(d.paste))
		}
	}
}

func TestAnyBytesLeaveTheDecoderUsable(t *testing.T) {
	pieces := rapid.OneOf(rapid.SampledFrom([]string{"\x1b", "\x1b[", "\x1bO", "<", ";", "M", "$", "200~", "9", "_", "u"}),
		rapid.Map(rapid.Byte(), func(b byte) string { return string([]byte{b}) }))
	rapid.Check(t, func(t *rapid.T) {
		var d decoder
		var got heard
		err := d.feed(strings.Join(rapid.SliceOf(pieces).Draw(t, "input"), ""), &got)
		d.flush(&got)
		got = nil
		if err := errors.Join(err, d.feed("\x1b[A", &got)); err != nil || !slices.Equal(got, heard{Up}) {
			t.Fatalf("an arrow then gave %q, %v", got, err)
		}
	})
}
