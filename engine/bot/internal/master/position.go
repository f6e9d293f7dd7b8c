package master

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/reading"
)

// Position is a deal, together with what a spectator makes of it as it is played. So a playout counts the cost of
// giving a figure away, and the gain of a bluff. It is a plain value: copy it to try something out.
type Position struct {
	State engine.State
	Table reading.Table
}

// Play applies a move or a settle. A State keeps no events, so it makes up those that the table needs.
func (p *Position) Play(a engine.Action) {
	s := &p.State
	seat := s.Waiting().First()
	switch {
	case a.Verb == engine.Settle:
		winner := s.Clash().Winner()
		p.apply(seat, a)
		p.Table.See(&engine.Event{
			Kind: engine.EventSettle, Seat: seat, Figure: winner.Figure, From: winner.Stone, To: s.Stone(winner.Figure),
			MaySwap: winner.Item != engine.Captain && s.Fallen(seat).Len() > 0,
		})
	case s.At(a.To) == engine.NoFigure:
		p.apply(seat, a)
		p.Table.See(&engine.Event{Kind: engine.EventMove, Seat: seat, Figure: s.At(a.To), From: a.From, To: a.To})
	default:
		c := engine.Clash{Attacker: p.combatant(a.From), Defender: p.combatant(a.To)}
		c.Outcome = c.Attacker.Item.Against(c.Defender.Item)
		p.apply(seat, a)
		p.seeClash(c)
	}
}

// DecideTie gives the tiebreak that is under way to one of its two throwers.
func (p *Position) DecideTie(winner engine.Seat) {
	c := p.State.Clash()
	loser := c.Attacker.Figure.Seat() + c.Defender.Figure.Seat() - winner
	p.apply(winner, engine.Action{Verb: engine.Throw, Item: engine.Paper})
	p.apply(loser, engine.Action{Verb: engine.Throw, Item: engine.Rock})
	p.seeClash(p.State.Clash())
}

func (p *Position) combatant(stone engine.Stone) engine.Combatant {
	f := p.State.At(stone)
	return engine.Combatant{Figure: f, Stone: stone, Item: p.State.Item(f)}
}

func (p *Position) seeClash(c engine.Clash) {
	if p.State.Phase() == engine.PhaseOver {
		return
	}
	p.Table.See(&engine.Event{Kind: engine.EventClash, Seat: c.Attacker.Figure.Seat(), Clash: c})
	for _, seat := range [...]engine.Seat{c.Attacker.Figure.Seat(), c.Defender.Figure.Seat()} {
		if !p.State.Alive().Has(seat) {
			p.Table.See(&engine.Event{Kind: engine.EventOut, Seat: seat})
		}
	}
}

// apply ignores a refusal, because the tests check that the policy lists only legal actions.
func (p *Position) apply(seat engine.Seat, a engine.Action) { _ = p.State.Apply(seat, a) }
