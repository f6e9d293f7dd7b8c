package replay

import (
	"cmp"
	"fmt"
	"slices"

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
	r.drawGraph(c, graph, l.T("replay.all_known"))
	r.drawMoments(c, panel.Section(c, section.Below(1+height), l.T("replay.key_moments"), "", ""))
	if r.moment == nil || r.stage.ArmiesShown() {
		if above.H >= stage.FewMoves {
			r.stage.DrawMoves(c, r.stage.DrawCard(c, above), true)
		}
		return
	}
	withPlayers := above
	withPlayers.Y, withPlayers.H = layout.Players.Y, above.Bottom()-layout.Players.Y
	withGraph, whole := withPlayers, withPlayers
	withGraph.H, whole.H = withGraph.H+1+height, whole.H+section.H
	r.drawMoment(c, above, withPlayers, withGraph, whole)
}

// drawMoment tells of the moment in the first of the rooms that holds it. The last one may have to do without the clue.
func (r *replay) drawMoment(c *draw.Canvas, rooms ...draw.Rect) {
	m, room := r.moment, rooms[len(rooms)-1]
	needed := draw.Height(m.verdict, room.W-4) + draw.Height(m.why, room.W-4) + 2
	clueRows := 0
	if m.clue != "" {
		clueRows = draw.Height(m.clue, room.W-4)
	}
	if needed+clueRows > room.H {
		clueRows = 0
	}
	needed += clueRows
	if i := slices.IndexFunc(rooms, func(room draw.Rect) bool { return room.H >= needed }); i >= 0 {
		room = rooms[i]
	}
	c.Fill(room, ' ', draw.Plain)
	gap := min(max(room.H-needed, 0)/2, 1)
	rest := c.Box(room, r.stage.Narrator.Names[m.seat], draw.Style{Fg: draw.SeatText(m.seat)})
	rest = c.Paragraph(rest, m.verdict, draw.Strong).Below(gap)
	if rest = c.Paragraph(rest, m.why, draw.Plain).Below(gap); clueRows > 0 {
		c.Paragraph(rest, m.clue, draw.Quiet)
	}
}

// drawUnderBoard gives the graph the players' place if a long caption would leave it none.
func (r *replay) drawUnderBoard(c *draw.Canvas, layout stage.Layout) {
	cramped, caption := layout.Rest.H < 2*lowGraph+1 && layout.Players.H >= lowGraph, r.caption
	label := r.Lang.T("replay.chances") + ", " + r.Lang.T("replay.all_known")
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
		return
	}
	for _, text := range [...]string{r.moment.chances, r.moment.clue} {
		if draw.Height(text, room.W) <= room.H {
			room = c.Paragraph(room, text, draw.Quiet)
		}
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
