package board

import (
	"unicode"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
)

// Letters holds the letter of each item in the viewer's language.
type Letters [engine.Captain + 1]rune

// figure is what a viewer is shown of one figure.
type figure struct {
	seat    engine.Seat
	own     bool
	partner bool        // a friend that is not the viewer's own; a spectator has none
	friend  bool        // it is of the viewer's side, so it is bright and wears no hood
	item    engine.Item // only if that is certain
	tag     [2]rune     // "p?" for what it was last seen as, "~p" for a note, "=p" on an own one that all know
}

// friends returns the viewer's side. A spectator of a two on two has one too, so that the teams still differ.
func (s *Scene) friends() engine.Seats {
	switch v := s.View; {
	case v.You != engine.NoSeat:
		return v.Mode.Side(v.You)
	case v.Mode == engine.Pairs:
		return v.Mode.Side(s.Favoured)
	}
	return 0
}

// hidden returns a figure of the seat's of which nothing is known.
func (s *Scene) hidden(seat engine.Seat) figure {
	you, friend := s.View.You, s.friends().Has(seat)
	return figure{seat: seat, friend: friend, partner: friend && you != engine.NoSeat && you != seat}
}

func (s *Scene) figure(id engine.FigureID, facts *known.Facts) figure {
	v, seen := s.View, s.View.Figures[id].LastSeen
	f := s.hidden(id.Seat())
	f.own, f.item = f.seat == v.You, facts.Item(v, id)
	switch {
	case f.item != engine.NoItem && (!f.own || !s.TagOwn || v.Phase == engine.PhaseOver):
	case facts.Could[id].Only() != engine.NoItem:
		f.tag = [2]rune{'=', unicode.ToLower(s.Letters[f.item])}
	case s.Notes[id] != engine.NoItem:
		f.tag = [2]rune{'~', unicode.ToLower(s.Letters[s.Notes[id]])}
	case seen != engine.NoItem:
		f.tag = [2]rune{unicode.ToLower(s.Letters[seen]), '?'}
	}
	return f
}

func (f *figure) tagged() bool { return f.tag[0] != 0 }

// style returns the colour of the figure's stone, and of text on that.
func (f *figure) style(look draw.Look) draw.Style {
	switch {
	case look.Depth == draw.NoColour && f.friend:
		return draw.Style{Attr: draw.Reverse}
	case look.Depth == draw.NoColour:
		return draw.Plain
	case look.Painted() && f.friend, !look.Painted() && (f.seat == engine.Yellow || f.seat == engine.Green):
		return draw.Style{Fg: draw.Ink, Bg: draw.Seat(f.seat)}
	}
	return draw.Style{Fg: draw.Chalk, Bg: draw.SeatDeep(f.seat)}
}

// bold makes text stand out, except in black among 16 colours, where some terminals make that grey.
func bold(look draw.Look, style draw.Style) draw.Style {
	if look.Painted() || style.Fg != draw.Ink {
		style.Attr |= draw.Bold
	}
	return style
}

// paint draws the figure, and its stone's marker if that is not nil.
func (f *figure) paint(at spot, letters *Letters, m *marker) {
	if !at.drawn() {
		f.spell(at, letters, at.room(m))
		m.paint(at)
		return
	}
	style := f.style(at.c.Look)
	at.fill(style.Bg)
	switch {
	case f.item != engine.NoItem:
		at.paint(at.picture(f.item), style.Bg, letters[f.item])
		if !f.own {
			at.c.Set(at.x-at.reach(), at.middle(), signs[f.seat], style)
		}
	case f.friend:
		at.paint(at.art.smile, style.Bg, signs[f.seat])
	default:
		at.paint(at.picture(f.item), style.Bg, signs[f.seat])
	}
	m.paint(at)
	if f.tagged() {
		write(at.c, at.x+at.reach()-len(at.bottom)-1, at.y+at.body()-1, f.tag[:], tagStyle)
	}
}

// tagStyle is for a tag on a drawn figure.
var tagStyle = draw.Style{Fg: draw.Ink, Bg: draw.Tag, Attr: draw.Bold}
