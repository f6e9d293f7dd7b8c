package review

import "tsuefa/engine"

const (
	surprising = 1.0 / 3 // an outcome that is no likelier than this is luck
	leastSwing = 0.02
)

// clash is an attack by the seat or on it, in three of the seat's views.
type clash struct {
	play   int
	before engine.View
	tied   engine.View // just after the attack; in the tiebreak, if there was one
	after  engine.View // once it was decided
}

// luck reports whether a throw, or an unlikely item, changed the seat's chances.
func (c *clash) luck() (Moment, bool) {
	seat, fought := c.before.You, c.tied.Events[len(c.before.Events)].Clash
	m := Moment{Play: c.play, Kind: BadLuck}
	var expected float64
	var won bool
	switch own, foe := fought.Attacker, fought.Defender; {
	case fought.Outcome == engine.Tie:
		if foe.Figure.Seat() == seat {
			own, foe = foe, own
		}
		m.Reason, won = Reason{Why: WhyThrow, Stone: foe.Stone, Item: foe.Item, Odds: 0.5}, c.after.Figures[own.Figure].Stone != engine.NoStone
		expected = c.chance(&c.tied)
	case own.Figure.Seat() == seat:
		s := newScene(&c.before)
		wins, falls := s.prospects(own.Item, foe.Stone)
		m.Reason, won = Reason{Why: WhySurprise, Stone: foe.Stone, Item: foe.Item, Odds: falls}, fought.Outcome == engine.AttackerWins
		if foe.Item == engine.Captain {
			m.Reason.Odds = s.is(foe.Stone, engine.Captain)
		} else if won {
			m.Reason.Odds = wins
		}
		if m.Reason.Odds > surprising {
			return m, false
		}
		m.Reason.Clue = s.likeliestClue(foe.Stone)
		attack := engine.Action{Verb: engine.Move, From: own.Stone, To: foe.Stone}
		expected = s.Compare([]engine.Action{attack}, generator(c.play, 0), choiceDeals)[0].Chance
	default:
		return m, false // what a foe attacks with is its choice, and no accident
	}
	if m.High, m.Low = expected, c.chance(&c.after); won {
		m.Kind, m.High, m.Low = GoodLuck, m.Low, m.High
	}
	m.weight = (m.High - m.Low) / 2
	return m, m.High-m.Low >= leastSwing
}

func (c *clash) chance(v *engine.View) float64 {
	return newScene(v).Chance(generator(c.play, 0), 2*choiceDeals)
}
