package stage

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
)

// Odds holds the chance of each item for each figure.
type Odds = [engine.MaxFigures][engine.Captain + 1]float64

// described has the colour of the cursor, which saves a step a change of colour.
var described = draw.Style{Fg: draw.Cursor}

// describe writes along a row what the viewer knows of the stone under the cursor,
// and of an own figure what the others do. It changes at every step, so it is short.
func (s *Stage) describe(c *draw.Canvas, r draw.Rect, odds *Odds) {
	v, stone := s.View(), s.Scene.Cursor
	pen, id := c.Pen(r).Put(stone.String(), described).Skip(1), v.At(stone)
	if id == engine.NoFigure {
		return
	}
	facts := known.From(v)
	item, could, seen := facts.Item(v, id), facts.Could[id], v.Figures[id].LastSeen != engine.NoItem
	own := id.Seat() == v.You && v.Phase != engine.PhaseOver
	switch {
	case own && could.Only() != engine.NoItem:
		pen.Put(s.app.Lang.T("match.exposed"), described)
	case own && seen:
		s.spell(c, pen.Put(s.app.Lang.T("match.taken_for"), described).Skip(1), could)
	case item != engine.NoItem:
		pen.Put(s.app.Lang.Item(item), described)
	case odds != nil:
		for item := engine.Rock; item <= engine.Captain && pen.W > 4; item++ {
			percent := min(int(odds[id][item]*100+0.5), 99)
			for i, r := range [...]rune{s.letters[item], rune(" 123456789"[percent/10]), rune('0' + percent%10), '%'} {
				c.Set(pen.X+i, pen.Y, r, described)
			}
			pen = pen.Skip(5)
		}
	case seen:
		s.spell(c, pen.Put(s.app.Lang.T("match.can_be"), described).Skip(1), could)
	default:
		pen.Put(s.app.Lang.Item(engine.NoItem), described)
	}
}

// spell writes items as "R/S".
func (s *Stage) spell(c *draw.Canvas, pen draw.Pen, items known.Items) {
	slash := ""
	for item := range items.All() {
		if pen = pen.Put(slash, described); pen.W > 0 {
			c.Set(pen.X, pen.Y, s.letters[item], described)
		}
		pen, slash = pen.Skip(1), "/"
	}
}
