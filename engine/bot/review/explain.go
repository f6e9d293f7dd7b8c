package review

import (
	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/master"
)

const (
	likely = 0.5
	marked = 0.08 // a difference in how often a captain falls that is worth naming
)

// explain says what the better action does, and names the most telling thing that is true of one action and not of the other.
func (s *scene) explain(better, worse master.Prospect) Reason {
	c := contrast{s, s.imagine(better), s.imagine(worse)}
	r := c.reason()
	r.Does = c.better.does
	if r.Why == WhyCaptainExposed && r.Does.Stone == engine.NoStone && c.better.captain.Distance(r.Stone) > 1 {
		r.Does = bot.Effect{Why: bot.WhySaveCaptain, Stone: r.Stone} // what matters is that it leaves the captain where it is
	}
	switch {
	case r.Why == WhyBadAttack:
		r.Clue = s.clue(r.Stone, r.Item)
	case r.Why == WhyFigureExposed:
		r.Clue = s.clue(r.Stone, belief.Predator(r.Item))
	case r.Why == WhyHuntCaptain:
		r.Clue = s.clue(r.Stone, engine.Captain)
	case r.Does.Item != engine.NoItem:
		r.Clue = s.clue(r.Does.Stone, r.Does.Item)
	case r.Why == WhyCaptainAttacks || r.Why == WhyWait:
		r.Clue = s.likeliestClue(r.Stone)
	}
	return r
}

func (c *contrast) reason() Reason {
	for _, test := range [...]func() (Reason, bool){
		c.captainAttacks, c.captainExposed, c.badAttack, c.figureExposed, c.guardsCaptain,
		c.doesMore, c.huntsCaptain, c.counts, c.waits,
	} {
		if reason, ok := test(); ok {
			return reason
		}
	}
	return Reason{Why: WhyOutlook, Stone: engine.NoStone}
}

// scene is a view with what Master would make of the foes.
type scene struct {
	*master.Mind
	view *engine.View
	odds [engine.MaxFigures]belief.Odds // those that the playouts are dealt by
	foes grid.Stones
}

func newScene(k *knowledge) *scene {
	v, t := &k.view, &k.table
	mind := master.Trained().Mind(v, t)
	return &scene{Mind: mind, view: v, odds: mind.Belief.Known(v), foes: t.Camps.Foes(v.Mode, v.You)}
}

func (s *scene) is(stone engine.Stone, item engine.Item) float64 {
	return s.odds[s.view.At(stone)][item]
}

func (s *scene) prospects(item engine.Item, stone engine.Stone) (wins, falls float64) {
	return s.odds[s.view.At(stone)].Prospects(item)
}

func (s *scene) likelier(stone engine.Stone, a, b engine.Item) engine.Item {
	if s.is(stone, b) > s.is(stone, a) {
		return b
	}
	return a
}

func (s *scene) clue(stone engine.Stone, item engine.Item) bot.Clue {
	return bot.Clues(s.view)[s.view.At(stone)][item]
}

func (s *scene) likeliestClue(stone engine.Stone) bot.Clue {
	return s.clue(stone, bot.Likeliest(s.odds[s.view.At(stone)]))
}

// option is an action, with where it leaves the seat's figures.
type option struct {
	master.Prospect
	does    bot.Effect
	actor   engine.Figure // as it ends up; an attacker stays where it is
	from    engine.Stone
	target  engine.Stone // what it attacks, or NoStone
	figures [engine.FiguresPerSeat]engine.Figure
	captain engine.Stone
}

func (s *scene) imagine(p master.Prospect) option {
	v, a := s.view, p.Action
	o := option{Prospect: p, does: bot.Describe(v, a), from: a.From, target: engine.NoStone}
	copy(o.figures[:], v.Figures[v.You.Figure(0):])
	if a.Verb == engine.Settle {
		o.from = v.Clash.Winner().Stone
	}
	actor := &o.figures[v.At(o.from)%engine.FiguresPerSeat]
	switch {
	case a.Verb == engine.Move && s.foes.Has(a.To):
		o.target = a.To
	case a.Verb == engine.Move:
		actor.Stone = a.To
	case a.Advance:
		actor.Stone = v.Clash.Loser().Stone
	}
	if a.Item != engine.NoItem {
		actor.Item = a.Item
	}
	o.actor = *actor
	for _, f := range o.figures {
		if f.Item == engine.Captain {
			o.captain = f.Stone
		}
	}
	return o
}

func (o *option) attacks() bool { return o.target != engine.NoStone }

// neighbours returns the foes that the option leaves in peace next to a stone.
func (s *scene) neighbours(o *option, stone engine.Stone) grid.Stones {
	return grid.Around(stone) & s.foes &^ grid.Of(o.target)
}
