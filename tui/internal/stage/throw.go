package stage

import (
	"strings"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/ui"
)

// slots opens a dialog over the board with a column for each of count hands.
// Where the figures are too large, it has a row for each instead.
func slots(c *draw.Canvas, layout Layout, title string, count int) (first draw.Rect, drawn bool) {
	over := layout.Board.Rect
	if layout.Stacked {
		over.X, over.W = 0, c.Bounds().W
	}
	if width := count*(board.EmblemWidth+1) - 1; board.Drawn(c.Look) && width+4 <= over.W && over.H > board.EmblemHeight+5 {
		first = ui.Dialog(c, over, title, width, board.EmblemHeight+3).Below(1)
		first.W = board.EmblemWidth
		return first, true
	}
	return ui.Dialog(c, over, title, 30, count+2).Row(1), false
}

// drawThrow shows the chant, and then all the signs at once.
func (s *Stage) drawThrow(c *draw.Canvas, layout Layout, e engine.Event, step int) {
	throwers := e.Signs.Throwers()
	chant := [...]string{"match.chant.1", "match.chant.2", "match.chant.3", "match.chant.3"}[step]
	r, drawn := slots(c, layout, s.app.Lang.T(chant), throwers.Len())
	if s.Narrator.ServerThrows {
		caption := r
		if caption.Y--; drawn { // the fists need that row, so it goes on the lower edge
			caption.Y, caption.W = r.Y+board.EmblemHeight+2, throwers.Len()*(r.W+1)-1
		}
		c.Centred(caption, " "+s.app.Lang.T("daily.server_throws")+" ", draw.Quiet)
	}
	for seat := range throwers.All() {
		hand, word, style := board.Emblem{Seat: seat}, "", draw.Heading
		if step == revealStep {
			hand.Item, hand.Beaten, word = e.Signs[seat], !e.Seats.Has(seat), s.app.Lang.Item(e.Signs[seat])
		}
		if hand.Beaten {
			style = draw.Quiet
		} else if step == revealStep && e.Seats != throwers {
			word = "★ " + word
		}
		if !drawn {
			board.Badge(c, c.Pen(c.Right(r, word, style)), seat, s.View().Mode, s.View().You).Skip(1).Put(s.Narrator.Who(seat), draw.Plain)
			r.Y++
			continue
		}
		hand.Draw(c, r.X, r.Y-(step+1)%2) // the fists go up and down
		c.Centred(r.Row(board.EmblemHeight), word, style)
		c.Centred(r.Row(board.EmblemHeight+1), s.Narrator.Who(seat), draw.Style{Fg: draw.SeatText(seat)})
		r.X += r.W + 1
	}
}

// drawHands offers the signs of a throw as figures, beside the prompt's buttons.
func (s *Stage) drawHands(c *draw.Canvas, layout Layout, q *Question) {
	if !board.Drawn(c.Look) || layout.Board.W < 4*(board.EmblemWidth+1)+3 {
		return
	}
	r, drawn := slots(c, layout, strings.TrimSuffix(q.Text, ":"), len(q.Options))
	if !drawn {
		return
	}
	for i, o := range q.Options {
		hand, style := board.Emblem{Seat: engine.NoSeat, Item: o.Item}, draw.Quiet
		if i == q.Index {
			hand.Seat, style = s.View().You, c.Look.Selected()
		}
		hand.Draw(c, r.X, r.Y)
		c.Centred(r.Row(board.EmblemHeight), o.Label, style)
		c.Clickable(r, draw.Target{Index: firstOption + i})
		r.X += r.W + 1
	}
}
