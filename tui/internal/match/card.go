package match

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
)

const (
	cardHeight = board.EmblemHeight + 1
	cardWidth  = 2*board.EmblemWidth + 1
	keyHeight  = 6
	roomy      = cardHeight + keyHeight + 12
)

// drawCard fills the top of the room with the latest clash while it is news, or
// with the winners, and returns what is left.
func (s *stage) drawCard(c *draw.Canvas, r draw.Rect) draw.Rect {
	if r.H < cardHeight+4 || r.W < cardWidth-1 || !board.Drawn(c.Look) {
		return r
	}
	v, card := s.view(), draw.Rect{X: r.X + min(0, r.W-cardWidth), Y: r.Y, W: cardWidth, H: cardHeight}
	if r.W >= cardWidth+8 {
		card.W += 4
		card.X += (r.W - card.W) / 2
	}
	switch act, beat := s.show.now(c); {
	case act != nil && act.event.Kind == engine.EventClash:
		s.drawClash(c, card, act.event.Clash, beat)
	case v.Result == engine.Won && s.show.hides(c) == finished:
		s.drawWinners(c, card)
	case s.clash < 0 || len(v.Events)-s.clash > v.Alive.Len()+2 && r.H < roomy:
		return r
	default:
		clash := v.Events[s.clash].Clash
		if s.clash > s.show.hides(c) { // the throw that decided it is still being shown
			clash.Outcome = engine.Tie
		}
		s.drawClash(c, card, clash, finished)
	}
	return r.Below(cardHeight + min(r.H/16, 1))
}

// side returns the room for the left or the right emblem of a card.
func side(card draw.Rect, i int) draw.Rect {
	return draw.Rect{X: card.X + i*(card.W-board.EmblemWidth), Y: card.Y, W: board.EmblemWidth, H: card.H}
}

// drawClash shows the two hooded, then revealed, then with the loser beaten.
func (s *stage) drawClash(c *draw.Canvas, card draw.Rect, clash engine.Clash, beat int) {
	for i, fighter := range [...]engine.Combatant{clash.Attacker, clash.Defender} {
		e, r := board.Emblem{Seat: fighter.Figure.Seat(), Item: fighter.Item}, side(card, i)
		switch {
		case beat == 0:
			e.Item = engine.NoItem
		case beat == 1 || clash.Outcome == engine.Tie:
		case clash.Outcome == engine.BothFall:
			e.Blasted = beat == 2 || e.Item != engine.Dynamite
		default:
			e.Beaten = fighter == clash.Loser()
		}
		if e.Draw(c, r.X, r.Y); beat > 0 {
			c.Centred(r.Row(board.EmblemHeight), s.Lang.Item(fighter.Item), draw.Style{Fg: draw.SeatText(e.Seat), Attr: draw.Bold})
		}
	}
	if beat > 1 {
		c.Set(card.X+card.W/2, card.Y+board.EmblemHeight, [...]rune{'=', '>', '<', '×'}[clash.Outcome], draw.Heading)
	}
}

func (s *stage) drawWinners(c *draw.Canvas, card draw.Rect) {
	winners, i := s.view().Winners, 0
	for seat := range winners.All() {
		r := side(card, i)
		if i++; winners.Len() == 1 {
			r = card
		}
		board.Emblem{Seat: seat, Item: engine.Captain}.Draw(c, r.X+(r.W-board.EmblemWidth)/2, r.Y)
	}
	title := s.Lang.T("match.hero")
	if winners.Len() > 1 {
		title = s.Lang.T("match.winners")
	}
	c.Centred(card.Row(board.EmblemHeight), title, draw.Heading)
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
