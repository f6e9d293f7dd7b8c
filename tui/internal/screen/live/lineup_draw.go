package live

import (
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lineup"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/stage"
)

// drawLineup takes the bottom of the panel for who plays next, or for a spectator's way to a seat.
func (m *live) drawLineup(c *draw.Canvas, layout *stage.Layout) {
	e := m.lineup()
	switch notice, _ := m.Noticed(c); {
	case m.stage.LookingBack() || m.stage.Revealing(c.Now):
	case m.Status.Guest && notice == "" && e.WayBack() != "":
		layout.Say(c, e.WayBack(), draw.Heading)
	case e.Running() && e.MayQueue() && e.Place() == 0 && e.Lineup.Rotation != protocol.RotateNone && notice == "":
		text := m.Lang.T("lineup.press_to_play", "Key", lineup.QueueKey, "When", e.When())
		c.Clickable(layout.Say(c, text, draw.Success), draw.Target{Key: lineup.QueueKey})
	case e.Running() || !e.Shared():
	case layout.Stacked && m.stage.TalkRows() > 0:
	case layout.Stacked:
		layout.Rest = c.Paragraph(layout.Rest, e.Awaited(), draw.Heading)
	default:
		m.drawNextMatch(c, layout, e)
	}
}

// drawNextMatch lists the teams and the queue. Where that would hide what has
// just been said, it only names whom the table waits for.
func (m *live) drawNextMatch(c *draw.Canvas, layout *stage.Layout, e lineup.Table) {
	room, width := layout.Rest.H-2-m.stage.TalkRows()-m.stage.Panel(m.view()).ResultHeight(c, layout.Rest.W), layout.Rest.W-4
	take := func(rows int) draw.Rect {
		box := layout.Rest.Below(max(layout.Rest.H-rows-2, 0))
		layout.Rest.H -= box.H
		return panel.Frame(c, box, m.Lang.T("lineup.next"))
	}
	rows := e.Mode.Seats().Len()
	parted := e.Mode == engine.Pairs && rows < room
	if parted {
		rows++
	}
	if rows > room || e.Mix { // new partners are not in their seats yet
		if need := draw.Height(e.Awaited(), width); need > 0 && need <= room+m.stage.TalkRows() {
			c.Paragraph(take(need), e.Awaited(), draw.Plain)
		}
		return
	}
	queue := e.Queue()
	if rows+draw.Height(queue, width) > room && rows < room {
		queue = m.Lang.T("lineup.queue", "Names", strconv.Itoa(len(e.Lineup.Queue)))
	}
	r := take(min(rows+draw.Height(queue, width), room))
	for i, team := range e.Teams() {
		if i > 0 && parted {
			c.Text(r.After(4), m.Lang.T("lineup.against"), draw.Quiet)
			r = r.Below(1)
		}
		for seat := range team.All() {
			m.drawSitter(c, r.Row(0), e, seat)
			r = r.Below(1)
		}
	}
	c.Paragraph(r, queue, draw.Quiet)
}

func (m *live) drawSitter(c *draw.Canvas, r draw.Rect, e lineup.Table, seat engine.Seat) {
	style := draw.Plain
	switch chair := e.Chairs[seat]; {
	case !chair.Taken:
		style = draw.Quiet
	case chair.Away:
		r = c.Right(r, m.Lang.T("table.away"), draw.Warning)
	case chair.Ready:
		r = c.Right(r, m.Lang.T("table.ready"), draw.Success)
	}
	if seat == e.You {
		style = draw.Strong
	}
	board.Badge(c, c.Pen(r), seat, e.Mode, e.You).Skip(1).Put(e.Sitter(seat), style)
}
