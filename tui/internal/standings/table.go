// Package standings draws a tournament: its clock, its standings with each
// entrant's string of results, and its podium. The screen of the tournament takes the keys.
package standings

import (
	"math"
	"strconv"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
)

const fewestResults = 5 // long names are cut to leave room for this many results

// Table lays the standings out in columns.
type Table struct {
	lang *lang.Lang
	page *protocol.TournamentPage

	rank, name, results, points, tiebreak int // widths
	step                                  int // from one result to the next
}

// NewTable fits the columns into a width.
func NewTable(l *lang.Lang, page *protocol.TournamentPage, width int) Table {
	t := Table{lang: l, page: page, rank: len(strconv.Itoa(len(page.Placings))), name: draw.Width(l.T("tournament.column_name")), step: 1}
	longest := max(page.Rounds, fewestResults)
	for _, p := range page.Placings {
		names := 3 * (len(p.Names) - 1)
		for _, name := range p.Names {
			names += draw.Width(l.Player(name))
		}
		t.name, longest = max(t.name, names), max(longest, len(p.Results)+1)
	}
	if page.State == "waiting" {
		t.name = width - t.rank - 1
		return t
	}
	if t.points = 5; page.Rounds > 0 && width >= 40 {
		t.tiebreak = 6
	}
	room := width - t.rank - 1 - t.points - t.tiebreak
	t.name = min(t.name, room-2-min(longest, max(fewestResults, room/3)))
	if t.results = room - t.name - 2; t.results >= 2*longest-1 {
		t.step = 2
	}
	return t
}

// Head draws the names of the columns.
func (t Table) Head(c *draw.Canvas, r draw.Rect) {
	if t.tiebreak > 0 {
		c.Right(r, t.lang.T("tournament.column_tiebreak"), draw.Quiet)
	}
	r.W -= t.tiebreak
	r = c.Right(r, t.lang.T("tournament.column_points"), draw.Quiet)
	c.Text(r.After(t.rank+1), t.lang.T("tournament.column_name"), draw.Quiet)
}

// Row draws an entrant's line. The style is that of the cursor's row, or plain.
func (t Table) Row(c *draw.Canvas, r draw.Rect, p *protocol.Placing, s draw.Style) {
	switch {
	case p == t.page.You:
		s = draw.Style{Fg: draw.Good, Attr: draw.Bold}
	case p.Paused && s == draw.Plain:
		s = draw.Quiet
	}
	c.Right(draw.Rect{X: r.X, Y: r.Y, W: t.rank, H: 1}, strconv.Itoa(p.Rank), draw.Quiet)
	r = r.After(t.rank + 1)
	c.Text(draw.Rect{X: r.X, Y: r.Y, W: t.name, H: 1}, t.lang.Side(p.Names), s)
	if t.points == 0 {
		return
	}
	if t.tiebreak > 0 {
		c.Right(r, t.lang.Points(p.Tiebreak), draw.Quiet)
	}
	r.W -= t.tiebreak
	if s.Attr |= draw.Bold; p.OnStreak {
		s.Fg = draw.Flame
	}
	c.Right(r, Points(c, t.lang, p.Points), s)
	t.drawResults(c, r.X+t.name+2, r.Y, p)
}

// drawResults keeps the latest that fit, and ends with a mark for a match under way or a pause.
func (t Table) drawResults(c *draw.Canvas, x, y int, p *protocol.Placing) {
	var last rune
	switch {
	case t.page.State != "running":
	case p.Playing != nil:
		last = '•'
	case p.Paused:
		last = '-'
	}
	fit := (t.results + t.step - 1) / t.step
	if last != 0 {
		fit--
	}
	for _, result := range p.Results[min(max(len(p.Results)-fit, 0), len(p.Results)):] {
		mark, style := markOf(c, result)
		c.Pen(draw.Rect{X: x, Y: y, W: 1, H: 1}).Put(mark, style)
		x += t.step
	}
	if last != 0 {
		c.Pen(draw.Rect{X: x, Y: y, W: 1, H: 1}).Put(string(last), draw.Style{Fg: draw.Accent})
	}
}

func markOf(c *draw.Canvas, r protocol.TournamentResult) (string, draw.Style) {
	digit := strconv.Itoa(int(r.Points))
	switch {
	case r.Doubled:
		return digit, draw.Style{Fg: draw.Flame, Attr: draw.Bold}
	case r.Kind == "win":
		return digit, draw.Success
	case r.Kind == "loss":
		return digit, draw.Quiet
	case r.Kind == "forfeit":
		return "×", draw.Style{Fg: draw.Bad}
	case r.Kind == "bye":
		return "+", draw.Success
	case r.Kind == "none":
		return "·", draw.Quiet
	case r.Points == math.Floor(r.Points):
		return digit, draw.Plain
	case c.Glyphs.Has('½'):
		return "½", draw.Plain
	}
	return "=", draw.Plain
}

// Points spells a score as "2½", where the terminal can.
func Points(c *draw.Canvas, l *lang.Lang, points float64) string {
	switch whole := int(points); {
	case points == float64(whole) || !c.Glyphs.Has('½'):
		return l.Points(points)
	case whole == 0:
		return "½"
	default:
		return strconv.Itoa(whole) + "½"
	}
}
