package main

import "tsuefa/engine"

// movesBeforeGuess is how many of its own moves a seat makes before its captain is guessed.
const movesBeforeGuess = 10

// cues is what an onlooker can tell of a figure. The first eight say where it was set up.
type cues [cueCount]float64

const (
	stepped = engine.FiguresPerSeat + iota
	advanced
	retreated
	madeContact
	fled
	stayedBesideFoe
	comradeCame
	comradeLeft
	neverMoved
	movedLast
	besideFoe
	stepsToFoe
	foesNear
	comradesBeside
	fromHome
	fromCentre
	cueCount
)

// onlooker follows one seat's figures through a match.
type onlooker struct {
	seat  engine.Seat
	board engine.View // only its mode, its seat and where the figures stand
	shown [engine.MaxFigures]bool
	cues  [engine.MaxFigures]cues
	last  engine.FigureID
	moves int
}

// suspectListOf returns a seat's suspects as they stood at the time of the guess. It returns false if the seat did not
// last that long.
func suspectListOf(end *engine.View, seat engine.Seat) (suspectList, bool) {
	o := onlooker{seat: seat, board: engine.View{Mode: end.Mode, You: seat}}
	for f := range engine.NoFigure {
		o.board.Figures[f].Stone = engine.NoStone
		if end.Mode.Seats().Has(f.Seat()) {
			o.board.Figures[f].Stone = end.Mode.Home(f.Seat())[f.Place()]
		}
	}
	for _, e := range end.Events {
		if o.see(e); o.moves == movesBeforeGuess {
			return o.suspectList(end)
		}
	}
	return suspectList{}, false
}

func (o *onlooker) see(e engine.Event) {
	switch c := e.Clash; {
	case e.Kind == engine.EventMove || e.Kind == engine.EventSettle:
		if e.Kind == engine.EventMove && e.Seat == o.seat {
			o.step(e)
		}
		o.board.Figures[e.Figure].Stone = e.To
	case e.Kind == engine.EventClash && c.Outcome != engine.Tie:
		if e.Seat == o.seat {
			o.moves++
		}
		o.shown[c.Attacker.Figure], o.shown[c.Defender.Figure] = true, true
		o.board.Figures[c.Loser().Figure].Stone = engine.NoStone
		if c.Outcome == engine.BothFall {
			o.board.Figures[c.Winner().Figure].Stone = engine.NoStone
		}
	case e.Kind == engine.EventOut:
		for place := range engine.FiguresPerSeat {
			o.board.Figures[e.Seat.Figure(place)].Stone = engine.NoStone
		}
	}
}

func (o *onlooker) step(e engine.Event) {
	o.moves, o.last = o.moves+1, e.Figure
	c, before, after := &o.cues[e.Figure], distanceToFoe(&o.board, e.From), distanceToFoe(&o.board, e.To)
	c[stepped]++
	c[advanced] += oneIf(after < before)
	c[retreated] += oneIf(after > before)
	c[madeContact] += oneIf(after == 1)
	c[fled] += oneIf(after > before && before <= 2)
	for place := range engine.FiguresPerSeat {
		f := o.seat.Figure(place)
		if stone := o.board.Figures[f].Stone; f != e.Figure && stone != engine.NoStone {
			o.cues[f][stayedBesideFoe] += oneIf(distanceToFoe(&o.board, stone) == 1)
			o.cues[f][comradeCame] += oneIf(stone.Distance(e.To) == 1 && stone.Distance(e.From) > 1)
			o.cues[f][comradeLeft] += oneIf(stone.Distance(e.To) > 1 && stone.Distance(e.From) == 1)
		}
	}
}

func (o *onlooker) suspectList(end *engine.View) (l suspectList, ok bool) {
	for place, home := range end.Mode.Home(o.seat) {
		f := o.seat.Figure(place)
		c, stone := o.cues[f], o.board.Figures[f].Stone
		if stone == engine.NoStone || o.shown[f] {
			continue
		}
		gap := distanceToFoe(&o.board, stone)
		c[place], c[neverMoved], c[movedLast] = 1, oneIf(c[stepped] == 0), oneIf(f == o.last)
		c[besideFoe], c[stepsToFoe] = oneIf(gap == 1), float64(gap)
		c[fromHome], c[fromCentre] = float64(stone.Distance(home)), float64(stone.Distance(engine.StoneAt(4, 4)))
		for other, figure := range o.board.Figures {
			if owner := engine.FigureID(other).Seat(); figure.Stone != engine.NoStone {
				c[comradesBeside] += oneIf(owner == o.seat && stone.Distance(figure.Stone) == 1)
				c[foesNear] += oneIf(!end.Mode.Side(o.seat).Has(owner) && stone.Distance(figure.Stone) <= 2)
			}
		}
		if end.Figures[f].Item == engine.Captain {
			l.captain, ok = len(l.suspects), true
		}
		l.suspects = append(l.suspects, c)
	}
	return l, ok
}

func oneIf(truth bool) float64 {
	if truth {
		return 1
	}
	return 0
}
