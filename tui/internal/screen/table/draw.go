package table

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/diagram"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/homemap"
	"tsuefa/tui/internal/lineup"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

const (
	fewestChatRows = 2
	wideWindow     = 80 // has a column beside the list
)

func (t *table) Draw(c *draw.Canvas) {
	if t.state == nil {
		return
	}
	t.drawHeader(c)
	area := widget.Body(c, 96)
	area = t.drawInvitation(c, area.Centre(area.W, 30))
	list, wide, sideRows := area, c.Bounds().W >= wideWindow, 0
	if wide {
		list.W -= diagram.CompactWidth + 2
		side := area.After(list.W + 2)
		side.H -= fewestChatRows
		sideRows = t.drawSide(c, side)
	}
	rest := t.drawUnderSeats(c, t.drawSeats(c, list))
	if !t.talking || rest.H >= len(t.actions())+2*fewestChatRows { // what was said matters more than the rows below the seats
		rest = t.drawActions(c, rest)
	}
	if area.H-sideRows >= rest.H {
		rest.W = area.W
	}
	if !wide && t.newcomer() && !t.talking && len(t.chat.Lines) == 0 && draw.Height(t.Lang.ShortRules(t.state.Mode), rest.W) <= rest.H {
		t.drawShortRules(c, rest.Below(min(rest.H-draw.Height(t.Lang.ShortRules(t.state.Mode), rest.W), 1)))
	} else {
		c.Clickable(rest, draw.Target{Key: ui.TalkKey})
		t.chat.Draw(c, rest.After(2), t.talking)
	}
	t.drawFooter(c)
	if t.throwing() {
		t.drawThrow(c)
	}
}

func (t *table) drawHeader(c *draw.Canvas) {
	l, state := t.Lang, t.state
	t.HeaderWithLanguage(c, l.T("table.title", "Code", state.Invitation), l.Mode(state.Mode), l.Clock(state.Clock.String()), l.Rated(state.Rated), t.lineup().Audience())
}

// drawSide shows what the viewer has most use for beside the list, and returns the rows that it took.
func (t *table) drawSide(c *draw.Canvas, r draw.Rect) int {
	switch {
	case t.newcomer():
		c.Text(r, t.Lang.T("table.game.title"), draw.Heading)
		return 1 + t.drawShortRules(c, r.Below(1))
	case len(t.state.Lineup.Scores) > 0:
		return t.drawScore(c, r)
	}
	r.H = homemap.Height
	homemap.Draw(c, r, t.state.Mode, t.taken())
	return r.H
}

func (t *table) taken() (seats engine.Seats) {
	for seat := range t.state.Mode.Seats().All() {
		if t.state.Chairs[seat].Taken {
			seats = seats.With(seat)
		}
	}
	return seats
}

// drawInvitation leaves the mouse to the terminal while the cursor is on the
// invitation, so that it can be selected. It returns the room below.
func (t *table) drawInvitation(c *draw.Canvas, r draw.Rect) draw.Rect {
	height := 1 + draw.Height(t.invitationLine, c.Bounds().W)
	c.Clickable(draw.Rect{X: r.X, Y: r.Y, W: r.W, H: height}, draw.Target{Index: invitationRow})
	c.Selectable = t.list.Index == invitationRow && !t.talking && !t.throwing()
	text := t.Lang.T("table.invitation")
	if t.daily() {
		text = t.Lang.T("table.daily.invitation")
	}
	c.Text(r.After(2), text, t.drawCursor(c, r, invitationRow))
	widget.Selectable(c, r.Below(1).After(2), t.invitationLine)
	return r.Below(height + 1)
}

// drawCursor marks a row if it is the current one, and returns its style.
func (t *table) drawCursor(c *draw.Canvas, r draw.Rect, row int) draw.Style {
	if row != t.list.Index || t.talking || t.throwing() {
		return draw.Plain
	}
	c.Text(r, "►", draw.Heading)
	return draw.Heading
}

