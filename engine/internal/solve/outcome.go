package solve

import (
	"tsuefa/engine"
)

// Outcome is one way that an action can turn out. The foe chooses among them.
type Outcome struct {
	Position // after the action, and after the foe's settle if it owes one

	Action      engine.Action
	Shown       engine.Item // the foe's item, if there was a clash
	Tied        bool        // a throw decided the clash
	FoeWon      bool
	FoeAdvanced bool
}

// Outcomes appends every way that one of the position's Actions can turn out.
func (p *Position) Outcomes(outcomes []Outcome, a engine.Action) []Outcome {
	if p.attacks(a) {
		return p.clashes(outcomes, a)
	}
	o := Outcome{Position: *p, Action: a}
	o.playQuiet(a)
	return append(outcomes, o)
}

func (p *Position) attacks(a engine.Action) bool {
	return a.Verb == engine.Move && (p.own.stones | p.foe.stones).has(a.To)
}

// playQuiet plays a step to an empty stone, or a settle.
func (p *Position) playQuiet(a engine.Action) {
	switch p.Stage {
	case OwnSettle:
		p.settle(a)
		return
	case OwnMove:
		p.own.put(p.own.at(a.From), a.To)
		p.Stage = FoeMove
	default:
		p.foe.put(p.foe.at(a.From), a.To)
		p.Stage = OwnMove
	}
	if p.quiet++; p.quiet >= 2*engine.QuietMovesPerPlayer {
		p.Stage = Lost
	}
}

func (p *Position) settle(a engine.Action) {
	if a.Advance {
		p.own.put(int(p.winner), p.loserStone)
	}
	for place, item := range p.items {
		if item == a.Item && p.own.places[place] == engine.NoStone {
			p.items[place], p.items[p.winner] = p.items[p.winner], item
			break
		}
	}
	p.Stage = p.afterSettle
}

// clashes appends an attack's outcomes for every item that the foe's figure can be.
func (p *Position) clashes(outcomes []Outcome, a engine.Action) []Outcome {
	ownStone, foeStone, next := a.From, a.To, FoeMove
	if p.Stage == FoeMove {
		ownStone, foeStone, next = a.To, a.From, OwnMove
	}
	own, foe := p.own.at(ownStone), p.foe.at(foeStone)
	can := p.Deals.Can(foe)
	for item := engine.Rock; item <= engine.Captain; item++ {
		if !can.Has(item) || item == engine.Dynamite && p.Stage == FoeMove {
			continue
		}
		result, victory := p.items[own].Against(item), engine.AttackerWins
		if p.Stage == FoeMove {
			result, victory = item.Against(p.items[own]), engine.DefenderWins
		}
		o := Outcome{Position: *p, Action: a, Shown: item, Tied: result == engine.Tie}
		o.Stage, o.quiet = next, 0
		if result == engine.BothFall {
			outcomes = append(outcomes, o.bothFall(own, foe))
			continue
		}
		if result != victory {
			stays := o.foeWins(own, foe)
			outcomes = append(outcomes, stays)
			if stays.Stage != Lost {
				stays.foe.put(foe, ownStone)
				stays.FoeAdvanced = true
				outcomes = append(outcomes, stays)
			}
		}
		if result == victory || o.Tied {
			outcomes = append(outcomes, o.ownWins(own, foe))
		}
	}
	return outcomes
}

func (o Outcome) bothFall(own, foe int) Outcome {
	o.ownFalls(own)
	o.foeFalls(foe)
	return o
}

func (o Outcome) foeWins(own, foe int) Outcome {
	o.FoeWon, o.Deals = true, o.Deals.Show(foe, o.Shown, false)
	if o.ownFalls(own); o.Stage != Lost {
		o.Deals = o.Deals.Settle(foe)
	}
	return o
}

func (o Outcome) ownWins(own, foe int) Outcome {
	o.Stage, o.afterSettle, o.winner, o.loserStone = OwnSettle, o.Stage, uint8(own), o.foe.places[foe]
	o.foeFalls(foe)
	return o
}

func (o *Outcome) ownFalls(place int) {
	if o.own.put(place, engine.NoStone); o.items[place] == engine.Captain {
		o.Stage = Lost
	}
}

func (o *Outcome) foeFalls(place int) {
	o.Deals = o.Deals.Show(place, o.Shown, true)
	if o.foe.put(place, engine.NoStone); o.Shown == engine.Captain {
		o.Stage = Won
	}
}
