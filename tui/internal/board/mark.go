package board

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

// A marker is a sign at each end of a stone. Each has signs of its own, so that it needs no colour.
type marker struct {
	left, right rune
	style       draw.Style
}

var (
	chosen   = draw.Style{Fg: draw.Ink, Bg: draw.Choice}
	inReach  = draw.Style{Fg: draw.Cursor, Bg: draw.Legal}
	alarming = draw.Style{Fg: draw.Ink, Bg: draw.Alarm}

	inHand      = marker{'«', '»', chosen}
	inHandASCII = marker{'|', '|', chosen} // there « and » would be yellow's brackets
	attackable  = marker{'×', '×', inReach}
	planned     = marker{':', ':', inReach}
	highlighted = marker{'*', '*', chosen}
	inClash     = marker{'#', '#', alarming}
	threatened  = marker{'!', '!', alarming}
)

// marker returns the most pressing marker of a stone, or nil.
func (s *Scene) marker(look draw.Look, stone engine.Stone, taken bool) *marker {
	switch {
	case stone == s.Picked && !shapely(look):
		return &inHandASCII
	case stone == s.Picked:
		return &inHand
	case s.Fight.Has(stone):
		return &inClash
	case s.Marked.Has(stone) && taken:
		return &attackable
	case s.Planned.From != s.Planned.To && (stone == s.Planned.From || stone == s.Planned.To):
		return &planned
	case s.Threatened.Has(stone):
		return &threatened
	case s.Highlighted.Has(stone):
		return &highlighted
	}
	return nil
}

// room returns the columns that a marker, which may be nil, leaves for text on the stone.
func (s spot) room(m *marker) int {
	if m != nil {
		return s.pitch - 3
	}
	return s.pitch - 1
}

// paint frames the stone from within, so that a neighbour's marker is never in the way.
func (m *marker) paint(at spot) {
	if m == nil {
		return
	}
	if at.drawn() || m == &inHand { // the tips of a spelt figure are all that is left of its colour
		at.tips(m.style.Bg)
	}
	if at.drawn() {
		at.ends(m.style.Bg)
	}
	style := bold(at.c.Look, m.style)
	at.c.Set(at.x-at.reach(), at.middle(), m.left, style)
	at.c.Set(at.x+at.reach(), at.middle(), m.right, style)
}

// cursor is all that is drawn between stones. It takes few cells, so that a step costs few bytes.
func cursor(at spot) {
	left, right, style := '►', '◄', draw.Style{Fg: draw.Cursor}
	if at.drawn() {
		left, right = '▐', '▌'
	}
	for y := at.y; y < at.y+at.body(); y++ {
		if at.drawn() || y == at.middle() {
			at.c.Set(at.x-at.pitch/2, y, left, style)
			at.c.Set(at.x+at.pitch/2, y, right, style)
		}
	}
	switch {
	case at.scale == &tiny || at.scale == &medium && at.drawn():
	case shapely(at.c.Look):
		at.tips(draw.Cursor)
	default:
		at.c.Fill(draw.Rect{X: at.x - 1, Y: at.y - 1, W: 3, H: 1}, '═', style)
		at.c.Fill(draw.Rect{X: at.x - 1, Y: at.y + at.body(), W: 3, H: 1}, '═', style)
	}
}
