package menus

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// seeking is the wait for quick pairing.
type seeking struct {
	base
	list entries
	seek lobby.Seek
}

func (s *seeking) Update(msg tea.Msg) tea.Cmd {
	switch k, pressed := msg.(term.Key); {
	case k.Name == term.Esc:
		s.Do("leave")
	case pressed:
		s.common(k)
		s.list.key(k)
	}
	if s.Status.Seek == nil {
		return nil
	}
	s.seek = *s.Status.Seek
	if !time.Now().Before(s.seek.FillAt) { // until then Esc is all there is, so that Enter never changes its meaning
		s.list.set([]entry{
			{label: s.Lang.T("seek.fill"), value: s.Lang.Level(s.level()), turn: s.turnLevel, do: s.Act("fill " + s.level().String()), loud: true},
			{label: s.Lang.T("seek.stop"), do: s.Act("leave")},
		})
	}
	return nil
}

func (s *seeking) Draw(c *draw.Canvas) {
	l := s.Lang
	const textRows = 5
	area, rows := body(c, cardWidth), textRows
	if area.H >= textRows+mapHeight+3 {
		rows += mapHeight + 1
	}
	in := s.card(c, area, l.T("menu.seek"), rows)
	if rows > textRows {
		here := engine.Seats(1<<min(s.seek.Waiting, engine.MaxSeats) - 1)
		homes(c, draw.Rect{X: in.X, Y: in.Y, W: in.W, H: mapHeight}, s.seek.Mode, here)
		in = in.Below(mapHeight + 1)
	}
	waited := max(c.Now.Sub(s.seek.Since), 0)
	c.Again(time.Second - waited%time.Second)
	c.Centred(in, lang.Capital(l.Mode(s.seek.Mode))+" · "+l.Clock(s.seek.Clock.String()), draw.Strong)
	c.Centred(in.Below(1), l.N("seek.waiting", s.seek.Waiting)+" · "+draw.TimeLeft(waited.Truncate(time.Second)), draw.Quiet)
	s.list.draw(c, in.Below(3))
	s.prompt(c, l.T("seek.about"))
	ui.Keys(c, append(s.list.hints(s.base), ui.H("?", l.T("key.rules")), ui.H(term.Esc, l.T("key.back")))...)
}
