package panel

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
)

// CardHeight is the rows of a card with drawn figures.
const CardHeight = 8

// The beats of a clash. After Revealed it is decided.
const (
	Hooded = iota
	Revealed
	Blast
)

// emblem draws the i-th of count figures on a card, with a word under it.
func emblem(c *draw.Canvas, card draw.Rect, i, count int, e board.Emblem, word string, style draw.Style) {
	e.Small = true
	w, h := e.Size()
	pitch := min(card.W-w, w+7)
	x := card.X + (card.W-w-(count-1)*pitch)/2 + i*pitch
	e.Draw(c, x, card.Y)
	spill := max(draw.Width(word)-w+1, 0) / 2
	c.Centred(draw.Rect{X: x - spill, Y: card.Y + h, W: w + 2*spill, H: 1}, word, style)
}

// Clash draws the two in a clash at a beat, and returns the room under them. It needs a Drawn look.
func (p Panel) Clash(c *draw.Canvas, r draw.Rect, clash engine.Clash, beat int) draw.Rect {
	box, rest := top(r, CardHeight)
	card := Frame(c, box, p.Lang.T("panel.clash", "Stone", clash.Defender.Stone.String()))
	for i, fighter := range [...]engine.Combatant{clash.Attacker, clash.Defender} {
		e := board.Emblem{Seat: fighter.Figure.Seat(), Item: fighter.Item}
		word, style := p.Lang.Item(fighter.Item), draw.Style{Fg: draw.SeatText(e.Seat), Attr: draw.Bold}
		switch {
		case beat == Hooded:
			e.Item, word = engine.NoItem, ""
		case beat == Revealed || clash.Outcome == engine.Tie:
		case clash.Outcome == engine.BothFall:
			e.Blasted = beat == Blast || e.Item != engine.Dynamite
		case fighter == clash.Loser():
			e.Beaten, style.Attr = true, 0
		}
		emblem(c, card, i, 2, e, word, style)
	}
	if beat > Revealed {
		sign, words := p.outcome(clash, card.W)
		Footnote(c, box, sign, words)
	}
	return rest
}

func (p Panel) outcome(clash engine.Clash, width int) (sign, words string) {
	switch winner := clash.Winner(); {
	case clash.Outcome == engine.Tie:
		return "=", p.Lang.T("panel.tie")
	case clash.Outcome == engine.BothFall:
		return "×", p.Lang.T("panel.both_fall")
	case winner.Item == clash.Loser().Item && winner.Item.Fighter():
		return "★", p.Lang.T("panel.by_throw")
	default:
		if words = p.Says(winner.Figure.Seat(), "panel.wins"); draw.Width(words)+2 > width {
			words = p.Who(winner.Figure.Seat())
		}
		return "★", words
	}
}

// KeyHeight is the rows that Key takes.
const KeyHeight = 6

// Key explains the letters at the bottom of the room, and returns the room above.
func (p Panel) Key(c *draw.Canvas, r draw.Rect) draw.Rect {
	rest, box := top(r, r.H-KeyHeight)
	if rest.H < 2 { // too little for another heading
		rest.H, box = 0, r
	}
	rows := Section(c, box, p.Lang.T("panel.figures"), "", "")
	for item := engine.Rock; item <= engine.Captain; item++ {
		row, text := rows.Row(int(item-engine.Rock)), p.Lang.T("legend."+item.String())
		if draw.Width(text) > row.W-2 {
			text = p.Lang.T("legend.short." + item.String())
		}
		c.Set(row.X, row.Y, p.Letters[item], draw.Heading)
		c.Text(row.After(2), text, draw.Quiet)
	}
	return rest
}
