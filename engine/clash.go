package engine

// Outcome is how a clash went.
type Outcome uint8

// The outcomes. A Tie goes to a tiebreak.
const (
	Tie Outcome = iota
	AttackerWins
	DefenderWins
	BothFall
)

func (o Outcome) String() string { return [...]string{"tie", "attacker", "defender", "both_fall"}[o] }

// Against returns what happens when this item attacks the defender.
func (i Item) Against(defender Item) Outcome {
	switch {
	case defender == Dynamite:
		return BothFall
	case defender == Captain || i.Beats(defender):
		return AttackerWins
	case i == defender:
		return Tie
	}
	return DefenderWins
}

// Combatant is a figure in a clash, as the whole table saw it.
type Combatant struct {
	Figure FigureID
	Stone  Stone // where it stood before the clash
	Item   Item
}

// Clash is a step onto an opponent's figure.
type Clash struct {
	Attacker, Defender Combatant
	Outcome            Outcome
}

// Winner returns the one who won a clash that has a winner.
func (c Clash) Winner() Combatant {
	if c.Outcome == DefenderWins {
		return c.Defender
	}
	return c.Attacker
}

// Loser returns the one who lost a clash that has a winner.
func (c Clash) Loser() Combatant {
	if c.Outcome == DefenderWins {
		return c.Attacker
	}
	return c.Defender
}

// Falls reports whether the clash takes one of its two figures off the board.
func (c Clash) Falls(figure Combatant) bool {
	return c.Outcome == BothFall || c.Outcome != Tie && figure == c.Loser()
}

func (s *State) combatant(stone Stone) Combatant {
	return Combatant{Figure: s.board[stone], Stone: stone, Item: s.items[s.board[stone]]}
}

func (s *State) attack(from, to Stone, h *history) {
	s.quiet, s.offers = 0, 0
	s.clash = Clash{Attacker: s.combatant(from), Defender: s.combatant(to)}
	if outcome := s.clash.Attacker.Item.Against(s.clash.Defender.Item); outcome != Tie {
		s.decideClash(outcome, h)
		return
	}
	h.add(Event{Kind: EventClash, Seat: s.turn, Clash: s.clash})
	s.startThrow(PhaseTiebreak, Seats(0).With(s.turn).With(s.clash.Defender.Figure.Seat()))
}

func (s *State) decideClash(outcome Outcome, h *history) {
	s.clash.Outcome = outcome
	h.add(Event{Kind: EventClash, Seat: s.turn, Clash: s.clash})
	if outcome == BothFall {
		s.takeOffBoard(s.clash.Defender.Figure)
		s.removeFallen(s.clash.Attacker, h)
	} else {
		s.removeFallen(s.clash.Loser(), h)
	}
	switch {
	case s.phase == PhaseOver:
	case outcome == BothFall:
		s.endTurn(h)
	default:
		s.phase, s.throw = PhaseSettle, Contest{}
		s.waiting = Seats(0).With(s.clash.Winner().Figure.Seat())
	}
}

func (s *State) removeFallen(c Combatant, h *history) {
	s.takeOffBoard(c.Figure)
	if c.Item == Captain {
		s.goOut(c.Figure.Seat(), h)
	}
}

func (s *State) settle(advance bool, swap Item, h *history) {
	winner := s.clash.Winner()
	f, to := winner.Figure, winner.Stone
	if advance {
		to = s.clash.Loser().Stone
		s.place(f, to)
	}
	if swap != NoItem {
		// The figure keeps its public identity; only the items change places.
		other := s.fallenWith(f.Seat(), swap)
		s.items[f], s.items[other] = s.items[other], s.items[f]
	}
	maySwap := winner.Item != Captain && s.Fallen(f.Seat()).Len() > 0
	h.add(Event{Kind: EventSettle, Seat: f.Seat(), Figure: f, From: winner.Stone, To: to, MaySwap: maySwap})
	s.endTurn(h)
}
