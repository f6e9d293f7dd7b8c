package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
)

// story is the latest of what happened and what was said.
type story []line

type line struct {
	text  string
	event int // its index among the events, or that of the last event before it
	seat  engine.Seat
	talk  bool
}

// teller returns the seat that an event is about, or NoSeat.
func teller(e engine.Event) engine.Seat {
	if e.Kind == engine.EventThrow {
		return engine.NoSeat
	}
	return e.Seat
}

const (
	storyLines  = 16
	storyEvents = 64 // how far back a story is told to someone who has just come
)

func (s *story) add(l line) {
	if len(*s) == storyLines {
		*s = slices.Delete(*s, 0, 1)
	}
	*s = append(*s, l)
}

// draw shows as many of the last lines as fit, without the events from hidden on.
func (s story) draw(c *draw.Canvas, r draw.Rect, hidden int) {
	for len(s) > 0 && s[len(s)-1].event >= hidden {
		s = s[:len(s)-1]
	}
	gutter := r.X
	if r.W >= 30 {
		r = r.After(2)
	}
	first, height := len(s), 0
	for first > 0 {
		if height += draw.Height(s[first-1].text, r.W); height > r.H && first < len(s) {
			break
		}
		first--
	}
	for i, l := range s[first:] {
		style := draw.Quiet
		if l.talk {
			style = draw.Style{Fg: draw.Accent}
		} else if first+i == len(s)-1 {
			style = draw.Plain
		}
		if gutter < r.X && l.seat != engine.NoSeat && r.H > 0 {
			c.Set(gutter, r.Y, board.Sign(l.seat), draw.Style{Fg: draw.SeatText(l.seat), Bg: c.At(gutter, r.Y).Style.Bg})
		}
		r = c.Paragraph(r, l.text, style)
	}
}

// drawStory fills the room beside or under the board.
func (s *stage) drawStory(c *draw.Canvas, p plan) {
	r := p.rest
	if !p.stacked {
		r = s.drawKey(c, s.drawCard(c, r))
	}
	if v := s.view(); len(s.story) == 0 && v.You != engine.NoSeat {
		if goal := s.Lang.T("match.goal"); draw.Height(goal, r.W) <= r.H {
			c.Paragraph(r, goal, draw.Plain)
		}
	}
	s.story.draw(c, r, s.show.hides(c))
}

// describe writes at the end of a row what the viewer knows of the stone under the cursor.
func (s *stage) describe(c *draw.Canvas, r draw.Rect, odds *odds) {
	v, stone := s.view(), s.scene.Cursor
	if stone == engine.NoStone {
		return
	}
	pen := c.Pen(r).Put(stone.String(), draw.Plain).Skip(1)
	id := v.At(stone)
	if id == engine.NoFigure {
		return
	}
	switch f := v.Figures[id]; {
	case board.Certain(f) != engine.NoItem:
		pen.Put(s.Lang.Item(board.Certain(f)), draw.Plain)
	case odds != nil:
		for item := engine.Rock; item <= engine.Captain && pen.W > 4; item++ {
			percent := min(int(odds[id][item]*100+0.5), 99)
			for i, r := range [...]rune{s.letters[item], rune(" 123456789"[percent/10]), rune('0' + percent%10), '%'} {
				c.Set(pen.X+i, pen.Y, r, draw.Plain)
			}
			pen = pen.Skip(5)
		}
	case f.LastSeen != engine.NoItem:
		pen.Put(s.Lang.T("match.was"), draw.Plain).Skip(1).Put(s.Lang.Item(f.LastSeen), draw.Plain)
	default:
		pen.Put(s.Lang.Item(engine.NoItem), draw.Plain)
	}
}

// odds holds the chance of each item for each figure.
type odds = [engine.MaxFigures][engine.Captain + 1]float64
