package code

import (
	"maps"
	"net/netip"
	"strconv"
	"time"

	"golang.org/x/time/rate"

	"tsuefa/lobby/internal/refuse"
)

// Guesses limits the wrong guesses from each network.
type Guesses struct {
	PerMinute int // 0 lifts the limit

	wrong map[netip.Prefix]*rate.Limiter
}

// Check refuses every guess from a network that has used up its wrong ones. If it let a right guess through, the
// refusal would show which guesses are wrong.
func (g *Guesses) Check(from netip.Prefix) error {
	if wrong := g.wrong[from]; wrong != nil && wrong.Tokens() < 1 {
		return refuse.TooManyGuesses.About(strconv.Itoa(g.PerMinute))
	}
	return nil
}

// Wrong counts a wrong guess.
func (g *Guesses) Wrong(from netip.Prefix) {
	if g.PerMinute == 0 {
		return
	}
	if g.wrong == nil {
		g.wrong = map[netip.Prefix]*rate.Limiter{}
	}
	if g.wrong[from] == nil {
		g.wrong[from] = rate.NewLimiter(rate.Every(time.Minute/time.Duration(g.PerMinute)), g.PerMinute)
	}
	g.wrong[from].Allow()
}

// Sweep forgets the networks that have their whole allowance again.
func (g *Guesses) Sweep() {
	maps.DeleteFunc(g.wrong, func(_ netip.Prefix, wrong *rate.Limiter) bool { return wrong.Tokens() >= float64(wrong.Burst()) })
}
