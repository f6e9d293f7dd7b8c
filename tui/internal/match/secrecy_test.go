package match_test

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
		tb := newTable(t, "pairs clock=5+3", tuitest.Client{})
		viewers := append(slices.Clone(tb.seats), tb.Visit(tuitest.Client{Name: "badger", First: []string{"watch " + tb.code}}))
		tb.do("red draft RRPPSSDC", "blue draft RRPPSSDC", "yellow draft RRPPSSDC", "green draft RRPPSSDC")
		var start []int
		for _, v := range viewers {
			press(v, "\f") // the frames so far were joined by chance, and may have left any colour set
			start = append(start, len(v.Raw()))
		}
		for _, line := range lines {
			tb.do(line)
			pass(1357 * time.Millisecond)
		}
		for i, v := range viewers {
			press(v, "\f", up, left, up, right) // a whole frame, and a look around
			bytes = append(bytes, strings.ReplaceAll(v.Raw()[start[i]:], tb.code, ""))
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
		"swap":      {middle + 1, middle + 4, "red settle advance"},
	} {
		t.Run(name, func(t *testing.T) {
			lines := pairs(t)[:secret.until]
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
