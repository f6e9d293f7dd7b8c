package panel

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
)

// ResultHeight returns the least rows that Result needs at a width.
func (p Panel) ResultHeight(c *draw.Canvas, width int) int {
	if p.winnersWidth(c) > width-4 {
		return 2 + p.View.Winners.Len()
	}
	return 3
}

// winnersWidth is the columns that the winners' names take in one row.
func (p Panel) winnersWidth(c *draw.Canvas) int {
	width := -2
	for seat := range p.View.Winners.All() {
		width += board.MarkWidth(c.Look) + 1 + draw.Width(p.Who(seat)) + 2
	}
	return width
}

// Result draws the card of a match that was won or drawn, and returns the room under it.
// The winners hold their flags if the card may take CardHeight of the spare rows.
func (p Panel) Result(c *draw.Canvas, r draw.Rect, spare int) draw.Rect {
	winners, height := p.View.Winners, p.ResultHeight(c, r.W)
	flags := winners != 0 && spare >= CardHeight && board.Drawn(c.Look)
	if flags {
		height = CardHeight
	}
	box, rest := top(r, height)
	title := p.Lang.T([...]string{"panel.draw", "panel.winner", "panel.winners"}[winners.Len()])
	card := frame(c, box, title, draw.Strong, c.Look.Selected())
	switch {
	case winners == 0:
		c.Centred(card, p.Lang.T("panel.nobody_wins"), draw.Strong)
	case flags:
		p.flags(c, card)
	default:
		p.winnersNames(c, card)
	}
	return rest
}

func (p Panel) winnersNames(c *draw.Canvas, card draw.Rect) {
	pen := c.Pen(card).Skip(max(card.W-p.winnersWidth(c), 0) / 2)
	for seat := range p.View.Winners.All() {
		pen = board.Mark(c, pen, seat).Skip(1).Put(p.Who(seat), draw.Style{Fg: draw.SeatText(seat), Attr: draw.Bold}).Skip(2)
		if card.H > 1 {
			pen = c.Pen(card.Below(1))
		}
	}
}

func (p Panel) flags(c *draw.Canvas, card draw.Rect) {
	winners, i := p.View.Winners, 0
	for seat := range winners.All() {
		name := p.Who(seat)
		if winners.Len() > 1 && draw.Width(name) > card.W/2 {
			name = p.Lang.Seat(seat)
		}
		emblem(c, card, i, winners.Len(), board.Emblem{Seat: seat, Item: engine.Captain}, name, draw.Style{Fg: draw.SeatText(seat), Attr: draw.Bold})
		i++
	}
}
