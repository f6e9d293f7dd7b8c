package live

import (
	"slices"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// menu is a list of entries over the board. The zero menu is closed.
type menu struct {
	title   string
	list    ui.List
	entries []stage.Option
}

func (m *menu) open(title string, entries []stage.Option) {
	*m = menu{title: title, list: ui.List{First: stage.FirstFree}, entries: entries}
}

func (m *menu) close() { *m = menu{} }

func (m *menu) isOpen() bool { return len(m.entries) > 0 }

// press closes the menu before it does an entry, which may open another.
func (m *menu) press(app *ui.App, k term.Key) {
	entries := m.entries
	chosen := slices.IndexFunc(entries, func(e stage.Option) bool { return e.Key == k.Name })
	if m.list.Key(k, len(entries)) {
		if !app.Confirmed() { // some entries agree to a draw, or give up a seat
			return
		}
		chosen = m.list.Index
	}
	if chosen >= 0 || k.Name == term.Esc || k.Name == "m" {
		m.close()
	}
	if chosen >= 0 {
		entries[chosen].Do()
	}
}

func (m *menu) draw(c *draw.Canvas, layout stage.Layout) {
	entries, width, over := m.entries, 0, c.Bounds().Inset(0, 1)
	for _, e := range entries {
		width = max(width, draw.Width(e.Label)+max(draw.Width(e.Key), 1)+4)
	}
	if !layout.Stacked && width+4 <= layout.Board.W {
		over.X, over.W = layout.Board.X, layout.Board.W
	}
	r := ui.Dialog(c, over, m.title, width, len(entries))
	m.list.Draw(c, r, len(entries), func(i int, r draw.Rect, s draw.Style) {
		c.Text(c.Right(r, entries[i].Key, draw.Quiet), entries[i].Label, s)
	})
}
