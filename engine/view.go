package engine

import "slices"

// View is all that one viewer may know of a match. Views share their Events:
// read them, and do not change them.
type View struct {
	Seq     int // how many actions the match has accepted
	Mode    Mode
	You     Seat // NoSeat for a spectator
	Phase   Phase
	Turn    Seat // who moves, or whose move began the clash; else NoSeat
	Waiting Seats
	Alive   Seats
	Offers  Seats // whose offers of a draw stand
	Quiet   int   // moves since the last clash or going out
	Result  Result
	Winners Seats

	Throwers Seats // who takes part in the throw under way
	Sign     Item  // the viewer's own sign, until it is shown
	Clash    Clash // the one under way in the tiebreak and settle phases

	Figures [MaxFigures]Figure
	Fallen  [MaxSeats]Tally
	Legal   []Action
	Events  []Event
}

// Figure is what a viewer knows of one figure.
type Figure struct {
	Stone        Stone // NoStone unless it is on the board
	Item         Item  // NoItem unless the viewer may know it
	LastSeen     Item  // as shown in its latest clash
	MaybeSwapped bool  // it may have been swapped since
}

// View returns what the seat may know, and for NoSeat what a spectator may.
func (m *Match) View(you Seat) View {
	if m.state.result.Reveals() {
		return m.view(you, m.state.mode.Seats())
	}
	return m.view(you, Seats(0).With(you))
}

// Revealed returns the seat's view with every item shown. It is for replays
// of matches that were won or drawn.
func (m *Match) Revealed(you Seat) View { return m.view(you, m.state.mode.Seats()) }

// view is built up from what is public. A secret enters it only through shown.
func (m *Match) view(you Seat, shown Seats) View {
	s := &m.state
	v := View{
		Seq: m.seq, Mode: s.mode, You: you, Phase: s.phase, Turn: s.turn,
		Waiting: s.waiting, Alive: s.alive, Offers: s.offers, Quiet: s.Quiet(),
		Result: s.result, Winners: s.Winners(),
		Throwers: s.throw.In(), Clash: s.clash,
		Legal:  slices.Clone(s.Legal(you, make([]Action, 0, FiguresPerSeat*len(steps)))),
		Events: slices.Clip(m.history.events),
	}
	if you != NoSeat {
		v.Sign = s.throw.signs[you]
	}
	for f := range NoFigure {
		v.Figures[f] = Figure{Stone: s.stones[f], LastSeen: m.history.lastSeen[f], MaybeSwapped: m.history.maybeSwapped[f]}
		if shown.Has(f.Seat()) {
			v.Figures[f].Item = s.items[f]
		}
	}
	for seat := range s.mode.Seats().All() {
		if fallen := s.Fallen(seat); shown.Has(seat) {
			v.Fallen[seat] = fallen
		} else {
			v.Fallen[seat][NoItem] = uint8(fallen.Len())
		}
	}
	return v
}

// At returns the figure on a stone, or NoFigure.
func (v *View) At(stone Stone) FigureID {
	for f := range NoFigure {
		if v.Figures[f].Stone == stone && stone != NoStone {
			return f
		}
	}
	return NoFigure
}

// Imagine returns the state that the match would be in if the figures, fallen
// ones too, held these items. It is for a search, once everybody has set up.
// A round of throws that is under way starts afresh.
func (v *View) Imagine(items [MaxSeats]Formation) State {
	s := NewState(v.Mode)
	s.phase, s.result, s.turn, s.clash = v.Phase, v.Result, v.Turn, v.Clash
	s.waiting, s.alive, s.offers, s.quiet = v.Waiting, v.Alive, v.Offers, uint8(v.Quiet)
	if v.Throwers != 0 {
		s.startThrow(v.Phase, v.Throwers)
	}
	for f := range NoFigure {
		s.items[f] = items[f.Seat()][f%FiguresPerSeat]
		if stone := v.Figures[f].Stone; stone != NoStone {
			s.place(f, stone)
		}
	}
	return s
}
