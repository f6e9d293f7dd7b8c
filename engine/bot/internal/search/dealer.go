package search

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/tactics"
)

// Dealer turns a view into the complete positions that it may stand for.
type Dealer struct {
	view     *engine.View
	belief   *belief.Belief
	position *tactics.Position
}

// NewDealer deals by a belief about the view's match. The other seats are taken
// to see the viewer's figures by the rules of thumb, however well it reads theirs.
func NewDealer(v *engine.View, b *belief.Belief) Dealer {
	public := belief.Read(v)
	for f := range public.Odds {
		if engine.FigureID(f).Seat() != v.You {
			public.Odds[f] = b.Odds[f]
		}
	}
	return Dealer{v, b, tactics.New(v, public)}
}

// Deal guesses the items and the players' styles. It returns the luck to play on with.
func (d Dealer) Deal(rng *rand.Rand) (tactics.Position, tactics.Luck) {
	p, luck := *d.position, tactics.Luck(rng.Uint64())
	p.State = d.view.Imagine(d.belief.Deal(d.view, rng))
	p.Cast(luck)
	p.BreakTie(luck)
	return p, luck
}
