package tournament

import (
	"cmp"
	"slices"
	"strconv"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/standings"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

const (
	tournamentWidth = 132
	twoColumns      = 70
)

func (s *screen) Draw(c *draw.Canvas) {
	l, p, all := s.Lang, s.page, c.Bounds()
	if p == nil {
		return
	}
	ui.Header(c, s.Status.Name, l.Format(p.Tournament), l.Mode(p.Mode), l.Clock(p.Clock.String()), l.Extent(p.Tournament), l.Rated(p.Rated), p.Code)
	area := draw.Rect{X: 1, Y: 1, W: all.W - 2, H: all.H - 3}
	if all.W < 80 { // the prompt takes two rows
		area.H--
	}
	if all.H >= 30 {
		area = area.Below(1)
	}
	area = area.Centre(tournamentWidth, area.H)
	area = s.drawTop(c, area.Below(standings.Title(c, area.Inset(1, 0), p.Title, draw.Heading)))
	if area.W < twoColumns {
		s.drawNarrow(c, area)
	} else {
		s.drawWide(c, area)
	}
	s.drawFooter(c)
}

// drawTop draws the podium, or else the banner, and returns the room that is left.
func (s *screen) drawTop(c *draw.Canvas, area draw.Rect) draw.Rect {
	const roomForLists = 9
	p, top := s.page, area.Inset(1, 0)
	if top.H = standings.PodiumHeight(p); top.H > 0 && area.H >= top.H+roomForLists {
		standings.Podium(c, top, s.Lang, p)
		return area.Below(top.H)
	}
	top.H = 2
	standings.Banner(c, top, s.App, p)
	if p.State != "waiting" {
		return area.Below(2)
	}
	line, label := s.invitationLine(), s.Lang.T("tournament.line")+" "
	room := area.Inset(1, 0).Below(1)
	if draw.Width(label+line) <= room.W {
		c.Text(room, label, draw.Quiet)
		room = room.After(draw.Width(label))
	}
	widget.Selectable(c, room, line)
	c.Selectable = s.focus == onActions && s.actions.Current().ID == inviteAction
	return area.Below(1 + draw.Height(line, c.Bounds().W))
}

func (s *screen) drawWide(c *draw.Canvas, area draw.Rect) {
	side := area.After(area.W - max(area.W*2/5, 30))
	area.W -= side.W
	s.drawStandings(c, area)
	side = s.drawActions(c, side)
	if rows := len(s.matches.Rows); rows > 0 && (side.H >= 9 || !s.talking) {
		list := side
		if side.H >= 9 {
			list.H = min(rows+2, side.H/2)
		}
		s.drawMatches(c, list)
		side = side.Below(list.H)
	}
	if side.H > 2 {
		s.drawChat(c, side)
	}
}

// drawNarrow has room under the actions for only the part that the keys go to.
func (s *screen) drawNarrow(c *draw.Canvas, area draw.Rect) {
	switch {
	case s.talking:
		s.drawChat(c, area)
	case s.focus == onMatches:
		s.drawMatches(c, area)
	case s.focus == onStandings:
		s.drawStandings(c, area)
	default:
		s.drawStandings(c, s.drawActions(c, area))
	}
}

func (s *screen) lit(part int) bool { return s.focus == part && !s.talking }

func (s *screen) drawActions(c *draw.Canvas, area draw.Rect) draw.Rect {
	box := area
	box.H = min(len(s.actions.Rows)+2, area.H)
	s.actions.DrawLit(c, widget.Panel(c, box, s.Lang.T("tournament.actions"), s.lit(onActions)), s.lit(onActions))
	return area.Below(box.H)
}

func (s *screen) drawMatches(c *draw.Canvas, area draw.Rect) {
	title := s.Lang.T("tournament.latest")
	if underway := len(standings.Underway(s.page)); underway > 0 {
		title = s.Lang.T("tournament.playing") + " · " + strconv.Itoa(underway)
	}
	lit := s.lit(onMatches)
	drawRows(c, widget.Panel(c, area, title, lit), &s.matches.List, len(s.shown), lit, func(i int, r draw.Rect, style draw.Style) {
		if i < 9 {
			c.Text(r, strconv.Itoa(i+1), draw.Heading)
		}
		standings.Match(c, r.After(2), s.Lang, s.shown[i], style)
	})
}

func (s *screen) drawChat(c *draw.Canvas, area draw.Rect) {
	c.Clickable(area, draw.Target{Key: ui.TalkKey})
	s.chat.Draw(c, widget.Panel(c, area, s.Lang.T("chat.title"), s.talking), s.talking)
	if s.talking {
		c.Clickable(area, draw.Target{})
	}
}

func (s *screen) drawStandings(c *draw.Canvas, area draw.Rect) {
	l, p, lit := s.Lang, s.page, s.lit(onStandings)
	title := l.T("tournament.standings")
	if p.State == "waiting" {
		title = l.T("tournament.entered")
	}
	in := widget.Panel(c, area, title+" · "+strconv.Itoa(p.Entrants), lit)
	if rows := draw.Height(s.rules(), in.W); s.unfinished() && in.H >= len(p.Placings)+rows+2 { // while a small field leaves room
		c.Paragraph(in.Below(in.H-rows), s.rules(), draw.Quiet)
	}
	if len(p.Placings) == 0 {
		c.Paragraph(in, l.T("tournament.nobody"), draw.Quiet)
		return
	}
	table := standings.NewTable(l, p, in.W-2)
	if p.State != "waiting" {
		table.Head(c, in.Row(0).After(2))
		in = in.Below(1)
	}
	drawRows(c, in, &s.placings, len(p.Placings), lit, func(i int, r draw.Rect, style draw.Style) { table.Row(c, r, &p.Placings[i], style) })
}

// drawRows shows a list's cursor only if it is lit.
func drawRows(c *draw.Canvas, area draw.Rect, list *ui.List, count int, lit bool, row func(int, draw.Rect, draw.Style)) {
	list.Draw(c, area, count, func(i int, r draw.Rect, style draw.Style) {
		switch {
		case i != list.Index:
		case lit:
			widget.Highlight(c, r)
		default:
			c.Set(r.X-2, r.Y, ' ', draw.Plain)
			style = draw.Plain
		}
		row(i, r, style)
	})
}

func (s *screen) drawFooter(c *draw.Canvas) {
	l, outlook := s.Lang, s.Lang.Outlook(s.page)
	if you := s.page.You; you != nil && you.Playing == nil && !you.Paused && you.RestUntil.After(c.Now) {
		outlook = l.T("tournament.you_rest", "Time", s.Left(c, you.RestUntil))
	}
	if s.Status.Rerun != "" && s.offersRerun() {
		outlook = l.T("tournament.rerun_waits", "Key", rerunKey)
	}
	if s.talking {
		s.DrawPrompt(c, outlook)
		ui.Keys(c, ui.H(term.Enter, l.T("key.send")), ui.H(term.Esc, l.T("key.back")))
		return
	}
	hints := []ui.Hint{ui.H(term.Tab, l.T("key.panes")), ui.H(ui.UpDown, l.T("key.choose")), ui.H(term.Enter, l.T("key.go"))}
	if s.offersRerun() {
		hints = slices.Insert(hints, 0, ui.H(rerunKey, l.T("tournament.key_rerun")))
	}
	if n := len(s.matches.Rows); n > 0 {
		keys := "1"
		if n > 1 {
			keys += "-" + strconv.Itoa(min(n, 9))
		}
		hints = append(hints, ui.H(keys, l.T("tournament.key_watch")))
	} else if s.page.State == "waiting" {
		hints = append(hints, ui.H(widget.CopyKey, l.T("key.copy")))
	}
	switch s.focus {
	case onActions:
		outlook = cmp.Or(s.actions.Current().About, outlook)
	case onMatches:
		outlook = s.matches.Current().About
	}
	if !s.Status.Silenced {
		hints = append(hints, ui.H(ui.TalkKey, l.T("chat.invite")))
	}
	s.DrawFooter(c, outlook, hints...)
}
