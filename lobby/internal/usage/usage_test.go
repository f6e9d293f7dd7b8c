package usage

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
)

func TestALineIsFittedToItsUsage(t *testing.T) {
	usages := []string{"leave", "rate yes|no", "join CODE [SEAT]", "say TEXT", "new MODE [clock=5+3] [rated]", "ban NAME|report=ID REASON"}
	for line, want := range map[string]string{
		"LEAVE":                    "leave []",
		"leave now":                "usage",
		"rate YES":                 `rate ["yes"]`,
		"rate maybe":               "usage",
		"join":                     "usage",
		" join  AbC ":              `join ["AbC"]`,
		"join a b c":               "usage",
		"say Well  played":         `say ["Well played"]`,
		"new duel rated clock=1+0": `new ["duel" "rated" "clock=1+0"]`,
		"new duel a b c":           "usage",
		"ban report=3 for spam":    `ban ["report=3" "for spam"]`,
		"dance":                    "unknown_command",
		"":                         "unknown_command",
	} {
		i, args, err := Find(usages, "", line)
		got := fmt.Sprintf("%s %q", strings.Fields(usages[i])[0], args)
		if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
			got = refusal.Code
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", line, got, want)
		}
	}
}

func TestFollowingThePagesGivesEveryRowOnce(t *testing.T) {
	for length := range 8 {
		all := make([]int, length)
		for i := range all {
			all[i] = i
		}
		var seen []int
		for line := "leaders duel"; line != ""; {
			rest, page, err := CutPage("leaders", strings.Fields(line)[1:], 1, 3)
			if err != nil || !slices.Equal(rest, []string{"duel"}) {
				t.Fatal(line, rest, err)
			}
			rows, next := Rows(page, all[:min(length, page.Needed())])
			if seen, line = append(seen, rows...), next; len(rows) == 0 && length > 0 {
				t.Fatalf("an empty page of %d rows", length)
			}
		}
		if !slices.Equal(seen, all) {
			t.Errorf("got %v, want %v", seen, all)
		}
	}
}

func TestABadPageIsRefused(t *testing.T) {
	for _, args := range []string{"page=0", "page=10001", "page=two", "page=", "page=1 page=2", "size=3", "extra"} {
		if _, _, err := CutPage("who", strings.Fields(args), 0, 3); !errors.Is(err, refuse.BadOption) {
			t.Errorf("%s: %v", args, err)
		}
	}
}
