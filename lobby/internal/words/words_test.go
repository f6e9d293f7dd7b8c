package words

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"
)

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"привет, 你好 🙂":                            "привет, 你好 🙂",
		"\x1b[31mred\x07\u009b2J":                 "[31mred2J",
		" one\r\ntwo\u2028three ":                 "one two three",
		"abc\u202edef\u2066":                      "abcdef",
		"x" + strings.Repeat("\u0301", 1000):      "x\u0301\u0301",
		"x" + strings.Repeat("\u0301\x00", 99):    "x\u0301\u0301",
		"hi\u2800\u3164 \u2800anna: bye":          "hi anna: bye",
		"a\u200db\u200c \u200d🙂\u200d!\U000e0041": "ab 🙂!",
		"می\u200c\u200c\u200dخ\u200f\u061c":       "می\u200cخ",
		"क" + strings.Repeat("ं", 99):             "क" + strings.Repeat("ं", 5),
		"\u0301\xff":                              "",
	} {
		if got := Clean(text); got != want {
			t.Errorf("Clean(%.40q) = %q, want %q", text, got, want)
		}
	}
}

func TestCleanKeepsWhatSpellingNeeds(t *testing.T) {
	for _, text := range []string{
		"👨\u200d👩\u200d👧", "👩🏽\u200d💻", "🏳\ufe0f\u200d🌈", "🙂\u200d↔\ufe0f", "1\ufe0f\u20e3",
		"🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
		"می\u200cخواهم", "क्\u200dष", "ശ്രീന്\u200d", "ශ්\u200dරී", "ज\u093cिंदगी", "ကျော်", "བསྒྲུབས",
	} {
		if got := Clean(text); got != text {
			t.Errorf("Clean(%+q) = %+q", text, got)
		}
	}
}

func TestCleanTextIsPrintable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if got := Clean(rapid.String().Draw(t, "text")); strings.ContainsFunc(got, func(c rune) bool { return !unicode.IsPrint(c) && !isJoiner(c) }) {
			t.Fatalf("got %q", got)
		}
	})
}

func TestIsName(t *testing.T) {
	for name, want := range map[string]bool{
		"otter": true, "Выдра_2": true, "Zoë": true, "ab": true, "sixteen-letters1": true,
		"a": false, "seventeen-letters": false, "2cool": false, "two words": false, "a#b": false, "a\u200bb": false, "a\u200db": false, "a\u200cb": false, "οtter": false, "ʙob": false,
	} {
		if IsName(name) != want {
			t.Errorf("IsName(%q) = %v", name, !want)
		}
	}
}

func TestNamesThatLookAlikeShareASkeleton(t *testing.T) {
	for _, alike := range [][]string{
		{"otter", "OTTER", "оttеr", "ОТТЕR", "ott\u0435r"},
		{"Вова", "вова", "BOBA"},
		{"bill", "biII", "bi11", "BILL"},
		{"bob", "b0b"},
		{"modern", "modem"},
		{"Максим", "MAKCИM"},
		{"a_b", "a-b"},
	} {
		for _, name := range alike[1:] {
			if Skeleton(name) != Skeleton(alike[0]) {
				t.Errorf("%q (%q) passes beside %q (%q)", name, Skeleton(name), alike[0], Skeleton(alike[0]))
			}
		}
	}
	for _, apart := range [][2]string{{"otter", "outer"}, {"Маша", "Миша"}, {"anna", "Анна"}} {
		if Skeleton(apart[0]) == Skeleton(apart[1]) {
			t.Errorf("%q are taken for one name", apart)
		}
	}
}

func TestASuggestionIsAlwaysAName(t *testing.T) {
	for _, user := range []string{"root", "guest", "", "\x1b[2J", "otter", "sixteen-letters1"} {
		for attempt := range 200 {
			if name := Suggest(user, attempt, rand.New(rand.NewPCG(1, 1))); !IsName(name) || Reserved(name) {
				t.Fatalf("Suggest(%q, %d, rand.New(rand.NewPCG(1, 1))) = %q", user, attempt, name)
			}
		}
	}
}
