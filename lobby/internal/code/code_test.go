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
	lobbytest.Equal(t, "the code in lower case", code.Canonical(strings.ToLower(fresh)), fresh)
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
