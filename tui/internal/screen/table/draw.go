package table

import (
	"cmp"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/homemap"
	"tsuefa/tui/internal/lineup"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

const fewestChatRows = 2

func (t *table) Draw(c *draw.Canvas) {
	if t.at == nil {
		return
	}
	l, at := t.Lang, t.at
	var watching string
	if at.Watchers > 0 {
		watching = l.N("lobby.watching", at.Watchers)
	}
	ui.Header(c, watching, l.T("table.title", "Code", at.Invitation), l.Mode(at.Mode), l.Clock(at.Clock.String()), l.Rated(at.Rated))
	area := widget.Body(c, 96)
	area = t.drawInvitation(c, area.Centre(area.W, 30))

	rows := min(len(t.list.Rows)-firstSeatRow+1, area.H-fewestChatRows)
	list := draw.Rect{X: area.X, Y: area.Y, W: area.W, H: rows}
	if beside := homemap.Width + 5; len(at.Lineup.Scores)+len(at.Lineup.Queue) > 0 && area.W >= 50+scoreWidth {
		list.W -= scoreWidth + 2
		const wanted = 12 // for six friends, two of them in the queue
		rows = max(rows, t.drawStandings(c, draw.Rect{X: list.Right() + 2, Y: list.Y, W: scoreWidth, H: max(rows, min(wanted, area.H-fewestChatRows))}))
	} else if area.W >= 50+beside {
		list.W -= beside
		homemap.Draw(c, draw.Rect{X: list.Right() + 2, Y: list.Y, W: beside - 2, H: homemap.Height}, at.Mode, t.taken())
		rows = max(rows, homemap.Height)
	}
	t.drawRows(c, list)
	talk := area.Below(rows)
	if t.talking && talk.H < 5 { // what was said matters more than the rows below the seats
		talk = area.Below(at.Mode.Seats().Len())
	}
	if c.Clickable(talk, draw.Target{Key: ui.TalkKey}); talk.H >= 5 {
		talk = widget.Panel(c, talk, l.T("chat.title"), t.talking)
	}
	t.chat.Draw(c, talk, t.talking)
	t.drawFooter(c)
	if t.throwing() {
		t.drawThrow(c)
	}
}

func (t *table) taken() (seats engine.Seats) {
	for seat := range t.at.Mode.Seats().All() {
		if t.at.Chairs[seat].Taken {
			seats = seats.With(seat)
		}
	}
	return seats
}

// drawInvitation leaves the mouse to the terminal while the cursor is on the
// invitation, so that it can be selected. It returns the room below.
func (t *table) drawInvitation(c *draw.Canvas, r draw.Rect) draw.Rect {
	height := 1 + draw.Height(t.line, c.Bounds().W)
	c.Clickable(draw.Rect{X: r.X, Y: r.Y, W: r.W, H: height}, draw.Target{Index: invitationRow})
	c.Selectable = t.list.Index == invitationRow && !t.talking && !t.throwing()
	text := t.Lang.T("table.invitation")
	if t.daily() {
		text = t.Lang.T("table.daily.invitation")
	}
	c.Text(r.After(2), text, t.cursor(c, r, invitationRow))
	widget.Selectable(c, r.Below(1).After(2), t.line)
	return r.Below(height + 1)
}

// cursor marks a row if it is the current one, and returns its style.
func (t *table) cursor(c *draw.Canvas, r draw.Rect, row int) draw.Style {
	if row != t.list.Index || t.talking || t.throwing() {
		return draw.Plain
	}
	c.Text(r, "►", draw.Heading)
	return draw.Heading
}

// drawRows keeps the seats in view, and scrolls what is under them if the window is low.
func (t *table) drawRows(c *draw.Canvas, r draw.Rect) {
	seats := t.at.Mode.Seats().Len()
	if teams := t.lineup().TeamsText(); t.at.Mode == engine.Pairs && t.free() == 0 && draw.Width(teams) <= r.W-2 {
		c.Text(r.Row(seats).After(2), teams, draw.Quiet)
	}
	scrolled := max(t.list.Index-firstSeatRow+2-r.H, 0)
	for i := range min(len(t.list.Rows)-firstSeatRow, r.H-1) {
		row, line := firstSeatRow+i, r.Row(i)
		if i >= seats {
			row, line = row+scrolled, r.Row(i+1)
		}
		if i == r.H-2 && row < len(t.list.Rows)-1 {
			c.Text(line, "↓", draw.Quiet)
		}
		c.Clickable(line, draw.Target{Index: row})
		if style := t.cursor(c, line, row); i < seats {
			t.drawSeat(c, line.After(2), engine.Seat(i), style)
		} else {
			t.list.Rows[row].Draw(c, line.After(2), style, style != draw.Plain)
		}
	}
}

func (t *table) drawSeat(c *draw.Canvas, r draw.Rect, seat engine.Seat, style draw.Style) {
	l, at, chair := t.Lang, t.at, t.at.Chairs[seat]
	if style != draw.Plain {
		widget.Highlight(c, r)
	}
	switch {
	case chair.KeptFor != "":
		r = c.Right(r, l.T("table.invited"), draw.Quiet)
	case t.daily():
		r = t.drawDailySeat(c, r, seat)
	case chair.Away:
		r = c.Right(r, l.T("table.away"), draw.Warning)
	case t.lineup().Running():
	case chair.Ready || chair.Computer != 0:
		r = c.Right(r, l.T("table.ready"), draw.Success)
	}
	pen := board.Badge(c, c.Pen(r), seat).Skip(1)
	if r.W >= 42 {
		pen.Put(l.Seat(seat), draw.Style{Fg: draw.SeatText(seat)})
		pen = pen.Skip(8)
	}
	switch {
	case chair.Taken:
		pen = pen.Put(l.Player(chair.Name), style)
	case chair.KeptFor != "":
		pen = pen.Put(chair.KeptFor, style)
	case style == draw.Plain:
		pen = pen.Put(l.T("table.free"), draw.Quiet)
	default:
		pen = pen.Put(l.T("table.free"), style)
	}
	note := func(shown bool, text string) {
		if shown && draw.Width(text)+3 <= pen.W {
			pen = pen.Put(" · ", draw.Rule).Put(text, draw.Quiet)
		}
	}
	note(seat == at.You, l.T("who.you"))
	note(seat != at.You && at.You != engine.NoSeat && at.Mode.Side(at.You).Has(seat), l.T("table.partner"))
	note(chair.Taken, t.Lang.Standing(chair.Player))
	note(seat == at.Host, l.T("table.host"))
	note(chair.Agrees && !at.Rated, l.T("table.agrees"))
	note(chair.Taken && at.Played > 0 && c.Bounds().W < 80, l.T("table.wins", "Wins", strconv.Itoa(chair.Wins)))
}

func (t *table) drawFooter(c *draw.Canvas) {
	l := t.Lang
	if t.talking {
		t.Notice(c, c.Bounds().H-1)
		ui.Keys(c, ui.H(term.Enter, l.T("key.send")), ui.H(term.F1, l.T("key.rules")), ui.H(term.Esc, l.T("key.back")))
		return
	}
	t.DrawPrompt(c, t.wanted())
	hints := append(t.list.Hints(t.Base), ui.H(widget.CopyKey, l.T("key.copy")))
	if t.at.You != engine.NoSeat && !t.at.Chairs[t.at.You].Ready && !t.daily() && !t.lineup().Running() {
		hints = append(hints, ui.H("r", l.T("key.ready")))
	}
	if e := t.lineup(); e.MayQueue() && e.Place() == 0 {
		hints = append(hints, ui.H(lineup.QueueKey, l.T("lineup.queue_up")))
	}
	out := ui.H(term.Esc, l.T("key.leave"))
	if t.at.View != nil {
		out.Does = l.T("key.back")
	}
	ui.Keys(c, append(hints, ui.H("?", l.T("key.rules")), out)...)
}

func (t *table) wanted() string {
	l, at := t.Lang, t.at
	switch d := at.Dispute; {
	case d != nil:
		return l.T("table.throwing", "One", at.Chairs[d.Challenger].Name, "Other", at.Chairs[d.Seat].Name, "Seat", l.Seat(d.Seat))
	case t.list.Current().ID != "ready" && t.list.Current().About != "":
		return t.list.Current().About
	case t.daily():
		return t.dailyState()
	case t.hosting() && len(at.Lineup.Queue) > 0 && at.Lineup.Rotation == protocol.RotateNone && at.View != nil:
		return l.T("lineup.stuck")
	case t.lineup().Running():
		return l.T("lineup.running")
	}
	return cmp.Or(t.lineup().Awaited(), l.T("table.ready.about"))
}

func (t *table) drawThrow(c *draw.Canvas) {
	l, d := t.Lang, t.at.Dispute
	text := t.wanted()
	if tied := d.Tied[t.at.You]; tied != engine.NoItem {
		text = l.T("table.tied", "Sign", l.Item(tied))
	}
	const width = 34
	in := ui.Dialog(c, c.Bounds(), l.T("table.throw"), width, draw.Height(text, width)+1+len(signs))
	in = c.Paragraph(in, text, draw.Plain).Below(1)
	t.signs.DrawRows(c, in)
	c.Right(in.Row(in.H-1), c.Countdown(d.Deadline), draw.Quiet)
	ui.Keys(c, t.signs.Hints(t.Base)...)
}
