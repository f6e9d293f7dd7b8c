package home

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/listing"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

const (
	homeWidth  = 108
	homeHeight = 32
	tallHome   = 26 // has room for the large title, and for all else too
)

func (h *home) Draw(c *draw.Canvas) {
	l, area := h.Lang, widget.Body(c, homeWidth)
	if c.Bounds().W < widget.WideWindow {
		h.drawHeader(c, h.Status.Name)
		h.drawNarrow(c, area)
	} else {
		h.drawHeader(c, h.Server.Name)
		h.drawWide(c, area.Centre(area.W, homeHeight))
	}
	if i := h.boxes.Find(listing.WaitingBox); i >= 0 {
		c.Title = "(" + widget.Count(len(h.boxes.All[i].Rows)) + ") " + l.T("frame.title")
	}
	list := h.boxes.List()
	h.DrawPrompt(c, list.Current().About)
	hints := append(list.Hints(h.Base), ui.H(term.Tab, l.T("key.panes")))
	if h.own.Last.hasNews() {
		hints = append(hints, ui.H(seenKey, l.T("key.seen")))
	}
	ui.Keys(c, append(hints, ui.H("?", l.T("key.rules")), ui.H("q", l.T("key.quit")))...)
}

func (h *home) drawHeader(c *draw.Canvas, detail string) {
	if detail == h.Status.Name {
		c.Clickable(c.Bounds().Row(0), draw.Target{Key: nameKey})
	}
	h.HeaderWithLanguage(c, h.Lang.T("frame.title"), detail)
}

// introduction explains the game to a newcomer, and is empty for others.
func (h *home) introduction() string {
	if h.needsIntroduction() {
		return h.Lang.T("menu.pitch")
	}
	return ""
}

func (h *home) drawNarrow(c *draw.Canvas, r draw.Rect) {
	menu := &h.boxes.All[0]
	if text := h.introduction(); text != "" {
		r = c.Paragraph(r, text, draw.Strong)
	}
	fewestRows := len(menu.Rows) + len(h.boxes.All) // a rule for each box, and a row for the cursor
	welcome := max(min(draw.Height(h.Server.Welcome, r.W), r.H-fewestRows, longestWelcome), 0)
	c.Paragraph(draw.Rect{X: r.X, Y: r.Y, W: r.W, H: welcome}, h.Server.Welcome, draw.Quiet)
	r = r.Below(welcome)
	menu.DrawLit(c, draw.Rect{X: r.X, Y: r.Y, W: r.W, H: len(menu.Rows)}, h.boxes.Focus == 0)
	h.boxes.Draw(c, r.Below(len(menu.Rows)), h.Base, 1)
}

// drawWide has the large title where there is room, and for a newcomer as long as every box keeps a row.
func (h *home) drawWide(c *draw.Canvas, r draw.Rect) {
	const menuAndPlayer, usualIntroduction = 12, 3 // in rows
	l, least, all := h.Lang, 0, 0
	for _, b := range h.boxes.All[1:] {
		least, all = least+3, all+2+len(b.Rows)
	}
	intro, words := h.introduction(), 0
	if intro != "" {
		words += usualIntroduction + 2
	}
	if h.Server.Welcome != "" {
		words += 3
	}
	const title = board.EmblemHeight + 1
	large := r.H >= tallHome || intro != "" && r.H-title >= max(least+words, menuAndPlayer)
	if large {
		banner(c, draw.Rect{X: r.X, Y: r.Y, W: r.W, H: board.EmblemHeight}, l.T("frame.title"), l.T("menu.motto"))
		r = r.Below(title)
	}
	left := draw.Rect{X: r.X, Y: r.Y, W: min(max(r.W/3, 32), 36), H: r.H}
	right := r.After(left.W + 1)
	if !large && left.H >= smallTitleHeight+1+menuAndPlayer {
		smallTitle(c, left, l.T("frame.title"))
		left = left.Below(smallTitleHeight + 1)
	}
	right = drawWords(c, right, l.T("home.pitch"), intro, right.H-least-2)
	right = drawWords(c, right, h.Server.Name, h.Server.Welcome, right.H-least-2)
	if right.H-all >= puzzleHeight {
		h.drawPuzzle(c, right.Below(all))
		right.H = all
	}
	h.drawPlayer(c, h.drawMenu(c, left))
	h.boxes.Draw(c, right, h.Base, 1)
}

