package panel

import (
	"slices"
	"strconv"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
)

// Talk is something that was said at the table.
type Talk struct {
	Text  string
	Seat  engine.Seat
	After int       // how many events there had been
	At    time.Time // zero for a wink

	Divider bool // no words, but the line under what the viewer had seen before
}

// Log says which part of a match the list of moves shows.
type Log struct {
	Until    int    // the events from this one on are left out
	Current  int    // the event before this one is marked, and kept in sight; 0 for none
	Talk     []Talk // oldest first
	OnlyTalk bool
	Age      func(*draw.Canvas, time.Time) string // what to put before a line of talk
	Truths   map[int]string                       // what really happened in the settles with these indexes
	Click    int                                  // a click on event i has the index Click+i; 0 for no clicks
}

// Moves lists as many of the last events as fit, with the talk among them.
func (p Panel) Moves(c *draw.Canvas, r draw.Rect, log Log) {
	var room [48]row
	rows := p.rows(c, r, &log, room[:0])
	if current := slices.IndexFunc(rows, func(r row) bool { return r.event >= 0 && r.event < log.Current }); current >= 0 {
		rows = rows[max(min(current-r.H/3, len(rows)-r.H), 0):]
	}
	rows = rows[:min(len(rows), r.H)]
	for i, line := range rows {
		place := r.Row(len(rows) - 1 - i)
		if line.event >= 0 && log.Click > 0 {
			c.Clickable(place, draw.Target{Index: log.Click + line.event})
		}
		p.drawRow(c, place, line, log.Current, line.event == rows[0].event)
		if line.event >= 0 && line.event+1 == log.Current && (i == len(rows)-1 || rows[i+1].event != line.event) {
			c.Set(place.X-1, place.Y, '►', draw.Heading)
		}
	}
}

// rows words the events and the talk from the last backward, until the room is
// full above the current event.
func (p Panel) rows(c *draw.Canvas, r draw.Rect, log *Log, rows []row) []row {
	events, talk := p.View.Events, log.Talk
	end := min(log.Until, len(events))
	if log.Current > 0 {
		end = min(end, log.Current+r.H)
	}
	for len(talk) > 0 && talk[len(talk)-1].After > end && !log.OnlyTalk {
		talk = talk[:len(talk)-1]
	}
	number := known.Moves(events[:end])
	for wanted := r.H; len(rows) < wanted && (end > 0 || len(talk) > 0); {
		from, later := len(rows), log.Current > 0 && end > log.Current
		if last := len(talk) - 1; last >= 0 && talk[last].After >= end && talk[last].Divider {
			rows, talk = append(rows, row{phrase{engine.NoSeat, p.Lang.T("log.new")}, dividerRow, 0}), talk[:last]
		} else if last >= 0 && talk[last].After >= end {
			rows, talk = said(rows, talk[last].Seat, log.Age(c, talk[last].At)+talk[last].Text, r.W), talk[:last]
		} else if end--; known.Told(events[end]) {
			if rows = p.told(rows, end, number, log.Truths[end], r.W); known.IsMove(events[end]) {
				number--
			}
		}
		if slices.Reverse(rows[from:]); later {
			wanted = len(rows) + r.H
		}
	}
	return rows
}

func (p Panel) drawRow(c *draw.Canvas, r draw.Rect, line row, current int, latest bool) {
	move, text := draw.Plain, draw.Quiet
	switch {
	case line.event == dividerRow:
		c.Fill(r, '─', draw.Rule)
		c.Centred(r, line.text, draw.Quiet)
		return
	case line.event < 0:
		text = draw.Style{Fg: draw.Accent}
	case line.event+1 == current:
		c.Fill(r, ' ', draw.Style{Bg: draw.Stone})
		move, text = draw.Strong, draw.Plain
	case current > 0 && line.event >= current:
		move = draw.Quiet
	case current == 0 && latest:
		move, text = draw.Strong, draw.Plain
	}
	if line.event < 0 && r.W < wideLog {
		c.Text(r, line.text, text)
		return
	}
	if line.seat != engine.NoSeat {
		board.Mark(c, c.Pen(r.After(gutter-1-board.MarkWidth(c.Look))), line.seat)
	}
	if line.number == 0 {
		c.Text(r.After(gutter), line.text, text)
		return
	}
	number := strconv.Itoa(line.number)
	c.Text(r.After(2-len(number)), number, draw.Quiet) // a third digit takes the margin
	if pen := c.Pen(r.After(gutter)).Put(line.text, move).Skip(2); r.W >= wideLog {
		pen.Put(p.Who(line.seat), draw.Quiet)
	}
}
