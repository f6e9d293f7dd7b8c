package review

import "tsuefa/engine"

const (
	surprising = 1.0 / 3 // an outcome that is no likelier than this is luck
	leastSwing = 0.03
)

// clash is an attack by the seat or on it, in three of the seat's views.
type clash struct {
	play   int
	before knowledge
	tied   knowledge // just after the attack; in the tiebreak, if there was one
	after  knowledge // once it was decided

	moment Moment
}

// lookCloser reports whether a throw, or an unlikely item, seems to have changed the seat's chances.
func (c *clash) lookCloser(w *work) (lucky bool) {
	w.do(func() { lucky = c.findLuck() })
	return lucky && c.measure(w, choiceSample.deals)
}

func (c *clash) weight() float64 { return (c.moment.High - c.moment.Low) / 2 }

func (c *clash) confirm(w *work) (Moment, bool) {
	ok := c.measure(w, verdictSample.deals)
	if r := &c.moment.Reason; ok && r.Why == WhySurprise {
		w.do(func() { r.Clue = newScene(&c.before).likeliestClue(r.Stone) })
	}
	return c.moment, ok
}

func (c *clash) fought() engine.Clash { return c.tied.view.Events[len(c.before.view.Events)].Clash }

func (c *clash) findLuck() bool {
	seat, fought := c.before.view.You, c.fought()
	var reason Reason
	var won bool
	switch own, foe := fought.Attacker, fought.Defender; {
	case fought.Outcome == engine.Tie:
		if foe.Figure.Seat() == seat {
			own, foe = foe, own
		}
		reason, won = Reason{Why: WhyThrow, Stone: foe.Stone, Item: foe.Item, Odds: 0.5}, c.after.view.Figures[own.Figure].Stone != engine.NoStone
	case own.Figure.Seat() == seat:
		s := newScene(&c.before)
		wins, falls := s.prospects(own.Item, foe.Stone)
		reason, won = Reason{Why: WhySurprise, Stone: foe.Stone, Item: foe.Item, Odds: falls}, fought.Outcome == engine.AttackerWins
		if foe.Item == engine.Captain {
			reason.Odds = s.is(foe.Stone, engine.Captain)
		} else if won {
			reason.Odds = wins
		}
		if reason.Odds > surprising {
			return false
		}
	default:
		return false // what a foe attacks with is its choice, and no accident
	}
	if c.moment = (Moment{Play: c.play, Kind: BadLuck, Reason: reason}); won {
		c.moment.Kind = GoodLuck
	}
	return true
}

// measure fills in the chances that were to be expected and those that came, and reports whether they differ enough.
func (c *clash) measure(w *work, deals int) bool {
	m, seat, rng := &c.moment, c.before.view.You, generator(c.play, deals)
	before, after := newScene(&c.before), newScene(&c.after)
	expect := func() float64 {
		fought := c.fought()
		return before.Try([]engine.Action{{Verb: engine.Move, From: fought.Attacker.Stone, To: fought.Defender.Stone}}, 1, rng)[0].Chance
	}
	if m.Reason.Why == WhyThrow {
		tied := newScene(&c.tied)
		expect = func() float64 { return tied.Chances(1, rng)[seat] }
	}
	m.High, m.Low = 0, 0
	w.repeat(deals, func() {
		m.High += expect() / float64(deals)
		m.Low += after.Chances(1, rng)[seat] / float64(deals)
	})
	if m.Kind == GoodLuck {
		m.High, m.Low = m.Low, m.High
	}
	return m.High-m.Low >= leastSwing
}