// longestWelcome is in rows.
const longestWelcome = 4

// drawWords frames at most so many rows of a text, and returns the room below.
func drawWords(c *draw.Canvas, r draw.Rect, title, text string, most int) draw.Rect {
	rows := min(draw.Height(text, r.W-4), most, longestWelcome)
	if text == "" || rows < 1 {
		return r
	}
	c.Paragraph(widget.Panel(c, draw.Rect{X: r.X, Y: r.Y, W: r.W, H: rows + 2}, title, false), text, draw.Plain)
	return r.Below(rows + 2)
}

// drawMenu has rules between the groups if there is room. It returns the rest.
func (h *home) drawMenu(c *draw.Canvas, r draw.Rect) draw.Rect {
	menu, lit, rules := &h.boxes.All[0], h.boxes.Focus == 0, 0
	height := len(menu.Rows) + 2
	if r.H >= height+len(menuGroups)-1+4 {
		height, rules = height+len(menuGroups)-1, 1
	}
	in, i := widget.Panel(c, draw.Rect{X: r.X, Y: r.Y, W: r.W, H: height}, "", lit), 0
	for _, size := range menuGroups {
		if i > 0 && rules > 0 {
			c.Fill(in.Row(0), '─', draw.Rule)
			in = in.Below(1)
		}
		for end := i + size; i < end; i, in = i+1, in.Below(1) {
			style, current := draw.Plain, lit && i == menu.Index
			if c.Clickable(in.Row(0), draw.Target{Index: i}); current {
				style = draw.Heading
				c.Text(in, "►", style)
			}
			menu.Rows[i].Draw(c, in.Row(0).After(2), style, current)
		}
	}
	return r.Below(height)
}

// drawPlayer says who the player is, and as much else as fits.
func (h *home) drawPlayer(c *draw.Canvas, r draw.Rect) {
	l := h.Lang
	in := widget.Panel(c, r, "", false)
	c.Clickable(r, draw.Target{Key: nameKey})
	pen := c.Pen(in).Put(l.T("menu.you")+" ", draw.Quiet).Put(h.Status.Name, draw.Strong)
	if guest := ", " + l.T("people.guest"); h.Status.Guest && draw.Width(guest) <= pen.W {
		pen.Put(guest, draw.Quiet)
	}
	drawKeyOn(c, r, nameKey, l.T("menu.rename"))
	in = in.Below(1)
	if h.Status.Partner != "" {
		c.Pen(in).Put(l.T("home.partner")+" ", draw.Quiet).Put(h.Status.Partner, draw.Plain)
		in = in.Below(1)
	}
	if beaten := l.Beaten(h.beaten()); beaten != "" {
		c.Text(in, beatenMark, draw.Heading)
		in = in.Below(in.H - c.Paragraph(in.After(2), beaten, draw.Plain).H)
	}
	for mode, s := range h.profile.Last.Modes {
		if row := in.Row(0); len(s.Trend) > 0 {
			c.Text(widget.Column(&row, 12), l.Mode(engine.Mode(mode)), draw.Quiet)
			c.Right(widget.Column(&row, 5), lang.Rating(s.Rating), draw.Strong)
			if len(s.Trend) > 2 { // fewer make no line
				widget.Sparkline(c, row.After(1), s.Trend)
			}
			in = in.Below(1)
		}
	}
	if text := l.T("account.guest") + " " + l.T("account.guest.more"); h.Status.Guest && draw.Height(text, in.W) < in.H {
		c.Paragraph(in.Below(1), text, draw.Quiet)
	}
}

// drawKeyOn names a box's key on its lower edge.
func drawKeyOn(c *draw.Canvas, box draw.Rect, key, does string) {
	c.Pen(box.Row(box.H-1).Inset(2, 0)).Put(" "+key+" ", draw.Heading).Put(does+" ", draw.Quiet)
}
