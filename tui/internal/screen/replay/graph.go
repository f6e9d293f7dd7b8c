package replay

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/stage"
)

// graph is each side's chances after each play, as the hard computer player sees them.
type graph struct {
	chances [][engine.MaxSeats]float64
	swings  []int // the plays that changed them most, in order
	failure string
}

const (
	maxSwings   = 3
	leastSwing  = 0.05
	graphHeight = 11 // with its frame
)

func (r *replay) takeChances(w chancesResult) {
	if w.err != nil {
		r.graph.failure = r.Lang.Error(w.err)
		return
	}
	r.graph.chances = w.chances
	size := func(play int) (largest float64) {
		for seat := range r.record.Mode.Seats().All() {
			largest = max(largest, math.Abs(r.swing(play, seat)))
		}
		return largest
	}
	plays := slices.DeleteFunc(slices.Clone(r.stops), func(play int) bool { return play >= len(w.chances) || size(play) < leastSwing })
	slices.SortStableFunc(plays, func(a, b int) int { return cmp.Compare(size(b), size(a)) })
	r.graph.swings = slices.Sorted(slices.Values(plays[:min(len(plays), maxSwings)]))
}

func (r *replay) swing(play int, seat engine.Seat) float64 {
	return r.graph.chances[play][seat] - r.graph.chances[max(play-1, 0)][seat]
}

// drawGraph draws the chances and the swings.
func (r *replay) drawGraph(c *draw.Canvas, room draw.Rect) {
	g := &r.graph
	if r.at >= len(g.chances) {
		c.Paragraph(room, cmp.Or(g.failure, r.Lang.T("replay.weighing")), draw.Quiet)
		return
	}
	seat := r.home
	if r.as != engine.NoSeat {
		seat = r.as
	}
	board.Badge(c, c.Pen(c.Right(room, fmt.Sprintf("%.0f%%", 100*g.chances[r.at][seat]), draw.Strong)), seat).Skip(1).Put(r.Lang.T("replay.chances"), draw.Quiet)
	plot := room.Below(1)
	plot.H = min(max(plot.H-1-maxSwings, 1), plot.H)
	last := len(g.chances) - 1
	for x := range plot.W {
		play := x * last / max(plot.W-1, 1)
		r.drawColumn(c, draw.Rect{X: plot.X + x, Y: plot.Y, W: 1, H: plot.H}, g.chances[play], seat)
		c.Clickable(draw.Rect{X: plot.X + x, Y: plot.Y, W: 1, H: plot.H + 1}, draw.Target{Index: stage.FirstFree + play})
	}
	room = room.Below(1 + plot.H)
	mark := func(play int, sign string, style draw.Style) {
		c.Text(room.After(play*(plot.W-1)/max(last, 1)), sign, style)
	}
	for i, play := range g.swings {
		mark(play, "!", draw.Quiet)
		row := room.Row(1 + i)
		c.Clickable(row, draw.Target{Index: stage.FirstFree + play})
		played := r.record.Plays[play]
		who, what := played.Seat, played.Action.From.String()+"→"+played.Action.To.String()
		if played.Action.Verb != engine.Move {
			what = r.Lang.T("replay.verb." + played.Action.Verb.String())
		}
		if played.Action.Verb == engine.Throw { // it is chance who threw last
			who = seat
		}
		row = c.Right(row, fmt.Sprintf("%+.0f%%", 100*r.swing(play, who)), draw.Plain)
		board.Mark(c, c.Pen(row).Put(fmt.Sprintf("%2s ", r.step(play)), draw.Quiet), who).Skip(1).Put(what, draw.Plain)
	}
	mark(r.at, "▲", draw.Heading)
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
