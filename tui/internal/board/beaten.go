package board

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

// lastStand returns, once a match is won, the items of the last player to go
// out on the stones where they stood. The rules take them off the board at
// once, but where that dynamite was is what everybody wants to know.
func lastStand(v *engine.View) (items [engine.StoneCount + 1]engine.Item, seat engine.Seat) {
	if v.Result != engine.Won {
		return items, engine.NoSeat
	}
	seat = v.Events[len(v.Events)-2].Seat // going out is what ends a match
	stones := v.Mode.Home(seat)
	put := func(f engine.FigureID, stone engine.Stone) {
		if f.Seat() == seat {
			stones[f%engine.FiguresPerSeat] = stone
		}
	}
	for _, e := range v.Events {
		switch c := e.Clash; {
		case e.Kind == engine.EventMove || e.Kind == engine.EventSettle:
			put(e.Figure, e.To)
		case e.Kind != engine.EventClash || c.Outcome == engine.Tie:
		case c.Outcome == engine.BothFall:
			put(c.Attacker.Figure, engine.NoStone)
			put(c.Defender.Figure, engine.NoStone)
		case c.Loser().Item != engine.Captain:
			put(c.Loser().Figure, engine.NoStone)
		}
	}
	for place, stone := range stones {
		items[stone] = v.Figures[seat.Figure(place)].Item
	}
	return items, seat
}

// beaten draws a figure that is no longer in play: on a bare stone, and without brackets.
func (s *Scene) beaten(at spot, seat engine.Seat, item engine.Item) {
	style := draw.Style{Fg: draw.SeatText(seat), Attr: draw.Bold}
	switch {
	case !Drawn(at.c.Look):
	case at.drawn():
		at.fill(draw.Grey)
		at.paint(at.picture(item), draw.Grey, s.Letters[item])
		return
	default:
		style.Bg = draw.Stone
		at.fill(style.Bg)
	}
	at.write([]rune{s.Letters[item]}, style)
}
