package live_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/tui/internal/tuitest"
)

// received plays the lines, and returns the bytes that each seat and a spectator got meanwhile.
func received(t *testing.T, lines []string) (bytes []string) {
	synctest.Test(t, func(t *testing.T) {
		tb := tuitest.NewTable(t, "pairs clock=5+3", tuitest.Client{})
		viewers := append(slices.Clone(tb.Seats), tb.Visit(tuitest.Client{Name: "badger", First: []string{"watch " + tb.Code}}))
		tb.Play("red draft RRPPSSDC", "blue draft RRPPSSDC", "yellow draft RRPPSSDC", "green draft RRPPSSDC")
		var start []int
		for _, v := range viewers {
			v.Press("\f") // the frames so far were joined by chance, and may have left any colour set
			start = append(start, len(v.Raw()))
		}
		for _, line := range lines {
			tb.Play(line)
			pass(1357 * time.Millisecond)
		}
		for i, v := range viewers {
			v.Press("\f", up, left, up, right) // a whole frame, and a look around
			bytes = append(bytes, strings.ReplaceAll(v.Raw()[start[i]:], tb.Code, ""))
		}
	})
	return bytes
}

func TestOneChangedSecretChangesNobodyElsesBytes(t *testing.T) {
	t.Parallel()
	for name, secret := range map[string]struct {
		at, until int
		instead   string
	}{
		"formation": {0, 34, "red setup RSPRDSCP"},
		"sign":      {4, 7, "red throw paper"},
		"swap":      {tuitest.PairsMiddle + 1, tuitest.PairsMiddle + 4, "red settle advance"},
	} {
		t.Run(name, func(t *testing.T) {
			lines := tuitest.PairsPlays(t)[:secret.until]
			other := slices.Clone(lines)
			other[secret.at] = secret.instead
			one, two := received(t, lines), received(t, other)
			for viewer := range one {
				if same := one[viewer] == two[viewer]; same == (viewer == 0) {
					t.Errorf("viewer %d got the same bytes: %v", viewer, same)
				}
			}
		})
	}
}
