package engine

var errWaitingFor = [...]error{
	Setup:  errNotNow.About("setup"),
	Throw:  errNotNow.About("throw"),
	Move:   errNotNow.About("move"),
	Settle: errNotNow.About("settle"),
}

// check says why the seat may not take the action now, or returns nil.
func (s *State) check(seat Seat, a Action) error {
	switch {
	case !s.mode.Seats().Has(seat):
		return errNoSuchSeat
	case s.phase == PhaseOver:
		return errOver
	case !s.alive.Has(seat):
		return errOut
	case a.Verb == Resign:
		return nil
	case a.Verb == Draw:
		return s.checkDraw(seat)
	case a.Verb == NoDraw:
		return s.checkNoDraw()
	case a.Verb != s.phase.Verb():
		return errWaitingFor[s.phase.Verb()]
	case a.Verb == Setup:
		return s.checkSetup(seat, a.Formation)
	case a.Verb == Throw:
		return s.throw.Check(seat, a.Item)
	case a.Verb == Move:
		return s.checkMove(seat, a.From, a.To)
	}
	return s.checkSettle(seat, a.Item)
}

func (s *State) checkDraw(seat Seat) error {
	switch {
	case s.phase < PhaseMove:
		return errEarlyDraw
	case s.offers.Has(seat):
		return errAlreadyOffered
	}
	return nil
}

func (s *State) checkNoDraw() error {
	if s.offers == 0 {
		return errNoOffer
	}
	return nil
}

func (s *State) checkSetup(seat Seat, f Formation) error {
	switch {
	case !s.waiting.Has(seat):
		return errAlreadySetUp
	case !f.valid():
		return errBadFormation
	}
	return nil
}

func (s *State) checkMove(seat Seat, from, to Stone) error {
	switch {
	case seat != s.turn:
		return errNotYourTurn
	case from >= NoStone || s.board[from].Seat() != seat:
		return errNotYourFigure
	case to >= NoStone || from.Distance(to) != 1:
		return errNotNeighbour
	}
	if refused := s.checkStep(s.board[from], to); refused != nil {
		return refused
	}
	return nil
}

// checkStep judges a figure's step to a neighbouring stone.
func (s *State) checkStep(f FigureID, to Stone) *Refusal {
	switch there := s.board[to]; {
	case !modeLayouts[s.mode].open[to]:
		return errRim
	case there == NoFigure:
		return nil
	case s.mode.Side(f.Seat()).Has(there.Seat()):
		return errOwnSide
	case s.items[f] == Dynamite:
		return errDynamiteAttack
	}
	return nil
}

func (s *State) checkSettle(seat Seat, swap Item) error {
	switch {
	case !s.waiting.Has(seat):
		return errNotYourSettle
	case swap == NoItem:
		return nil
	case swap == Captain || s.items[s.clash.Winner().Figure] == Captain:
		return errCaptainSwap
	case s.fallenWith(seat, swap) == NoFigure:
		return errNotFallen
	}
	return nil
}

// Legal appends every throw, move or settle that the seat may send now.
func (s *State) Legal(seat Seat, actions []Action) []Action {
	if !s.waiting.Has(seat) {
		return actions
	}
	switch s.phase.Verb() {
	case Throw:
		for sign := Rock; sign <= Scissors; sign++ {
			actions = append(actions, Action{Verb: Throw, Item: sign})
		}
	case Move:
		s.eachStep(seat, func(from, to Stone) bool {
			actions = append(actions, Action{Verb: Move, From: from, To: to})
			return true
		})
	case Settle:
		for swap := NoItem; swap < Captain; swap++ {
			if s.checkSettle(seat, swap) == nil {
				actions = append(actions,
					Action{Verb: Settle, Item: swap},
					Action{Verb: Settle, Item: swap, Advance: true})
			}
		}
	}
	return actions
}

// eachStep yields the seat's legal steps until yield returns false.
func (s *State) eachStep(seat Seat, yield func(from, to Stone) bool) {
	for f := seat.Figure(0); f.Seat() == seat; f++ {
		from := s.stones[f]
		if from == NoStone {
			continue
		}
		for _, to := range &neighbours[from] {
			if s.checkStep(f, to) == nil && !yield(from, to) {
				return
			}
		}
	}
}

func (s *State) canMove(seat Seat) (can bool) {
	s.eachStep(seat, func(_, _ Stone) bool {
		can = true
		return false
	})
	return can
}
