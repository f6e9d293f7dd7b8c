package widget

import (
	"cmp"
	"slices"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// Entries is a list of rows with a cursor.
type Entries struct {
	ui.List
	Rows []Entry
}

// Set replaces the rows. The cursor stays on its row, if that is still there.
func (m *Entries) Set(rows []Entry) {
	if m.Index < len(m.Rows) && (m.Index >= len(rows) || !m.Current().same(rows[m.Index])) {
		if i := slices.IndexFunc(rows, m.Current().same); i >= 0 {
			m.Index = i
		}
	}
	m.Rows, m.Index = rows, max(min(m.Index, len(rows)-1), 0)
}

// Current returns the row under the cursor, or an empty one.
func (m *Entries) Current() Entry {
	if m.Index >= len(m.Rows) {
		return Entry{}
	}
	return m.Rows[m.Index]
}

// Asking names the row that Enter would choose, for a ui.Asker.
func (m *Entries) Asking() string { return cmp.Or(m.Current().ID, m.Current().Label) }

// Press moves the cursor, or does or turns a row.
func (m *Entries) Press(k term.Key) {
	if i := slices.IndexFunc(m.Rows, func(e Entry) bool { return e.Key != "" && e.Key == k.Name }); i >= 0 {
		m.Index, k = i, term.Key{Name: term.Enter}
	}
	chosen := m.Key(k, len(m.Rows))
	switch e := m.Current(); {
	case chosen && e.Do != nil:
		e.Do()
	case e.Turn == nil:
	case chosen || k.Name == term.Right || k.Name == term.Space:
		e.Turn(1)
	case k.Name == term.Left:
		e.Turn(-1)
	}
}

// DrawRows draws the list with its cursor.
func (m *Entries) DrawRows(c *draw.Canvas, r draw.Rect) {
	m.Draw(c, r, len(m.Rows), func(i int, r draw.Rect, s draw.Style) { m.Rows[i].Draw(c, r, s, i == m.Index) })
}

// DrawLit hides the cursor unless the list is where the keys go.
func (m *Entries) DrawLit(c *draw.Canvas, r draw.Rect, focused bool) {
	if focused {
		m.DrawRows(c, r)
		return
	}
	m.Draw(c, r, len(m.Rows), func(i int, r draw.Rect, _ draw.Style) {
		if i == m.Index {
			c.Set(r.X-2, r.Y, ' ', draw.Plain)
		}
		m.Rows[i].Draw(c, r, draw.Plain, false)
	})
}

// Hints names the keys that do something on the current row.
func (m *Entries) Hints(r Base) []ui.Hint {
	if len(m.Rows) == 0 {
		return nil
	}
	hints := []ui.Hint{ui.H(ui.UpDown, r.Lang.T("key.choose"))}
	if m.Current().Turn != nil {
		hints = append(hints, ui.H(ui.LeftRight, r.Lang.T("key.change")))
	}
	if m.Current().Do != nil {
		hints = append(hints, ui.H(term.Enter, r.Lang.T("key.go")))
	}
	return hints
}
