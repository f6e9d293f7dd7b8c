package main

import (
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/master"
	"tsuefa/engine/bot/internal/model"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/tactics"
)

// personality turns the policy into another kind of player: timid or rash, careful or sloppy, honest or bluffing.
type personality struct {
	sharpness       float64 // scales the scores
	heuristicWeight float64 // scales Normal's scores, which are added
	attack          float64 // is added to a fighter's attack
	advance         float64 // is added to a fighter's step toward the foes; a rash player also prefers its foremost
	swap            float64 // is added to a swap
	captainInBack   bool    // it sets its captain up in the back row
	disguise        float64 // the share of its moves in which it plays two figures as if each held the other's item
	decoy           int     // the place of the figure that its captain is exchanged with then
	feints          float64 // how likely it is to feint on its first move, and less so on each later one
	captainInFront  bool    // it sets its captain up in the front row
}

// drawSeasoned returns a player who goes by the rules of thumb, and sees through some of their mistakes.
func drawSeasoned(rng *rand.Rand) personality {
	return personality{sharpness: 0.2 + 0.8*rng.Float64(), heuristicWeight: 2 + 5*rng.Float64(), captainInBack: rng.IntN(8) > 0}
}

// drawQuirky returns a player of any boldness, who is seldom careful.
func drawQuirky(rng *rand.Rand) personality {
	boldness := 3*rng.Float64() - 1
	return personality{
		sharpness:     rng.Float64() * rng.Float64(),
		attack:        3*boldness + rng.NormFloat64(),
		advance:       2*boldness + rng.NormFloat64()/2,
		swap:          5*rng.NormFloat64() - 2,
		captainInBack: rng.IntN(3) > 0,
	}
}

// drawBluffer returns a strong player whose captain acts like another figure, and that one like the captain.
func drawBluffer(rng *rand.Rand) personality {
	return personality{
		sharpness: 1 + rng.Float64(), heuristicWeight: max(6*rng.Float64()-3, 0), captainInBack: rng.IntN(3) == 0,
		disguise: 1.3 * rng.Float64(), decoy: rng.IntN(engine.FiguresPerSeat),
	}
}

// drawFeinter returns a sound player who spends some early moves on giving a false idea of its figures.
func drawFeinter(rng *rand.Rand) personality {
	return personality{sharpness: 0.3 + 1.2*rng.Float64(), heuristicWeight: 5 * rng.Float64(), captainInFront: rng.IntN(3) > 0, feints: rng.Float64()}
}

// personalityAction returns the action of a rival that has the match's personality.
func (g *game) personalityAction(v *engine.View) engine.Action {
	switch {
	case v.Phase == engine.PhaseSetup && g.personality.captainInBack:
		return engine.Action{Verb: engine.Setup, Formation: bot.Formation(g.rng)}
	case v.Phase == engine.PhaseSetup:
		f := master.RandomFormation(g.rng)
		for g.personality.captainInFront && !belief.InFrontRow(slices.Index(f[:], engine.Captain)) {
			f = master.RandomFormation(g.rng)
		}
		return engine.Action{Verb: engine.Setup, Formation: f}
	}
	c := &g.scratch
	if v.Phase == engine.PhaseMove && g.personality.feints > 0 && g.rng.Float64()*(1+float64(g.result.moves[v.You])/2) < g.personality.feints {
		if a, ok := g.feint(v); ok {
			return a
		}
	}
	if v.Phase == engine.PhaseMove && g.rng.Float64() < g.personality.disguise {
		if a, ok := g.disguisedMove(v); ok {
			return a
		}
	}
	c.Rate(g.weights.Policy, &g.State, &g.Table)
	g.applyPersonality(c.Options, v)
	return c.Options[c.Draw(1, g.rng)].Action
}

// feint returns a harmless step that misleads: the captain's toward the foes, or another figure's away from them.
func (g *game) feint(v *engine.View) (a engine.Action, ok bool) {
	foes := g.Table.Camps.Foes(v.Mode, v.You)
	if foes.Neighbours()&g.Table.Camps[v.You] != 0 {
		return a, false
	}
	for _, i := range g.rng.Perm(len(v.Legal)) {
		a = v.Legal[i]
		before, after := foes.DistanceTo(a.From), foes.DistanceTo(a.To)
		if isCaptain := v.Figures[v.At(a.From)].Item == engine.Captain; after > 1 && (isCaptain && after < before || !isCaptain && after > before && before <= 3) {
			return a, true
		}
	}
	return a, false
}

// disguisedMove returns what the policy would do with the captain and its decoy exchanged, unless that risks the
// captain.
func (g *game) disguisedMove(v *engine.View) (a engine.Action, ok bool) {
	items := belief.Items(v)
	own := &items[v.You]
	captain := slices.Index(own[:], engine.Captain)
	stone, decoy := v.Figures[v.You.Figure(captain)].Stone, v.Figures[v.You.Figure(g.personality.decoy)]
	threatened := g.Table.Camps.Foes(v.Mode, v.You).Neighbours()
	if decoy.Stone == engine.NoStone || decoy.LastSeen != engine.NoItem || threatened.Has(stone) {
		return a, false
	}
	own[captain], own[g.personality.decoy] = decoy.Item, engine.Captain
	disguised := v.Imagine(items)
	g.scratch.Rate(g.weights.Policy, &disguised, &g.Table)
	if a = g.scratch.Options[g.scratch.Draw(g.personality.sharpness, g.rng)].Action; a.From == stone {
		stone = a.To
	}
	cornered := grid.Around(stone)&grid.Open(v.Mode)&^threatened&^g.Table.Camps.Taken() == 0 && grid.Around(stone)&threatened != 0
	return a, !threatened.Has(stone) && !cornered && slices.Contains(v.Legal, a)
}

func (g *game) applyPersonality(options []model.Option, v *engine.View) {
	m := &g.personality
	foes, heuristicWeight := g.Table.Camps.Foes(v.Mode, v.You), m.heuristicWeight
	if v.Phase == engine.PhaseSettle {
		heuristicWeight /= 4 // Normal adds far more noise to its settles than to its moves
	}
	var ratings []tactics.Option
	if heuristicWeight > 0 {
		ratings = tactics.Rate(v, belief.Read(v), g.rng)
	}
	for i := range options {
		o := &options[i]
		o.Score *= m.sharpness
		if rated := slices.IndexFunc(ratings, func(r tactics.Option) bool { return r.Action == o.Action }); rated >= 0 {
			o.Score += heuristicWeight * ratings[rated].Score
		}
		switch a := o.Action; {
		case a.Verb == engine.Settle:
			o.Score += m.swap*neural.Flag(a.Item != engine.NoItem) + m.advance*neural.Flag(a.Advance)
		case m.advance == 0:
		case !v.Figures[v.At(a.From)].Item.Fighter():
			o.Score -= 4*max(m.advance, 0) + 5*neural.Flag(foes.DistanceTo(a.To) <= 1)
		case foes.Has(a.To):
			o.Score += m.attack + max(m.advance, 0)
		default:
			before, after := foes.DistanceTo(a.From), foes.DistanceTo(a.To)
			o.Score += m.advance*float64(before-after) - max(m.advance, 0)*float64(after)/2
		}
	}
}
