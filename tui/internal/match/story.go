package match

import (
	"slices"
	"time"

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
	said  time.Time // of a line of chat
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

// merge puts each line of talk after the event that it followed.
func (s *story) merge(talk story) {
	all := slices.Concat(*s, talk)
	slices.SortStableFunc(all, func(a, b line) int { return a.event - b.event })
	*s = slices.Clone(all[max(len(all)-storyLines, 0):])
}

// drawLines shows as many of the story's last lines as fit, without the events from hidden on.
func (s *stage) drawLines(c *draw.Canvas, r draw.Rect, hidden int) {
	lines := s.story
	for len(lines) > 0 && lines[len(lines)-1].event >= hidden {
		lines = lines[:len(lines)-1]
	}
	gutter := r.X
	if r.W >= 30 {
		r = r.After(2)
	}
	first, height := len(lines), 0
	for first > 0 {
		l := lines[first-1]
		if height += l.height(s.Age(c, l.said), r.W); height > r.H && first < len(lines) {
			break
		}
		first--
	}
	for i, l := range lines[first:] {
		style := draw.Quiet
		if l.talk {
			style = draw.Style{Fg: draw.Accent}
		} else if first+i == len(lines)-1 {
			style = draw.Plain
		}
		if gutter < r.X && l.seat != engine.NoSeat && r.H > 0 {
			c.Set(gutter, r.Y, board.Sign(l.seat), draw.Style{Fg: draw.SeatText(l.seat), Bg: c.At(gutter, r.Y).Style.Bg})
		}
		if l.said.IsZero() {
			r = c.Paragraph(r, l.text, style)
			continue
		}
		for part := range draw.Hang(s.Age(c, l.said)+l.text, r.W) {
			c.Text(r, part, style)
			r = r.Below(1)
		}
	}
}

func (l line) height(age string, width int) (rows int) {
	if l.said.IsZero() {
		return draw.Height(l.text, width)
	}
	for range draw.Hang(age+l.text, width) {
		rows++
	}
	return rows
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
	s.drawLines(c, r, s.show.hides(c))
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
