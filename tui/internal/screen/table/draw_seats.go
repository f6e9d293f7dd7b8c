package table

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/widget"
)

// rowsForFrames is what a window of 24 rows has under the invitation.
const rowsForFrames = 17

// drawSeats frames each team where there is room, and returns the room below.
func (t *table) drawSeats(c *draw.Canvas, r draw.Rect) draw.Rect {
	groups := []engine.Seats{t.state.Mode.Seats()}
	if t.state.Mode == engine.Pairs {
		groups = t.lineup().Teams()
	}
	row, framed := firstSeatRow, r.H >= rowsForFrames
	for i, group := range groups {
		in, height := r.After(2), group.Len()
		if framed {
			box := draw.Rect{X: r.X + 1, Y: r.Y, W: r.W - 1, H: height + 2}
			in, height = widget.Panel(c, box, t.groupTitle(group), len(groups) > 1 && group.Has(t.state.You)), box.H
		} else if i > 0 {
			c.Text(in.After(6), t.Lang.T("lineup.against"), draw.Quiet)
			in, height = in.Below(1), height+1
		}
		for seat := range group.All() {
			t.drawSeat(c, in.Row(0), r.X, seat, row)
			in, row = in.Below(1), row+1
		}
		r = r.Below(height)
	}
	return r
}

func (t *table) groupTitle(group engine.Seats) string {
	switch l := t.Lang; {
	case t.state.Mode != engine.Pairs:
		return l.T("table.players")
	case t.state.You == engine.NoSeat:
		return l.T("table.team")
	case group.Has(t.state.You):
		return l.T("table.own_team")
	}
	return t.Lang.T("table.other_team")
}

// drawSeat draws a row of the list. Its cursor is in the column of the other rows' cursors.
func (t *table) drawSeat(c *draw.Canvas, r draw.Rect, cursorX int, seat engine.Seat, row int) {
	l, state, chair := t.Lang, t.state, t.state.Chairs[seat]
	c.Clickable(r, draw.Target{Index: row})
	style := t.drawCursor(c, draw.Rect{X: cursorX, Y: r.Y, W: 1, H: r.H}, row)
	if style != draw.Plain {
		widget.Highlight(c, r)
	}
	if state, tone := t.seatState(seat); state != "" {
		r = c.Right(r, state, tone)
	}
	pen := c.Pen(r)
	if state.Mode == engine.Pairs {
		if t.mayPartner(seat) {
			c.Clickable(draw.Rect{X: r.X, Y: r.Y, W: 1, H: 1}, draw.Target{Key: t.partnerKey(seat)})
			pen.Put(t.partnerKey(seat), draw.Heading)
		}
		pen = pen.Skip(2)
	}
	pen = board.Badge(c, pen, seat, state.Mode, state.You).Skip(1)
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
	note(seat == state.You, l.T("who.you"))
	note(seat == state.Host, l.T("table.host"))
	note(chair.Agrees && !state.Rated, l.T("table.agrees"))
	note(chair.Taken && state.Played > 0 && c.Bounds().W < wideWindow, l.N("table.wins", chair.Wins))
	// A rating matters among strangers, and where it is played for.
	note(chair.Taken && (chair.Computer != 0 || chair.Bot || state.Listed || state.Rated), l.KindOrRating(chair.Player))
}

// seatState says how far a seat's player is, or nothing.
func (t *table) seatState(seat engine.Seat) (string, draw.Style) {
	switch l, chair := t.Lang, t.state.Chairs[seat]; {
	case chair.KeptFor != "":
		return l.T("table.invited"), draw.Quiet
	case t.daily():
		return t.dailySeatState(seat), draw.Success
	case chair.Away:
		return l.T("table.away"), draw.Warning
	case t.lineup().Running():
	case chair.Ready:
		return l.T("table.ready"), draw.Success
	case chair.InLesson:
		return l.T("table.in_lesson"), draw.Heading
	}
	return "", draw.Plain
}

// drawUnderSeats names the queue, or else says how to choose a partner. It returns the room below.
func (t *table) drawUnderSeats(c *draw.Canvas, r draw.Rect) draw.Rect {
	var text string
	switch l, partners := t.Lang, t.possiblePartners(); {
	case len(t.state.Lineup.Queue) > 0:
		text = t.lineup().Queue()
		c.Clickable(r.Row(0), draw.Target{Key: scoreKey})
	case len(partners) == 1:
		text = l.T("table.seat.partner", "Name", t.state.Chairs[partners[0]].Name, "Key", t.partnerKey(partners[0]))
	case len(partners) == 2:
		text = l.T("table.partner_keys", "One", t.partnerKey(partners[0]), "Other", t.partnerKey(partners[1]))
	}
	c.Text(r.After(2), text, draw.Quiet)
	return r.Below(1)
}
