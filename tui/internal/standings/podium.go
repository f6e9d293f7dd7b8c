package standings

import (
	"strconv"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
)

const widestStep = 20

// PodiumHeight is the rows that a podium takes, and 0 if the tournament has no winner.
func PodiumHeight(p *protocol.TournamentPage) int {
	if len(p.Winners) == 0 {
		return 0
	}
	names := 0
	for _, placing := range p.Placings[:min(len(p.Placings), 3)] {
		names = max(names, len(placing.Names))
	}
	return 1 + names + 4
}

// Podium draws the first three on their steps, the winner in the middle.
func Podium(c *draw.Canvas, r draw.Rect, l *lang.Lang, p *protocol.TournamentPage) {
	width := min(r.W/3, widestStep)
	left := r.X + (r.W-3*width)/2
	for i, step := range []struct {
		column, height int
		colour         draw.Colour
	}{{1, 4, draw.Accent}, {0, 3, draw.Default}, {2, 2, draw.Flame}} {
		if i == len(p.Placings) || p.Placings[i].Points == 0 {
			break
		}
		placing, style := p.Placings[i], draw.Style{Fg: step.colour, Attr: draw.Bold}
		block := draw.Rect{X: left + step.column*width, Y: r.Bottom() - step.height, W: width, H: step.height}
		line := draw.Rect{X: block.X, Y: block.Y - len(placing.Names), W: width, H: 1}
		if i == 0 {
			c.Centred(draw.Rect{X: line.X, Y: line.Y - 1, W: width, H: 1}, "★ ★ ★", style)
		}
		for _, name := range placing.Names {
			c.Centred(line, l.Player(name), style)
			line.Y++
		}
		drawStep(c, block.Inset(1, 0), strconv.Itoa(placing.Rank), l.T("tournament.points", "Points", Points(c, l, placing.Points)), style)
	}
}

// drawStep is a solid block where there are colours for one, and else its outline.
func drawStep(c *draw.Canvas, r draw.Rect, rank, points string, s draw.Style) {
	if c.Look.Painted() {
		c.Fill(r, ' ', draw.Style{Bg: draw.Stone})
	} else {
		c.Fill(r, '│', draw.Rule)
		c.Fill(r.Inset(1, 0), ' ', draw.Plain)
	}
	c.Fill(r.Row(0), '━', draw.Style{Fg: s.Fg, Bg: c.At(r.X, r.Y).Style.Bg})
	c.Centred(r.Row(0), " "+rank+" ", s)
	c.Centred(r.Row(1).Inset(1, 0), points, draw.Plain)
}
