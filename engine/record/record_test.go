package record

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"tsuefa/engine"
)

func samples(t testing.TB) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("no records in testdata")
	}
	texts := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[filepath.Base(path)] = string(text)
	}
	return texts
}

func mustRead(t testing.TB, text string) Record {
	t.Helper()
	r, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func join(seats engine.Seats) string {
	var names []string
	for seat := range seats.All() {
		names = append(names, seat.String())
	}
	return strings.Join(names, ",")
}

// The comment after each action gives the phase that follows, who owes an
// action, and how many the first of them may choose from; or the result and the
// winners. The closing comments give the final position.
func TestWorkedRecords(t *testing.T) {
	for name, text := range samples(t) {
		t.Run(name, func(t *testing.T) {
			var comments []string
			for line := range strings.Lines(text) {
				if before, comment, ok := strings.Cut(line, "# "); ok && before != "" {
					comments = append(comments, strings.TrimSpace(comment))
				}
			}
			r := mustRead(t, text)
			var last engine.View
			for play, m := range r.Replay() {
				last = m.Revealed(engine.NoSeat)
				got := fmt.Sprint(last.Phase, " ", join(last.Waiting), " ", len(m.View(last.Waiting.First()).Legal))
				if last.Phase == engine.PhaseOver {
					got = strings.TrimSpace(last.Result.String() + " " + join(last.Winners))
				}
				if want := comments[last.Seq-1]; got != want {
					t.Fatalf("after action %d, %s: got %q, want %q", last.Seq, play, got, want)
				}
			}
			if want := finalPosition(&last); last.Seq != len(comments) || !strings.HasSuffix(text, want) {
				t.Errorf("after %d of %d actions the position is\n%s", last.Seq, len(comments), want)
			}
		})
	}
}

func finalPosition(v *engine.View) (text string) {
	for seat := range v.Mode.Seats().All() {
		var figures []string
		for stone := range engine.NoStone {
			if f := v.At(stone); f.Seat() == seat {
				figures = append(figures, stone.String()+" "+v.Figures[f].Item.String())
			}
		}
		if figures == nil {
			figures = []string{"no figures"}
		}
		text += fmt.Sprintf("# %s: %s\n", seat, strings.Join(figures, ", "))
	}
	return text
}

func TestARandomMatchSurvivesWritingAndReading(t *testing.T) {
	formation, _ := engine.ParseFormation("RPSRDCPS")
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 0))
		r := Record{Mode: engine.Mode(seed % 4), Players: [4]string{"Выдра", "computer (easy)"}, Clock: "5+3", Date: time.Unix(1e9, 0).UTC()}
		for s := engine.NewState(r.Mode); s.Phase() != engine.PhaseOver; {
			play := Play{s.Waiting().First(), engine.Action{Verb: engine.Setup, Formation: formation}}
			if legal := s.Legal(play.Seat, nil); rng.IntN(300) == 0 {
				play.Action = engine.Action{Verb: engine.Resign, Reason: engine.Reason(rng.IntN(3))}
			} else if len(legal) > 0 {
				play.Action = legal[rng.IntN(len(legal))]
			}
			if err := s.Apply(play.Seat, play.Action); err != nil {
				t.Fatal(err)
			}
			r.Plays = append(r.Plays, play)
		}
		if got := mustRead(t, r.String()); !reflect.DeepEqual(got, r) {
			t.Fatalf("seed %d: wrote\n%s\nread\n%s", seed, r.String(), got.String())
		}
	}
}

