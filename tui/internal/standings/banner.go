package standings

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/ui"
)

// Banner draws two rows: where the tournament stands and its countdown, over a
// bar of how far it has come.
func Banner(c *draw.Canvas, r draw.Rect, app *ui.App, p *protocol.TournamentPage) {
	l, line := app.Lang, r.Row(0)
	title, label, until := lang.Capital(l.Stage(p.Tournament, func(time.Time) string { return "" })), "", time.Time{}
	switch {
	case p.State == "waiting" && p.Starts.IsZero():
		label = l.T("tournament.begun_by", "Name", l.Player(p.Organiser))
	case p.State == "waiting":
		title, label, until = lang.Capital(l.Start(p.Tournament)), l.T("tournament.clock_start"), p.Starts
	case p.State == "running" && p.Rounds == 0:
		title, label, until = l.T("tournament.under_way"), l.T("tournament.clock_end"), p.Ends
	case !p.NextRound.IsZero():
		label, until = l.T("tournament.clock_round"), p.NextRound
	case p.State == "running":
		label = l.N("tournament.matches_left", len(Underway(p)))
	default:
		label = p.Ends.Format(time.DateOnly)
	}
	if !until.IsZero() {
		line = countdown(c, line, app, until)
	}
	if draw.Width(title)+draw.Width(label)+2 <= line.W {
		line = c.Right(line, label, draw.Quiet)
	}
	c.Text(line, title, draw.Strong)
	if p.State == "running" {
		drawBar(c, r.Row(1), p)
	}
}

// countdown lets the terminal's own running clock show the last hour, which needs no frames.
func countdown(c *draw.Canvas, r draw.Rect, app *ui.App, until time.Time) draw.Rect {
	switch left := until.Sub(c.Now); {
	case left >= time.Hour:
		return c.Right(r, app.Left(c, until), draw.Heading)
	case left >= 10*time.Minute: // then it is a digit shorter
		c.Again(left - 10*time.Minute + time.Second)
	}
	return c.RunClock(r, until, draw.Heading)
}

// drawBar draws the progress of an arena by its time, and that of a Swiss by the matches that have ended.
func drawBar(c *draw.Canvas, r draw.Rect, p *protocol.TournamentPage) {
	var done int
	if p.Rounds == 0 {
		cell := max(p.Length/time.Duration(max(r.W, 1)), 1)
		passed := p.Length - p.Ends.Sub(c.Now) // which leaves out any time when the server was down
		done = int(passed / cell)
		c.Again(max(cell-passed%cell, time.Second))
	} else {
		tables := max((p.Entrants+1)/2, 1)
		done = r.W * (p.Round*tables - len(Underway(p))) / (p.Rounds * tables)
	}
	c.Fill(r, '─', draw.Rule)
	c.Fill(draw.Rect{X: r.X, Y: r.Y, W: min(max(done, 0), r.W), H: r.H}, '━', draw.Style{Fg: draw.Accent})
	for round := 1; round < p.Rounds && r.W >= 3*p.Rounds; round++ {
		c.Set(r.X+r.W*round/p.Rounds, r.Y, ' ', draw.Plain)
	}
}

// Underway lists the matches that have no result yet, those of the leaders first.
func Underway(p *protocol.TournamentPage) (matches []*protocol.TournamentMatch) {
	listed := map[*protocol.TournamentMatch]bool{}
	for i := range p.Placings {
		if m := p.Placings[i].Playing; m != nil && m.Result == engine.NoResult && !listed[m] {
			matches, listed[m] = append(matches, m), true
		}
	}
	return matches
}
