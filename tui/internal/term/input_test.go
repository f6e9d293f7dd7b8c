package term

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// hear feeds pieces with a pause after each, waits, and spells the keys.
func hear(d *Decoder, pause time.Duration, pieces ...string) string {
	var all []Key
	now := d.last.Add(time.Hour)
	for _, piece := range pieces {
		keys, _ := d.Feed(piece, now)
		all, now = append(all, keys...), now.Add(pause)
	}
	var names []string
	for _, k := range append(all, d.Expire(now.Add(time.Minute))...) {
		switch {
		case k.Name == Paste:
			k.Name += ":" + k.Text
		case k.Name == Click:
			k.Name = fmt.Sprint(k.x, ",", k.y)
		case k.ByWord:
			k.Name = "word-" + k.Name
		}
		names = append(names, k.Name)
	}
	return strings.Join(names, " ")
}

func xterm() *Decoder {
	d := NewDecoder(Client{Term: "xterm"})
	return &d
}

var inputs = map[string]string{
	"\x1b[A\x1bOB\x1b[1;5C\x1b[D\x9bA\x8fB": "up down word-right left up down",
	"\x1b":                                  "esc",
	"\x1b\x1b\x1b":                          "esc esc esc",
	"\x1b\x1b[D\x1b[1;3D\x1bOd\x1b\x7f":     "word-left word-left word-left word-backspace",
	"\x1bb\x1bи\x1b\r\x1b \x1b\x1bq":        "alt+b alt+b alt+enter alt+space esc alt+q",
	"\r\n\n\r\x7f\b\t\x1b[Z\x1b[3~\x03 ":    "enter enter enter backspace backspace tab shift+tab delete ctrl+c space",
	"\x01\x1b[97;5u\x1b[27;5;97~\x1b[13u":   "ctrl+a ctrl+a ctrl+a enter",
	"wWцЦяЯ?-é":                             "w w w w z z ? - é",

	"\x1b[<0;12;3M\x1b[<0;12;3m\x1b[M *#\x1b[M \xc3\x9c": "11,2 9,2 162,123",
	"\x1b[<64;1;1M\x1b[<65;1;1M":                         "wheelup wheeldown",

	"\x1b[200~a\nб\x1b[A\x07\x1b]\x1b[201~x": "paste:a б] x",
	"\x1b[200~cut off":                       "paste:cut off",
	"\xff\xd0a\x1b[[Bb\x1b[12\x03\x1b[1;":    "a b ctrl+c",
	"\x1b[" + strings.Repeat("1", 99) + "~q": "q",

	"\x1b]11;rgb:0000/0000/0000\aa\x1b]lМ\r\x1b\\b":                                          "a b",
	"\x1bP>|tmux\a3\x1b\\a\x1b_Gi=1;OK\x1b\\b\x1b^pm\x1b\\c\x1bXsos\x1b\\d":                  "a b c d",
	"\x9d11;x\x9ca\x90dcs\x9cb\x9fapc\x9cc\x9epm\x9cd\x98sos\x9ce\u009d0\u009c":              "a b c d e",
	"\x1b]cut\x1b[A\x1bPcut\x18a\x1b_cut\x03\x1b\x1b]0\a":                                    "up a ctrl+c esc",
	"\x1b[?62;4c\x1b[>1;2c\x1b[?2026;2$y\x1b[4;1$y\x1b[0n\x1b[I\x1b[O\x1b[8;24;80t\x1b[23$a": "a",
}

func TestKeysHoweverReadsSplitThem(t *testing.T) {
	for input, want := range inputs {
		for cut := range len(input) {
			if got := hear(xterm(), 0, input[:cut], input[cut:]); got != want {
				t.Errorf("%q cut at %d: got %q, want %q", input, cut, got, want)
			}
		}
	}
}

func TestASlowLink(t *testing.T) {
	for _, c := range []struct {
		typing bool
		pause  time.Duration
		pieces []string
		want   string
	}{
		{true, 150, []string{"\x1b", "[D"}, "left"},
		{true, 150, []string{"\x1b", "\x1b[D"}, "esc left"},
		{true, 50, []string{"\x1b", "\x1bOA"}, "esc up"},
		{true, 0, []string{"\x1b\x1b[B"}, "esc down"},
		{true, 0, []string{"\x1b\x1b[D"}, "word-left"},
		{true, 250, []string{"\x1b", "\r"}, "esc enter"},
		{true, 150, []string{"\x1b", "b"}, "esc b"},
		{true, 900, []string{"\x1b", "[", "D"}, "esc notesc left"},
		{false, 150, []string{"\x1b", "OD", "\x1b", "[D"}, "esc notesc left left"},
		{false, 150, []string{"\x1b", "P"}, "esc p"},
		{false, 150, []string{"\x1b", "P>|xterm\x1b\\"}, "esc notesc"},
		{false, 900, []string{"\x1b]", "11;rgb:", "0/0/0\x1b", "\\", "a"}, "a"},
		{true, 150, []string{"\x1b]", "h", "\x1bP", "i"}, "h i"}, // Alt with ] and P
		{false, 900, []string{"\x1b[200~a", "\r\x1b", "[201~"}, "paste:a "},
		{false, 3000, []string{"\x1b]11;never ends", "a"}, "a"},
	} {
		d := xterm()
		d.Typing = c.typing
		if got := hear(d, c.pause*time.Millisecond, c.pieces...); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestEndlessInputIsCutOff(t *testing.T) {
	for start, filler := range map[string]string{
		"\x1b[200~": "a", "\x1b[": "1", "\x1b[200~a": "\x1b", "\x1b[200~b": "\x1b[A", "\x1b]": "a", "\x90": "я",
	} {
		d := xterm()
		keys, err := d.Feed(start+strings.Repeat(filler, 2*maxDropped), time.Now())
		if !errors.Is(err, ErrFlood) || len(keys) > 0 || len(d.paste) > maxPaste || len(d.seq) > maxSequence {
			t.Errorf("%q then %q: %v, %d keys, %d bytes kept", start, filler, err, len(keys), len(d.paste)+len(d.seq))
		}
	}
}

func TestAnyBytesSplitAnywhereGiveTheSameKeys(t *testing.T) {
	pieces := rapid.OneOf(
		rapid.SampledFrom([]string{"\x1b", "\x1b[", "\x1bO", "\x1b]", "\x1bP", "\x1b\\", "\a", "\r", "\n", "я", "<", ";", "M", "[", "$", "9", "_", "u", "\x1b[200~", "\x1b[201~"}),
		rapid.Map(rapid.Byte(), func(b byte) string { return string([]byte{b}) }))
	rapid.Check(t, func(t *rapid.T) {
		input := strings.Join(rapid.SliceOf(pieces).Draw(t, "input"), "")
		cuts := append(rapid.SliceOf(rapid.IntRange(0, len(input))).Draw(t, "cuts"), 0, len(input))
		slices.Sort(cuts)
		var reads []string
		for i := range cuts[1:] {
			reads = append(reads, input[cuts[i]:cuts[i+1]])
		}
		d := xterm()
		if whole, split := hear(xterm(), 0, input), hear(d, time.Microsecond, reads...); whole != split {
			t.Fatalf("whole it is %q, and as %q it is %q", whole, reads, split)
		}
		if got := hear(d, 0, "\x1b[A"); got != Up {
			t.Fatalf("an arrow then gave %q", got)
		}
	})
}
