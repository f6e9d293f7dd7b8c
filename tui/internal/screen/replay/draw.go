package replay

import (
	"cmp"
	"fmt"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// The rows of the graph, at least and at most, and of the key moments with their heading.
const (
	lowGraph  = 3
	tallGraph = 6
	listRows  = 1 + mostMoments
)

func (r *replay) Draw(c *draw.Canvas) {
	layout := r.stage.Draw(c, r.heading(), panel.Players{})
	if layout.Stacked {
		r.drawUnderBoard(c, layout)
	} else {
		r.drawBesideBoard(c, layout)
	}
	r.drawKeys(c)
}

func (r *replay) heading() stage.Heading {
	l, whose, move := r.Lang, r.Lang.T("replay.revealed"), r.step(r.at)
	if seat := r.stage.View().You; seat != engine.NoSeat {
		whose = l.T("replay.as", "Seat", l.Seat(seat))
	}
	if r.moment != nil {
		move = r.moment.move
	}
	return stage.Heading{Title: l.T("replay.title"), Note: move + "/" + r.step(len(r.record.Plays)), Details: [4]string{whose, l.Mode(r.record.Mode)}}
}

// drawCaption takes the prompt's place, and gives a notice its own.
func (r *replay) drawCaption(c *draw.Canvas, layout *stage.Layout, text string) {
	(&stage.Question{Text: text}).Draw(c, layout)
	r.stage.DrawNotice(c, layout)
}

// drawBesideBoard keeps the graph at the bottom of the panel, so that it stands still
// while the moves, a clash or a moment come and go above it.
func (r *replay) drawBesideBoard(c *draw.Canvas, layout stage.Layout) {
	if r.moment != nil {
		r.drawCaption(c, &layout, r.moment.chances)
	} else {
		r.drawCaption(c, &layout, r.caption)
	}
	l, above := r.Lang, layout.Rest
	height := min(max(above.H-listRows-1-panel.CardHeight, lowGraph+1), tallGraph)
	if spare := above.H - listRows - 1; spare-height < stage.FewMoves { // too few for the moves, which the caption tells anyway
		height = min(max(spare, lowGraph), tallGraph)
	}
	section := above.Below(max(above.H-listRows-1-height, 0))
	above.H -= section.H
	graph := panel.Section(c, section, l.T("replay.chances"), "", "")
	graph.H = min(graph.H, height)
	r.drawGraph(c, graph, l.T("replay.revealed"))
	r.drawMoments(c, panel.Section(c, section.Below(1+height), l.T("replay.key_moments"), "", ""))
	if r.moment == nil || r.stage.ArmiesShown() {
		if above.H >= stage.FewMoves {
			r.stage.DrawMoves(c, r.stage.DrawCard(c, above), true)
		}
		return
	}
	m, width := r.moment, above.W-4
	needed := draw.Height(m.verdict, width) + draw.Height(m.why, width) + 2
	if needed > above.H { // the players give way, and then the graph
		above.Y, above.H = layout.Players.Y, max(above.Bottom()-layout.Players.Y, needed)
		c.Fill(above, ' ', draw.Plain)
	}
	inside := c.Box(above, r.stage.Narrator.Names[m.seat], draw.Style{Fg: draw.SeatText(m.seat)})
	c.Paragraph(c.Paragraph(inside, m.verdict, draw.Strong).Below(min(above.H-needed, 1)), m.why, draw.Plain)
}

// drawUnderBoard gives the graph the players' place if a long caption would leave it none.
func (r *replay) drawUnderBoard(c *draw.Canvas, layout stage.Layout) {
	cramped, caption := layout.Rest.H < 2*lowGraph+1 && layout.Players.H >= lowGraph, r.caption
	label := r.Lang.T("replay.chances") + ", " + r.Lang.T("replay.revealed")
	if cramped {
		c.Fill(layout.Players, ' ', draw.Plain)
		r.drawGraph(c, layout.Players.Inset(1, 0), label)
	}
	if r.moment != nil {
		caption = r.moment.verdict + " " + r.moment.why
	}
	r.drawCaption(c, &layout, caption)
	room := layout.Rest
	if !cramped && room.H >= lowGraph {
		graph := room
		graph.H = min(max(room.H-1, lowGraph), tallGraph)
		r.drawGraph(c, graph, label)
		room = room.Below(graph.H)
	}
	if r.moment == nil {
		r.drawMoments(c, room.Row(0))
	} else if draw.Height(r.moment.chances, room.W) <= room.H {
		c.Paragraph(room, r.moment.chances, draw.Quiet)
	}
}

// drawMoments lists the key moments, or in a single row counts them.
func (r *replay) drawMoments(c *draw.Canvas, room draw.Rect) {
	l, listed := r.Lang, r.reviews.listed
	switch {
	case len(listed) == 0 && r.unreviewed() != 0:
		c.Paragraph(room, l.T("replay.reviewing"), draw.Quiet)
	case len(listed) == 0:
		c.Paragraph(room, cmp.Or(r.reviews.failure, l.T("replay.no_moments")), draw.Quiet)
	case room.H < mostMoments:
		c.Pen(room).Put(term.Tab, draw.Heading).Skip(1).Put(l.N("replay.moments", len(listed)), draw.Quiet)
		c.Clickable(room, draw.Target{Key: term.Tab})
	default:
		for i, m := range listed {
			row, style := room.Row(i), draw.Plain
			if m == r.moment {
				style = c.Look.Selected()
			}
			c.Clickable(row, draw.Target{Index: firstMoment + i})
			pen := c.Pen(c.Right(row, signs[m.Kind].text, signs[m.Kind].style)).Put(fmt.Sprintf("%2s ", m.move), draw.Quiet)
			board.Mark(c, pen, m.seat).Skip(1).Put(l.T("replay.kind."+m.Kind.String()), style)
		}
	}
}

func (r *replay) drawKeys(c *draw.Canvas) {
	l := r.Lang
	step, back := ui.H(ui.LeftRight, l.T("replay.step")), ui.H(term.Esc, l.T("hint.back"))
	if r.moment != nil {
		ui.Keys(c, ui.H(playOnKey, l.T("replay.play_on_here")), ui.H(term.Tab, l.T("replay.next")), step, back)
		return
	}
	var moments ui.Hint
	if len(r.reviews.listed) > 0 {
		moments = ui.H(term.Tab, l.T("replay.moment"))
	}
	ui.Keys(c, step, moments, ui.H(term.Enter, l.T("replay.eyes")), ui.H(ui.UpDown, l.T("replay.clash")), ui.H(playOnKey, l.T("replay.play_on")), back)
}
