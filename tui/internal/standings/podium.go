package standings

import (
	"strconv"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
)

const widestStep = 20

// podiumSteps are the heights and colours of the first three places.
var podiumSteps = [3]struct {
	height int
	colour draw.Colour
}{{4, draw.Gold}, {3, draw.Default}, {2, draw.Flame}}

// onPodium returns up to three who have scored. Those who share a place are on it together, or not at all.
func onPodium(p *protocol.TournamentPage) []protocol.Placing {
	if len(p.Winners) == 0 {
		return nil
	}
	n := min(len(p.Placings), len(podiumSteps))
	for n > 0 && (p.Placings[n-1].Points == 0 || n < len(p.Placings) && p.Placings[n].Rank == p.Placings[n-1].Rank) {
		n--
	}
	return p.Placings[:n]
}

// PodiumHeight is the rows that a podium takes, and 0 if the tournament has no winner, or too many for one.
func PodiumHeight(p *protocol.TournamentPage) (height int) {
	for _, placing := range onPodium(p) {
		height = max(height, 1+len(placing.Names)+podiumSteps[0].height)
	}
	return height
}

// Podium draws the first three on their steps, the winner in the middle. Equal places have equal steps.
func Podium(c *draw.Canvas, r draw.Rect, l *lang.Lang, p *protocol.TournamentPage) {
	placed, width := onPodium(p), min(r.W/3, widestStep)
	left, columns := r.X+(r.W-3*width)/2, [3]int{1, 0, 2}
	if len(p.Winners) > 1 {
		left, columns = r.X+(r.W-len(placed)*width)/2, [3]int{0, 1, 2}
	}
	for i, placing := range placed {
		step := podiumSteps[placing.Rank-1]
		style := draw.Style{Fg: step.colour, Attr: draw.Bold}
		block := draw.Rect{X: left + columns[i]*width, Y: r.Bottom() - step.height, W: width, H: step.height}
		line := draw.Rect{X: block.X, Y: block.Y - len(placing.Names), W: width, H: 1}
		if placing.Rank == 1 {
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
