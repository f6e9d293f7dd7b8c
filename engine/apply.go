package engine

// Apply plays the seat's action, or returns a *Refusal and changes nothing.
func (s *State) Apply(seat Seat, a Action) error { return s.apply(seat, a, nil) }

// apply also tells h what everybody saw happen. A nil h keeps no history.
func (s *State) apply(seat Seat, a Action, h *history) error {
	if err := s.check(seat, a); err != nil {
		return err
	}
	switch a.Verb {
	case Setup:
		s.setUp(seat, a.Formation, h)
	case Throw:
		s.throwSign(seat, a.Item, h)
	case Move:
		s.move(a.From, a.To, h)
	case Settle:
		s.settle(a.Advance, a.Item, h)
	case Draw:
		s.offerDraw(seat, h)
	case NoDraw:
		s.endOffers(seat, h)
	case Resign:
		s.resign(seat, a.Reason, h)
	}
	return nil
}

func (s *State) setUp(seat Seat, formation Formation, h *history) {
	for place, stone := range s.mode.Home(seat) {
		s.items[seat.Figure(place)] = formation[place]
		s.place(seat.Figure(place), stone)
	}
	h.add(Event{Kind: EventSetup, Seat: seat})
	if s.waiting = s.waiting.Without(seat); s.waiting == 0 {
		s.startThrow(PhaseOpening, s.alive)
	}
}

func (s *State) startThrow(phase Phase, seats Seats) {
	s.phase, s.throw, s.waiting = phase, NewContest(seats), seats
}

func (s *State) throwSign(seat Seat, sign Item, h *history) {
	shown, roundOver := s.throw.Throw(seat, sign)
	s.waiting = s.throw.Waiting()
	if !roundOver {
		return
	}
	left := s.throw.In()
	h.add(Event{Kind: EventThrow, Seat: NoSeat, Signs: shown, Seats: left})
	switch {
	case left.Len() > 1:
	case s.phase == PhaseOpening:
		s.giveTurn(left.First(), h)
	case left.Has(s.clash.Attacker.Figure.Seat()):
		s.decideClash(AttackerWins, h)
	default:
		s.decideClash(DefenderWins, h)
	}
}

func (s *State) move(from, to Stone, h *history) {
	f := s.board[from]
	if s.board[to] != NoFigure {
		s.attack(from, to, h)
		return
	}
	s.place(f, to)
	h.add(Event{Kind: EventMove, Seat: s.turn, Figure: f, From: from, To: to})
	if s.quiet++; int(s.quiet) >= QuietMovesPerPlayer*s.alive.Len() {
		s.end(Drawn, h)
		return
	}
	s.endTurn(h)
}

func (s *State) offerDraw(seat Seat, h *history) {
	h.add(Event{Kind: EventOffer, Seat: seat})
	if s.offers = s.offers.With(seat); s.offers == s.alive {
		s.end(Drawn, h)
	}
}

func (s *State) endOffers(seat Seat, h *history) {
	h.add(Event{Kind: EventNoDraw, Seat: seat, Seats: s.offers})
	s.offers = 0
}

func (s *State) resign(seat Seat, reason Reason, h *history) {
	h.add(Event{Kind: EventResign, Seat: seat, Reason: reason})
	if s.phase < PhaseMove {
		s.end(Aborted, h)
		return
	}
	endsTurn := s.waiting.Has(seat) || s.phase == PhaseTiebreak && s.throw.In().Has(seat)
	s.goOut(seat, h)
	if endsTurn && s.phase != PhaseOver {
		s.endTurn(h)
	}
}

// goOut takes a seat out of the match, and ends it if one side is left.
func (s *State) goOut(seat Seat, h *history) {
	for place := range FiguresPerSeat {
		s.takeOffBoard(seat.Figure(place))
	}
	s.alive, s.offers, s.quiet = s.alive.Without(seat), 0, 0
	h.add(Event{Kind: EventOut, Seat: seat})
	if s.alive&^s.mode.Side(s.alive.First()) == 0 {
		s.end(Won, h)
	}
}

func (s *State) endTurn(h *history) { s.giveTurn((s.turn+1)%MaxSeats, h) }

// giveTurn finds the first seat, from this one clockwise, that can move. There
// always is one: figures cannot fill the board, and captains may attack.
func (s *State) giveTurn(seat Seat, h *history) {
	for ; !s.alive.Has(seat) || !s.canMove(seat); seat = (seat + 1) % MaxSeats {
		if s.alive.Has(seat) {
			h.add(Event{Kind: EventSkip, Seat: seat})
		}
	}
	s.phase, s.turn, s.waiting = PhaseMove, seat, Seats(0).With(seat)
	s.throw, s.clash = Contest{}, Clash{}
}

func (s *State) end(result Result, h *history) {
	s.phase, s.result, s.turn, s.waiting, s.offers = PhaseOver, result, NoSeat, 0, 0
	s.throw, s.clash = Contest{}, Clash{}
	h.add(Event{Kind: EventEnd, Seat: NoSeat, Result: result, Seats: s.Winners()})
}
