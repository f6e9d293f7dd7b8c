package replay

import (
	"cmp"
	"fmt"
	"math"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/review"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
)

// graph is each side's chances after each play, as the computer sees them with everything revealed.
type graph struct {
	requested bool
	chances   [][engine.MaxSeats]float64
	failure   string
}

type chancesResult struct {
	replay  *replay
	chances [][engine.MaxSeats]float64
	err     error
}

// signs marks a kind of moment under the graph and in the list.
var signs = [...]struct {
	text  string
	style draw.Style
}{
	review.Mistake: {"?", draw.Warning}, review.GoodMove: {"!", draw.Success},
	review.BadLuck: {"*", draw.Warning}, review.GoodLuck: {"*", draw.Success},
}

func (r *replay) requestChances() tea.Cmd {
	if r.graph.requested {
		return nil
	}
	r.graph.requested = true
	return func() tea.Msg {
		chances, err := r.Session.Chances(r.work, &r.record)
		return chancesResult{r, chances, err}
	}
}

func (r *replay) takeChances(result chancesResult) {
	switch {
	case result.replay != r:
	case result.err != nil:
		r.graph.failure = r.Lang.Error(result.err)
	default:
		r.graph.chances = result.chances
	}
}

// drawGraph draws a row with the chance, the plot, and a row that marks the key moments and the play that is shown.
func (r *replay) drawGraph(c *draw.Canvas, room draw.Rect, label string) {
	chances, seat := r.graph.chances, r.viewer()
	if r.at >= len(chances) {
		c.Paragraph(room, cmp.Or(r.graph.failure, r.Lang.T("replay.weighing")), draw.Quiet)
		return
	}
	row := room
	if r.moment == nil { // a moment has its own percentages, by what its player knew
		row = c.Right(row, fmt.Sprintf("%.0f%%", 100*chances[r.at][seat]), draw.Strong)
	}
	board.Mark(c, c.Pen(row), seat).Skip(1).Put(label, draw.Quiet)
	plot, marks, last := room.Inset(0, 1), room.Row(room.H-1), len(chances)-1
	for x := range plot.W {
		play := x * last / max(plot.W-1, 1)
		r.drawColumn(c, draw.Rect{X: plot.X + x, Y: plot.Y, W: 1, H: plot.H}, chances[play], seat)
		c.Clickable(draw.Rect{X: plot.X + x, Y: plot.Y, W: 1, H: plot.H + 1}, draw.Target{Index: firstPlay + play})
	}
	under := func(play int) draw.Rect {
		return draw.Rect{X: marks.X + play*(plot.W-1)/max(last, 1), Y: marks.Y, W: 1, H: marks.H}
	}
	for i, m := range r.reviews.listed {
		c.Text(under(m.Play), signs[m.Kind].text, signs[m.Kind].style)
		c.Clickable(under(m.Play), draw.Target{Index: firstMoment + i})
	}
	if m := r.moment; m != nil {
		c.Text(under(m.Play), signs[m.Kind].text, c.Look.Selected())
	} else {
		c.Text(under(r.at), "▲", draw.Heading)
	}
}

// drawColumn stacks the sides' chances with the seat's at the bottom. With few
// colours it draws the seat's alone.
func (r *replay) drawColumn(c *draw.Canvas, column draw.Rect, chances [engine.MaxSeats]float64, seat engine.Seat) {
	if !board.Drawn(c.Look) {
		for y := range column.H {
			level := min(max(int(math.Round(chances[seat]*float64(2*column.H)))-2*y, 0), 2)
			c.Set(column.X, column.Bottom()-1-y, [...]rune{'·', '▄', '█'}[level], draw.Plain)
		}
		return
	}
	mode, halves := r.record.Mode, 2*column.H
	sides, colour := mode.Seats().Len()/mode.Side(seat).Len(), draw.Seat(seat)
	top, y := 0.0, 0
	for side := range sides {
		top += chances[seat] * float64(halves)
		for ; y < halves && (float64(y)+0.5 < top || side == sides-1); y++ {
			c.Pixel(column.X, 2*column.Bottom()-1-y, colour)
		}
		seat = (seat + 1) % engine.Seat(mode.Seats().Len())
		colour = draw.SeatDeep(seat)
	}
}
