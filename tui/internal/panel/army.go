package panel

import (
	"unicode"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
)

// roomyArmy is the width from which an army is counted, and its items stand in columns.
const (
	roomyArmy = 29
	column    = 4
)

// spell returns how many of an item there are: a capital for each that is sure,
// and a small letter for each that may be there, with a "?" after those.
func spell(army known.Army, item engine.Item) (sure, doubtful, width int) {
	sure, doubtful = int(army.Least[item]), int(army.Most[item]-army.Least[item])
	return sure, doubtful, sure + doubtful + min(doubtful, 1)
}

// army writes what a seat has on the board, and returns the pen after it. If that
// would not leave the spare columns, it writes nothing.
func (p Panel) army(c *draw.Canvas, r draw.Rect, seat engine.Seat, army known.Army, spare int) draw.Pen {
	pen, need, roomy := c.Pen(r), -1, r.W >= roomyArmy+spare
	for item := engine.Rock; item <= engine.Captain; item++ {
		if _, _, width := spell(army, item); width > 0 {
			need += width + 1
		}
	}
	switch label := p.Lang.T("panel.has"); {
	case roomy:
		pen = pen.Put(p.Lang.N("panel.left", engine.FiguresPerSeat-p.View.Fallen[seat].Len()), draw.Quiet).Skip(1)
	case draw.Width(label)+1+need+spare <= r.W:
		pen = pen.Put(label, draw.Quiet).Skip(1)
	case spare > 0 && need+spare > r.W:
		return pen
	}
	maybe := draw.Style{Fg: draw.Accent}
	for item := engine.Rock; item <= engine.Captain; item++ {
		sure, doubtful, width := spell(army, item)
		for i := range min(width, pen.W) {
			switch {
			case i < sure:
				c.Set(pen.X+i, pen.Y, p.Letters[item], draw.Plain)
			case i < sure+doubtful:
				c.Set(pen.X+i, pen.Y, unicode.ToLower(p.Letters[item]), maybe)
			default:
				c.Set(pen.X+i, pen.Y, '?', maybe)
			}
		}
		if roomy && item != engine.Captain {
			pen = pen.Skip(column)
		} else if width > 0 {
			pen = pen.Skip(width + 1)
		}
	}
	return pen
}

// doubt explains one sign that a team shows just now: on the viewer's own
// figures, or else in an army.
func (p Panel) doubt(team engine.Seats, facts *known.Facts, width int) (sign, meaning string) {
	v := p.View
	if v.Phase == engine.PhaseOver {
		return "", ""
	}
	for place := 0; team.Has(v.You) && place < engine.FiguresPerSeat; place++ {
		switch id := v.You.Figure(place); {
		case v.Figures[id].Stone == engine.NoStone:
		case facts.Could[id].Only() != engine.NoItem:
			sign, meaning = "!", p.Lang.T("panel.known")
		case v.Figures[id].LastSeen != engine.NoItem:
			seen := v.Figures[id].LastSeen
			if meaning = p.Lang.T("panel.seen", "Item", p.Lang.Object(seen)); draw.Width(meaning)+3 > width {
				meaning = p.Lang.T("panel.seen.short")
			}
			return p.perhaps(seen), meaning
		}
	}
	for seat := range team.All() {
		army := facts.Army(v, seat)
		for item := engine.Rock; item < engine.Captain && sign == ""; item++ {
			if army.Least[item] < army.Most[item] {
				return p.perhaps(item), p.Lang.T("panel.perhaps")
			}
		}
	}
	return sign, meaning
}

func (p Panel) perhaps(item engine.Item) string {
	return string(unicode.ToLower(p.Letters[item])) + "?"
}
