package main

import "tsuefa/engine"

// watchedMoves is how many of its own moves a seat makes before its captain is guessed.
const watchedMoves = 10

// cues is what an onlooker can tell of a figure. The first eight say where it was set up.
type cues [cueCount]float64

const (
	stepped = engine.FiguresPerSeat + iota
	advanced
	retreated
	madeContact
	fled
	stoodFast
	joined
	deserted
	neverMoved
	movedLast
	besideFoe
	foeGapNow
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

// lineUpOf returns a seat's line-up from a finished match, or false if the seat did not last until the guess.
func lineUpOf(end *engine.View, seat engine.Seat) (lineUp, bool) {
	o := onlooker{seat: seat, board: engine.View{Mode: end.Mode, You: seat}}
	for f := range engine.NoFigure {
		o.board.Figures[f].Stone = engine.NoStone
		if end.Mode.Seats().Has(f.Seat()) {
			o.board.Figures[f].Stone = end.Mode.Home(f.Seat())[f%engine.FiguresPerSeat]
		}
	}
	for _, e := range end.Events {
		if o.see(e); o.moves == watchedMoves {
			return o.lineUp(end)
		}
	}
	return lineUp{}, false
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
	c, before, after := &o.cues[e.Figure], foeGap(&o.board, e.From), foeGap(&o.board, e.To)
	c[stepped]++
	c[advanced] += flag(after < before)
	c[retreated] += flag(after > before)
	c[madeContact] += flag(after == 1)
	c[fled] += flag(after > before && before <= 2)
	for place := range engine.FiguresPerSeat {
		f := o.seat.Figure(place)
		if stone := o.board.Figures[f].Stone; f != e.Figure && stone != engine.NoStone {
			o.cues[f][stoodFast] += flag(foeGap(&o.board, stone) == 1)
			o.cues[f][joined] += flag(stone.Distance(e.To) == 1 && stone.Distance(e.From) > 1)
			o.cues[f][deserted] += flag(stone.Distance(e.To) > 1 && stone.Distance(e.From) == 1)
		}
	}
}

func (o *onlooker) lineUp(end *engine.View) (l lineUp, ok bool) {
	for place, home := range end.Mode.Home(o.seat) {
		f := o.seat.Figure(place)
		c, stone := o.cues[f], o.board.Figures[f].Stone
		if stone == engine.NoStone || o.shown[f] {
			continue
		}
		gap := foeGap(&o.board, stone)
		c[place], c[neverMoved], c[movedLast] = 1, flag(c[stepped] == 0), flag(f == o.last)
		c[besideFoe], c[foeGapNow] = flag(gap == 1), float64(gap)
		c[fromHome], c[fromCentre] = float64(stone.Distance(home)), float64(stone.Distance(engine.StoneAt(4, 4)))
		for other, figure := range o.board.Figures {
			if owner := engine.FigureID(other).Seat(); figure.Stone != engine.NoStone {
				c[comradesBeside] += flag(owner == o.seat && stone.Distance(figure.Stone) == 1)
				c[foesNear] += flag(!end.Mode.Side(o.seat).Has(owner) && stone.Distance(figure.Stone) <= 2)
			}
		}
		if end.Figures[f].Item == engine.Captain {
			l.captain, ok = len(l.suspects), true
		}
		l.suspects = append(l.suspects, c)
	}
	return l, ok
}

func flag(truth bool) float64 {
	if truth {
		return 1
	}
	return 0
}