func TestHowAFileWasSavedChangesNothing(t *testing.T) {
	text := samples(t)["duel-swap.txt"]
	encoded := func(e encoding.Encoding) string {
		out, err := e.NewEncoder().String("\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return out
	}
	variants := map[string]string{
		"upper case":      strings.ToUpper(text),
		"CR":              strings.ReplaceAll(text, "\n", "\r"),
		"blank lines":     "\n\n" + strings.ReplaceAll(text, "\n", " \n\t\n"),
		"odd spacing":     strings.ReplaceAll(text, " ", "\t\u00a0\u200b\u3000"),
		"no last newline": text[:strings.LastIndex(text, "  # win")],
		"stray joiners":   strings.ReplaceAll(text, " ", "\u200d"),
		"UTF-8 mark":      "\uFEFF" + text,
		"UTF-16 LE":       encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"UTF-16 BE":       encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
	}
	want := mustRead(t, text)
	for name, variant := range variants {
		if got, err := Read(strings.NewReader(variant)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: read %d of %d plays: %v", name, len(got.Plays), len(want.Plays), err)
		}
	}
}

func TestARecordInAnotherEncodingIsRefused(t *testing.T) {
	for _, e := range []encoding.Encoding{
		charmap.Windows1251, charmap.KOI8R, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		text, _ := e.NewEncoder().String("tsuefa 1\nmode duel\nplayer red Выдра\n")
		for _, mark := range []string{"", "\uFEFF"} {
			if _, err := Read(strings.NewReader(mark + text)); !errors.Is(err, errNotUTF8) {
				t.Errorf("%v after %q: %v", e, mark, err)
			}
		}
	}
}

func TestABadLineIsNamedWithItsCause(t *testing.T) {
	const head = "# a comment\r\ntsuefa 1\r\n\r\nmode duel\r\nred setup RPSRDCPS\r\n"
	for text, want := range map[string]string{
		"":                              `line 1: a record starts with the line "tsuefa 1"`,
		"tsuefa 2\n":                    `line 1: this release reads record version 1, not "2"`,
		"tsuefa 1\n":                    `line 2: a line such as "mode duel" must follow`,
		"tsuefa 1\nmode chess":          `line 2: "chess" is not a mode`,
		"tsuefa 1\nmode duel\nlayout 2": `line 3: this release knows board layout 1, not "2"`,
		head + "red move c3 d4":         "line 6: red cannot move: not now: the match is waiting for a setup",
		head + "yellow resign":          "line 6: yellow cannot resign: that seat does not play in this mode",
		head + "\x1b[2Jblue resign":     `line 6: "?[2Jblue" is not a seat`,
		head + "blue":                   `line 6: an action must follow "blue"`,
		head + "mode duel":              `line 6: a second "mode" line`,
		head + "clock 5+3":              `line 6: the "clock" line belongs before the first action`,
	} {
		r, err := Read(strings.NewReader(text))
		if _, ok := errors.AsType[*LineError](err); !ok || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
		if strings.HasPrefix(text, head) && len(r.Plays) != 1 {
			t.Errorf("%q: %d plays are kept, want the one before the bad line", text, len(r.Plays))
		}
	}
}

func TestAnEndlessFileIsRefused(t *testing.T) {
	if _, err := Read(rand.NewChaCha8([32]byte{})); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestANameCannotAddALineOrAnEscape(t *testing.T) {
	r := Record{Players: [4]string{"a\nred resign #\x1b[31m\u202e" + strings.Repeat("\u0301", 1000)}}
	got := mustRead(t, r.String())
	if want := "a red resign [31m"; len(got.Plays) != 0 || !strings.HasPrefix(got.Players[0], want) || len(got.Players[0]) > len(want)+4 {
		t.Errorf("read %+v", got)
	}
}

func TestANameKeepsOnlyTheJoinersAndMarksThatBelongToIt(t *testing.T) {
	for name, want := range map[string]string{
		"otter 👨\u200d🔬":                      "otter 👨\u200d🔬",
		"علی\u200cرضا":                        "علی\u200cرضا",
		"\u200dВыдра\u200d":                   "Выдра",
		"o" + strings.Repeat("\u0301\x01", 9): "o\u0301\u0301",
	} {
		r := mustRead(t, "tsuefa 1\nmode duel\nplayer red "+name)
		if again := mustRead(t, r.String()); r.Players[engine.Red] != want || again.Players != r.Players {
			t.Errorf("%q is read as %q and then as %q, want %q", name, r.Players[engine.Red], again.Players[engine.Red], want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text)
	}
	f.Add("tsuefa 1\nmode ffa3\ndate 2026-12-31\nplayer red Выдра\nclock 5+3\nred resign time")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Read(strings.NewReader(text))
		if err != nil {
			if strings.ContainsAny(err.Error(), "\x1b\n\r") {
				t.Fatalf("the error is not plain text: %q", err)
			}
			return
		}
		if again := mustRead(t, r.String()); again.Mode != r.Mode || !reflect.DeepEqual(again.Plays, r.Plays) {
			t.Fatalf("wrote\n%s\nread\n%s", r.String(), again.String())
		}
	})
}
