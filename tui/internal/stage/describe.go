package stage

import (
	"cmp"
	"slices"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
)

// described has the colour of the cursor, which saves a step a change of colour.
var described = draw.Style{Fg: draw.Cursor}

// describeWidth is the room that a description should have beside the prompt.
const describeWidth = 44

// drawDescription writes what is under the cursor beside the prompt, or else above it.
func (s *Stage) drawDescription(c *draw.Canvas, layout *Layout, prompt string, odds protocol.Odds) {
	all := c.Bounds()
	r := all.Row(all.H-2).Inset(1, 0)
	r = r.After(max(r.W-describeWidth, draw.Width(prompt)+3))
	if r.W < describeWidth && layout.Stacked && layout.free() > 0 {
		r = layout.Raise(c, 1).Inset(1, 0)
	}
	if whole := s.describe(odds, all.W); s.armiesShown && draw.Width(whole) > r.W {
		layout.Say(c, whole, described)
		return
	}
	c.Text(r, s.describe(odds, r.W), described)
}

// drawClue says why the figure under the cursor has its odds, if that covers neither the board nor the players.
func (s *Stage) drawClue(c *draw.Canvas, layout *Layout, odds protocol.Odds) {
	figure := odds.Of(s.View().At(s.Scene.Cursor))
	if figure == nil {
		return
	}
	text := s.app.Lang.Clue(figure.Clue)
	fits := draw.Height(text, layout.Rest.W-4)+2 <= layout.Rest.H
	if layout.Stacked {
		fits = draw.Height(text, c.Bounds().W-2) <= layout.free()
	}
	if fits && text != "" {
		layout.Say(c, text, described)
	}
}

// describe says what the viewer knows of the tile under the cursor, and of an own
// figure what the others do. It changes at every step, so it is short unless the details are open.
func (s *Stage) describe(odds protocol.Odds, width int) string {
	l, v, tile := s.app.Lang, s.View(), s.Scene.Cursor.String()+": "
	id := v.At(s.Scene.Cursor)
	if id == engine.NoFigure {
		return tile + l.T("tile.empty")
	}
	facts := known.From(v)
	item, could, seen := facts.Item(v, id), facts.Could[id], v.Figures[id].LastSeen != engine.NoItem
	own := id.Seat() == v.You && v.Phase != engine.PhaseOver
	switch {
	case own && could.Only() != engine.NoItem:
		return tile + l.T("tile.exposed", "Item", s.Narrator.Figure(v.You, item))
	case own && seen && s.armiesShown:
		return tile + l.T("tile.doubted", "Items", l.Either(could))
	case own && seen:
		return tile + l.T("tile.seen", "Item", l.Object(v.Figures[id].LastSeen))
	case item != engine.NoItem:
		return tile + s.Narrator.Figure(id.Seat(), item)
	case odds.Of(id) != nil:
		return tile + s.likeliest(odds.Of(id).Chances, width-len(tile))
	case seen:
		return tile + l.Either(could)
	}
	return tile + l.T("tile.hidden")
}

// likeliest names as many items as fit, with their chances, from the likeliest down.
func (s *Stage) likeliest(chances [engine.Captain + 1]float64, width int) (text string) {
	percent := func(item engine.Item) int { return min(int(chances[item]*100+0.5), 99) }
	items := []engine.Item{engine.Captain, engine.Dynamite, engine.Rock, engine.Paper, engine.Scissors}
	slices.SortStableFunc(items, func(a, b engine.Item) int { return cmp.Compare(percent(b), percent(a)) })
	for i, item := range items {
		next := s.app.Lang.Item(item) + " " + strconv.Itoa(percent(item)) + "%"
		if i > 0 {
			next = text + ", " + next
		}
		if i > 0 && (chances[item] == 0 || draw.Width(next) > width) {
			break
		}
		text = next
	}
	return text
}
