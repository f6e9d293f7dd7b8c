package admin

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// statusScreen shows "admin status": the verdict, what needs an admin, and then the figures.
type statusScreen struct {
	widget.Base
	well     bool
	verdict  string
	problems []string
	figures  [][]string // a label and a value each
}

func (r desk) status() {
	if s := (&statusScreen{Base: r.Base}); s.load() {
		r.Push(s)
	}
}

func (s *statusScreen) load() bool {
	reply, ok := s.Do("admin status")
	if !ok {
		return false
	}
	s.well, s.problems, s.figures = reply.Rows[0][1] == "ok", nil, nil
	firstFigure := slices.IndexFunc(reply.Rows, func(row []string) bool { return row[0] == "version" })
	for i, row := range reply.Rows {
		switch cells := s.Lang.Cells(reply.Columns, row); {
		case i == 0:
			s.verdict = lang.Capital(cells[1])
		case i < firstFigure:
			s.problems = append(s.problems, lang.Capital(cells[0])+": "+cells[1])
		default:
			s.figures = append(s.figures, cells)
		}
	}
	return true
}

func (s *statusScreen) Update(msg tea.Msg) tea.Cmd {
	if k, pressed := s.Common(msg); pressed && k.Name == term.Enter {
		s.load()
	}
	return nil
}

func (s *statusScreen) Draw(c *draw.Canvas) {
	const width, frame = 78, 4
	area := widget.Body(c, width)
	// The figures keep their rows, and a cause is cut short if need be.
	spare := area.H - 2 - len(s.figures) - 2
	heights, rows := make([]int, len(s.problems)), len(s.figures)+2
	for i := range heights {
		heights[i], spare, rows = 1, spare-1, rows+1
	}
	for i, problem := range s.problems {
		more := max(min(draw.Height(problem, area.W-frame)-1, spare), 0)
		heights[i], spare, rows = 1+more, spare-more, rows+more
	}
	in := s.DrawCard(c, area, s.Lang.T("admin.status"), rows)

	style := draw.Warning
	if s.well {
		style = draw.Style{Fg: draw.Good, Attr: draw.Bold}
	}
	c.Text(in, s.verdict, style)
	in = in.Below(1)
	for i, problem := range s.problems {
		c.Paragraph(draw.Rect{X: in.X, Y: in.Y, W: in.W, H: min(heights[i], in.H)}, problem, draw.Plain)
		label, _, _ := strings.Cut(problem, ":")
		c.Text(in, label+":", draw.Heading)
		in = in.Below(heights[i])
	}
	labels := 0
	for _, figure := range s.figures {
		labels = max(labels, draw.Width(figure[0]))
	}
	for _, figure := range s.figures {
		in = in.Below(1)
		c.Text(in, lang.Capital(figure[0]), draw.Quiet)
		c.Text(in.After(labels+2), figure[1], draw.Plain)
	}
	s.DrawFooter(c, "", ui.H(term.Enter, s.Lang.T("health.refresh")))
}
