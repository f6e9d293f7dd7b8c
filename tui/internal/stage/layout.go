package stage

import (
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/ui"
)

// The side panel's width, and the narrowest window that has one.
const (
	minSide   = 23
	maxSide   = 46
	minBeside = 62
)

// Layout is where everything goes in a window.
type Layout struct {
	Board     board.Layout
	Players   draw.Rect
	Rest      draw.Rect // for the clash and the moves
	PromptTop int       // the first row of the prompt
	Stacked   bool      // the panel lies above and under the board

	boxBottom int // of the lowest box that Say has put in the panel
}

func (s *Stage) layout(c *draw.Canvas) Layout {
	all, v := c.Bounds(), s.View()
	room, seats := draw.Rect{Y: 1, W: all.W, H: all.H - 3}, v.Mode.Seats().Len()
	// The tips of the top stones may reach into the header's row, if that makes the board a size larger.
	beside := board.Fit(draw.Rect{W: all.W - minSide, H: room.H + 1}, v.Mode, c.Look)
	beside.Y = min(room.Y+max(room.H-beside.H, 0)/2, room.Bottom()-beside.H)
	under := board.Fit(draw.Rect{Y: 1 + seats, W: all.W, H: room.H - seats - 4}, v.Mode, c.Look)
	if all.W < minBeside || under.W > beside.W {
		under.Y = min(max(under.Y, 1+seats), 2+seats)
		return Layout{under, draw.Rect{Y: 1, W: all.W, H: seats}, room.Below(under.Bottom()-1).Inset(1, 0), all.H - 1, true, 0}
	}
	spare := all.W - beside.W - minSide
	gap := min((spare+2)/5, 4)
	side := draw.Rect{W: min(minSide+spare-min(2*gap, spare), maxSide), H: min(max(beside.H, 33), room.H)}
	beside.X = (all.W - beside.W - gap - side.W + 1) / 2
	side.X, side.Y = beside.X+beside.W+gap, room.Y+(room.H-side.H)/2
	players := side
	players.H = panel.PlayersHeight(v)
	return Layout{beside, players, side.Below(players.H), all.H - 1, false, 0}
}

// Raise takes rows above the prompt, and returns them cleared.
func (layout *Layout) Raise(c *draw.Canvas, rows int) draw.Rect {
	layout.PromptTop -= rows
	layout.Rest.H = max(min(layout.Rest.H, layout.PromptTop-layout.Rest.Y), 0)
	r := draw.Rect{Y: layout.PromptTop, W: c.Bounds().W, H: rows}
	c.Fill(r, ' ', draw.Plain)
	return r
}

// free counts the rows between the board and the prompt.
func (layout *Layout) free() int { return layout.PromptTop - layout.Board.Bottom() }

// Say writes a sentence where it covers no stone: above the prompt if there is
// room, and else in the panel. It returns the place.
func (layout *Layout) Say(c *draw.Canvas, text string, style draw.Style) draw.Rect {
	rows := max(draw.Height(text, c.Bounds().W-2), 1)
	switch {
	case rows <= layout.free() && (layout.Stacked || layout.PromptTop-rows >= max(layout.Rest.Bottom(), layout.boxBottom)), layout.Stacked && rows > layout.Players.H:
		r := layout.Raise(c, rows)
		c.Paragraph(r.Inset(1, 0), text, style)
		return r
	case layout.Stacked:
		return ui.Above(c, layout.Players.Bottom(), text, style)
	}
	box := layout.Rest
	box.H = min(draw.Height(text, box.W-4)+2, box.Bottom()-layout.Players.Y)
	box.Y, layout.Rest.H = layout.Rest.Bottom()-box.H, layout.Rest.H-box.H
	layout.boxBottom = max(layout.boxBottom, box.Bottom())
	c.Paragraph(c.Box(box, "", draw.Style{Fg: style.Fg}), text, style)
	return box
}
