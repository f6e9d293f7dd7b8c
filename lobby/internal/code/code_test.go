package code_test

import (
	"math/rand/v2"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/refuse"
)

func TestACodeMayBeTypedInAnyCase(t *testing.T) {
	fresh := code.New(rand.New(rand.NewPCG(1, 1)))
	for word, valid := range map[string]bool{fresh: true, strings.ToLower(fresh): true, fresh[1:]: false, fresh + "C": false, "CCACCC": false, "CC0CCC": false, "ССС": false} {
		lobbytest.Equal(t, word, code.Valid(word), valid)
	}
	secret := code.NewSecret()
	lobbytest.Equal(t, "the hash in lower case", code.Hash(strings.ToLower(secret)), code.Hash(secret))
	lobbytest.Equal(t, "another secret has the same hash", code.Hash(code.NewSecret()) == code.Hash(secret), false)
}

func TestWrongGuessesRunOutForOneNetworkAndComeBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, here, there := code.Guesses{PerMinute: 2}, netip.MustParsePrefix("192.0.2.1/32"), netip.MustParsePrefix("192.0.2.2/32")
		g.Wrong(here)
		lobbytest.Is(t, g.Check(here), nil)
		g.Wrong(here)
		g.Sweep()
		lobbytest.Is(t, g.Check(there), nil)
		time.Sleep(29 * time.Second)
		lobbytest.Is(t, g.Check(here), refuse.TooManyGuesses)
		time.Sleep(2 * time.Second)
		lobbytest.Is(t, g.Check(here), nil)
	})
}
