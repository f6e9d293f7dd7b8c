package master

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/reading"
	"tsuefa/engine/bot/internal/tactics"
)

// position is a deal, with the table that reads it as it is played. So a move
// that gives a figure away has its price in a playout, and a bluff its reward.
// It is a plain value: copy it to try something out.
type position struct {
	state engine.State
	table reading.Table
}

// play applies a move or a settle, and leaves a tie to luck. A State keeps no
// events, so it makes up those that the table needs.
func (p *position) play(a engine.Action, luck tactics.Luck) {
	s := &p.state
	seat := s.Waiting().First()
	switch {
	case a.Verb == engine.Settle:
		winner := s.Clash().Winner()
		p.apply(seat, a)
		p.table.See(&engine.Event{
			Kind: engine.EventSettle, Seat: seat, Figure: winner.Figure, From: winner.Stone, To: s.Stone(winner.Figure),
			MaySwap: winner.Item != engine.Captain && s.Fallen(seat).Len() > 0,
		})
	case s.At(a.To) == engine.NoFigure:
		p.apply(seat, a)
		p.table.See(&engine.Event{Kind: engine.EventMove, Seat: seat, Figure: s.At(a.To), From: a.From, To: a.To})
	default:
		c := engine.Clash{Attacker: p.combatant(a.From), Defender: p.combatant(a.To)}
		c.Outcome = c.Attacker.Item.Against(c.Defender.Item)
		p.apply(seat, a)
		p.seeClash(c)
		p.breakTie(luck)
	}
}

func (p *position) combatant(stone engine.Stone) engine.Combatant {
	f := p.state.At(stone)
	return engine.Combatant{Figure: f, Stone: stone, Item: p.state.Item(f)}
}

func (p *position) seeClash(c engine.Clash) {
	if p.state.Phase() == engine.PhaseOver {
		return
	}
	p.table.See(&engine.Event{Kind: engine.EventClash, Seat: c.Attacker.Figure.Seat(), Clash: c})
	for _, seat := range [...]engine.Seat{c.Attacker.Figure.Seat(), c.Defender.Figure.Seat()} {
		if !p.state.Alive().Has(seat) {
			p.table.See(&engine.Event{Kind: engine.EventOut, Seat: seat})
		}
	}
}

// breakTie gives a tiebreak, if one is under way, to either owner.
func (p *position) breakTie(luck tactics.Luck) {
	if p.state.Phase() == engine.PhaseTiebreak {
		tactics.BreakTie(&p.state, luck)
		p.seeClash(p.state.Clash())
	}
}

// apply has no use for a refusal: the tests hold the policy to the engine's legal actions.
func (p *position) apply(seat engine.Seat, a engine.Action) { _ = p.state.Apply(seat, a) }