// drawActions draws the rows under the seats, which scroll if the window is low. It returns the room below.
func (t *table) drawActions(c *draw.Canvas, r draw.Rect) draw.Rect {
	actions := t.actions()
	first, shown := len(t.list.Rows)-len(actions), min(len(actions), r.H-fewestChatRows)
	scrolled := max(t.list.Index-first+1-shown, 0)
	for i := range shown {
		row, line := first+scrolled+i, r.Row(i)
		if i == shown-1 && row < len(t.list.Rows)-1 {
			c.Text(line, "↓", draw.Quiet)
		}
		c.Clickable(line, draw.Target{Index: row})
		style := t.drawCursor(c, line, row)
		t.list.Rows[row].Draw(c, line.After(2), style, style != draw.Plain)
	}
	return r.Below(shown)
}

func (t *table) drawFooter(c *draw.Canvas) {
	l := t.Lang
	if t.talking {
		t.Notice(c, c.Bounds().H-1)
		ui.Keys(c, ui.H(term.Enter, l.T("key.send")), ui.H(term.F1, l.T("key.rules")), ui.H(term.Esc, l.T("key.back")))
		return
	}
	t.DrawPrompt(c, t.prompt())
	hints := append(t.list.Hints(t.Base), ui.H(widget.CopyKey, l.T("key.copy")))
	if t.lineup().Place() > 0 {
		hints = append(hints, ui.H(lineup.QueueKey, l.T("lineup.unqueue")))
	}
	if t.hasScore() {
		hints = append(hints, ui.H(scoreKey, l.T("key.score")))
	}
	out := ui.H(term.Esc, l.T("key.leave"))
	if t.state.View != nil {
		out.Does = l.T("key.back")
	}
	place := len(hints)
	if t.newcomer() { // a narrow line keeps the first hints
		place = 0
	}
	ui.Keys(c, append(slices.Insert(hints, place, ui.H("?", l.T("key.rules"))), out)...)
}

func (t *table) prompt() string {
	l, state := t.Lang, t.state
	switch {
	case state.Dispute != nil:
		return t.whyThrow()
	case t.list.Current().About != "":
		return t.list.Current().About
	case t.daily():
		return t.dailyState()
	case t.hosting() && len(state.Lineup.Queue) > 0 && state.Lineup.Rotation == protocol.RotateNone && state.View != nil:
		return l.T("lineup.stuck")
	case t.lineup().Running():
		return l.T("lineup.running")
	}
	return t.lineup().Awaited()
}

// whyThrow says who wants which seat, as its holder has not asked for a throw.
func (t *table) whyThrow() string {
	state, d := t.state, t.state.Dispute
	one, other := state.Chairs[d.Challenger].Name, state.Chairs[d.Seat].Name
	if partner := state.Mode.Partner(d.Seat); state.Mode == engine.Pairs && partner != d.Challenger && state.Chairs[partner].Taken {
		return t.Lang.T("table.throwing_for_partner", "One", one, "Other", other, "Partner", t.lineup().Sitter(partner))
	}
	return t.Lang.T("table.throwing", "One", one, "Other", other)
}

func (t *table) drawThrow(c *draw.Canvas) {
	l, d := t.Lang, t.state.Dispute
	text := t.whyThrow()
	if tied := d.Tied[t.state.You]; tied != engine.NoItem {
		text = l.T("table.tied", "Sign", l.Item(tied))
	}
	const width = 34
	in := ui.Dialog(c, c.Bounds(), l.T("table.throw"), width, draw.Height(text, width)+1+len(signs))
	in = c.Paragraph(in, text, draw.Plain).Below(1)
	t.signs.DrawRows(c, in)
	c.Right(in.Row(in.H-1), c.Countdown(d.Deadline), draw.Quiet)
	ui.Keys(c, t.signs.Hints(t.Base)...)
}
