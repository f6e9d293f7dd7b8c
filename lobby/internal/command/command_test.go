package command

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"tsuefa/engine"
	"tsuefa/lobby/internal/terms"
)

func FuzzParse(f *testing.F) {
	for _, usage := range append(Usages(), "move c3 d4", "settle advance rock", "new pairs clock=3+2 bots=easy") {
		f.Add(usage)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if action, err := engine.ParseAction(line); err == nil {
			if again, err := engine.ParseAction(action.String()); err != nil || again != action {
				t.Fatalf("%q is read as %q, and that as %q: %v", line, action, again, err)
			}
		}
		_, args, err := parse(line)
		if err == nil && len(args) > 0 {
			_, err = terms.Parse(args, terms.WithClock, terms.WithAnyClock, terms.WithBots, terms.WithRated, terms.WithListed, terms.WithLanguage)
		}
		if _, refused := errors.AsType[*engine.Refusal](err); err != nil && (!refused || strings.ContainsFunc(err.Error(), unicode.IsControl)) {
			t.Fatalf("%q is refused with %q", line, err)
		}
	})
}

func TestEveryNameWithAReachIsACommand(t *testing.T) {
	for name := range reaches {
		if !slices.ContainsFunc(Usages(), func(usage string) bool { return strings.Fields(usage)[0] == name }) {
			t.Error(name)
		}
	}
}
