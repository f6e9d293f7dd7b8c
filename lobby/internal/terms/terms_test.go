package terms

import (
	"errors"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/refuse"
)

func TestClocks(t *testing.T) {
	for word, want := range map[string]string{
		"5+3": "5+3", "NONE": "none", "0.05+0": "0.05+0", "180+180": "180+180", "179.9999+0.5": "179.9999+0.5",
		"0+3": "0+3", ".5+0": "0.5+0", "0.0001+0": "0.0001+0", "1d": "1d", "14D": "14d",
	} {
		if clock, err := ParseClock(word); err != nil || clock.String() != want {
			t.Errorf("%s is read as %v, %v", word, clock, err)
		}
	}
	for _, word := range []string{"", "5", "0+0", ".+1", "-1+0", "181+0", "5+181", "5+3+1", "NaN+0", "1e2+0", "0d", "15d", "1.5d", "3d+1", "d"} {
		if _, err := ParseClock(word); !errors.Is(err, refuse.BadClock) {
			t.Errorf("%s: got %v", word, err)
		}
	}
}

func TestOptions(t *testing.T) {
	parse := func(line string) (Request, error) {
		return Parse(strings.Fields(line), WithClock, WithBots, WithRated, WithLanguage)
	}
	for line, want := range map[string]Request{
		"duel":                         {Terms: Terms{Clock: defaultClock}},
		"Pairs BOTS=easy":              {Terms: Terms{Mode: engine.Pairs}, Bots: bot.Easy},
		"duel lang=ru rated clock=1+0": {Terms: Terms{Clock: Clock{Base: time.Minute}, Rated: true, Language: "ru"}},
	} {
		if got, err := parse(line); err != nil || got != want {
			t.Errorf("%s: got %+v, %v", line, got, err)
		}
	}
	for line, want := range map[string]error{
		"duel listed": refuse.BadOption, "duel rated=no": refuse.BadOption, "duel clock=any": refuse.BadClock,
		"duel bots=": refuse.BadLevel, "duel rated bots=easy": refuse.NotRateable,
	} {
		if _, err := parse(line); !errors.Is(err, want) {
			t.Errorf("%s: got %v", line, err)
		}
	}
}
