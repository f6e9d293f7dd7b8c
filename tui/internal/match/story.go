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
	talk  bool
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
		} else if first+i == len(s)-1 || l.event == s[len(s)-1].event-1 {
			style = draw.Plain
		}
		r = c.Paragraph(r, l.text, style)
	}
}

const (
	cardHeight = board.EmblemHeight + 1
	cardWidth  = 2*board.EmblemWidth + 1
	keyHeight  = 6
	roomy      = cardHeight + keyHeight + 12
)

// drawCard fills the top of the room with the latest clash while it is news, and
// returns what is left.
func (s *stage) drawCard(c *draw.Canvas, r draw.Rect) draw.Rect {
	v := s.view()
	stale := len(v.Events)-s.clash > v.Alive.Len()+2 && r.H < roomy
	if s.clash < 0 || stale || r.H < cardHeight+4 || r.W < cardWidth-1 || !board.Drawn(c.Look) {
		return r
	}
	clash, beat := v.Events[s.clash].Clash, s.show.beat(c, engine.EventClash)
	gap := min(r.W-2*board.EmblemWidth, 5) - 1 | 1
	x := r.X + min(0, r.W-cardWidth)
	for _, fighter := range [...]engine.Combatant{clash.Attacker, clash.Defender} {
		e := board.Emblem{Seat: fighter.Figure.Seat(), Item: fighter.Item}
		style := draw.Style{Fg: draw.SeatText(e.Seat), Attr: draw.Bold}
		switch {
		case beat == 0:
			e.Item = engine.NoItem
		case beat == 1 || clash.Outcome == engine.Tie:
		case clash.Outcome == engine.BothFall && (beat == 2 || e.Item != engine.Dynamite):
			e.Blasted = true
		case clash.Outcome != engine.BothFall && fighter == clash.Loser():
			e.Beaten, style = true, draw.Quiet
		}
		if e.Draw(c, x, r.Y); beat > 0 {
			c.Centred(draw.Rect{X: x, Y: r.Y + board.EmblemHeight, W: board.EmblemWidth, H: 1}, s.Lang.Item(fighter.Item), style)
		}
		x += board.EmblemWidth + max(gap, 1)
	}
	if beat > 1 {
		x -= board.EmblemWidth + max(gap, 1) + max(gap, 1)/2 + 1
		c.Set(x, r.Y+board.EmblemHeight, [...]rune{'=', '>', '<', '×'}[clash.Outcome], draw.Heading)
	}
	return r.Below(cardHeight + min(r.H/16, 1))
}

// drawKey explains the letters at the bottom of the room, for as long as there
// is little else to tell, and returns what is left.
func (s *stage) drawKey(c *draw.Canvas, r draw.Rect) draw.Rect {
	if r.H < keyHeight-1 || s.clash >= 0 && r.H < roomy-cardHeight-1 || len(s.story) > 0 && r.H < keyHeight+4 {
		return r
	}
	for item := engine.Rock; item <= engine.Captain; item++ {
		row := r.Row(r.H - keyHeight + int(item))
		c.Set(row.X, row.Y, s.letters[item], draw.Heading)
		pen, long := c.Pen(row).Skip(2), s.Lang.T("legend."+item.String())
		if draw.Width(long) > pen.W && !item.Fighter() {
			long = s.Lang.T("legend.short." + item.String())
		}
		pen.Put(long, draw.Quiet)
	}
	r.H -= keyHeight
	return r
}

// drawStory fills the room beside or under the board.
func (s *stage) drawStory(c *draw.Canvas, p plan) {
	r := p.rest
	if !p.stacked {
		r = s.drawKey(c, s.drawCard(c, r))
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
	case f.Item != engine.NoItem:
		pen.Put(s.Lang.Item(f.Item), draw.Plain)
	case f.LastSeen != engine.NoItem && !f.MaybeSwapped:
		pen.Put(s.Lang.Item(f.LastSeen), draw.Plain)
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
