package code_test

import (
	"errors"
	"math/rand/v2"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/refuse"
)

func TestACodeMayBeTypedInAnyCase(t *testing.T) {
	fresh := code.New(rand.New(rand.NewPCG(1, 1)))
	for word, valid := range map[string]bool{fresh: true, strings.ToLower(fresh): true, fresh[1:]: false, fresh + "C": false, "CCACCC": false, "CC0CCC": false, "ССС": false} {
		equal(t, word, code.Valid(word), valid)
	}
	secret := code.NewSecret()
	equal(t, "the hash in lower case", code.Hash(strings.ToLower(secret)), code.Hash(secret))
	equal(t, "another secret has the same hash", code.Hash(code.NewSecret()) == code.Hash(secret), false)
}

func TestWrongGuessesRunOutForOneNetworkAndComeBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, here, there := code.Guesses{PerMinute: 2}, netip.MustParsePrefix("192.0.2.1/32"), netip.MustParsePrefix("192.0.2.2/32")
		g.Wrong(here)
		is(t, g.Check(here), nil)
		g.Wrong(here)
		g.Sweep()
		is(t, g.Check(there), nil)
		time.Sleep(29 * time.Second)
		is(t, g.Check(here), refuse.TooManyGuesses)
		time.Sleep(2 * time.Second)
		is(t, g.Check(here), nil)
	})
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func is(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}
