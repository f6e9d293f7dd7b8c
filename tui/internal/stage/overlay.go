package stage

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/term"
)

// PanelKey shows or hides the table of who has what, and reports whether the key is spent.
// In a small window that table, or the card of the result, covers the board, so any key removes it.
func (s *Stage) PanelKey(k term.Key) bool {
	s.resultSeen = s.resultDrawn
	spent := k.Name == panel.ArmiesKey || s.armiesShown && s.stacked
	if spent {
		s.armiesShown = !s.armiesShown
	}
	return spent
}

// ArmiesShown reports whether the table of who has what is open.
func (s *Stage) ArmiesShown() bool { return s.armiesShown }

// drawArmies gives the table of who has what its room, or in a small window names its key beside the board.
func (s *Stage) drawArmies(c *draw.Canvas, layout *Layout, p panel.Panel) {
	switch {
	case s.armiesShown && layout.Stacked:
		r := draw.Rect{Y: layout.Board.Y, W: c.Bounds().W, H: layout.Board.H}
		c.Fill(r, ' ', draw.Plain)
		p.Armies(c, r.Centre(r.W-1, panel.ArmiesHeight))
	case s.armiesShown:
		layout.Rest = p.Armies(c, layout.Rest)
	case layout.Stacked:
		panel.Hint(c, c.Bounds().Row(layout.Board.Bottom()-1).After(1), panel.ArmiesKey, s.app.Lang.T("panel.details"))
	}
}

// hasResult reports whether the board shows a match that was won or drawn.
func (s *Stage) hasResult(c *draw.Canvas) bool {
	return s.Shown().Result.Reveals() && !s.Revealing(c.Now)
}

// drawResult draws the card of the result, which leaves room for what has been said since, and returns the rest.
func (s *Stage) drawResult(c *draw.Canvas, r draw.Rect) draw.Rect {
	p := s.Panel(s.Shown())
	if r.H < p.ResultHeight(c, r.W) { // a long prompt has taken the room, and names the winners itself
		return r
	}
	return p.Result(c, r, r.H-s.TalkRows())
}

// TalkRows returns the rows to keep for the list of moves if somebody has talked since the last event.
func (s *Stage) TalkRows() int {
	if last := len(s.Talk) - 1; last >= 0 && s.Talk[last].After == len(s.View().Events) {
		return FewMoves
	}
	return 0
}

// drawStackedResult puts the card under the board if there is room, and else over it until the next key.
func (s *Stage) drawStackedResult(c *draw.Canvas, layout Layout) draw.Rect {
	p, r := s.Panel(s.Shown()), layout.Rest
	height := p.ResultHeight(c, r.W)
	s.resultDrawn = true
	if height+s.TalkRows() <= r.H {
		return s.drawResult(c, r)
	}
	if !s.resultSeen && !s.armiesShown {
		p.Result(c, draw.Rect{X: r.X, Y: layout.Board.Centre(0, height).Y, W: r.W, H: height}, 0)
	}
	return r
}

// drawKnockedOut takes the prompt's place for a viewer who is out of a match that goes on, and reports whether it did.
func (s *Stage) drawKnockedOut(c *draw.Canvas, layout *Layout) bool {
	v := s.View()
	if v.You == engine.NoSeat || v.Alive.Has(v.You) || v.Phase == engine.PhaseOver || s.Revealing(c.Now) {
		return false
	}
	out := slices.IndexFunc(v.Events, func(e engine.Event) bool { return e.Kind == engine.EventOut && e.Seat == v.You })
	text, style := s.Narrator.TellAt(v, out), draw.Style{Attr: draw.Bold | draw.Reverse}
	r := layout.Raise(c, draw.Height(text, c.Bounds().W-2))
	c.Fill(r, ' ', style)
	c.Paragraph(r.Inset(1, 0), text, style)
	return true
}
